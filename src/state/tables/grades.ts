// Made by `npm run grades`. Each character's code, less 40, holds one sure deal's grades: a digit in base 3 for each mode.
export default ">x5x5((((Cg5o(115xPfLP(1(Y5YUx((>((Y(xxPYxt>(Cx(L]PPCP(((9C(xY1Y,GC(oP(((9YkUG((Pk(x^(5xPPP((GLP(t(((((xo(1KG,C(f1k,GP]55(C1G,(,C(";
