// Made by `npm run grades`. Each character's code, less 40, holds one sure deal's grades: a digit in base 3 for each mode.
export default "5xPo55(((Pk5],15PxPoPP(5GULPUT,(Y19>(oxPPx]P,Cx(LYPPGPG11PL5tP5tGbG(kP,1(TYkPG((Pk,oL(5xPPP(C,PP(t((1((]k15TTPC(f5PGP5P55(G1,5(GC1GL>,PP15LGoPPP(PLoPYtot(P5P]P(PPGY(PGxL(Po(Y(5>PP5";
