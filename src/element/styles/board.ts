// The table, its cells and the cards. `--cell-x`, `--cell-y` and `--unit` are a cell's width, height and shorter side.
import { css } from 'lit';

export const boardStyles = css`
  .stage {
    position: relative;
    flex: 1 1 auto;
    contain: size layout;
    min-height: 0;
    background: var(--felt);
  }
  .stage:only-child {
    border-radius: inherit;
  }
  .board {
    position: absolute;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    /* Firefox would otherwise scroll the page after a sliding card. */
    overflow-anchor: none;
    --edge: max(2px, var(--unit) * 0.04);
  }
  [role='row'] {
    display: flex;
  }
  .cell {
    position: relative;
    width: var(--cell-x);
    height: var(--cell-y);
    border-radius: calc(var(--unit) * 0.14);
    outline: 0;
  }
  .cell.movable {
    cursor: grab;
    touch-action: none;
  }
  .card,
  .gap,
  .cell::before,
  .cell::after {
    position: absolute;
    inset: max(1.5px, var(--unit) * 0.04);
    border-radius: var(--gaps-card-radius, calc(var(--unit) * 0.11));
    pointer-events: none;
  }
  .cell svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .card {
    z-index: 1;
    contain: strict;
    background: var(--paper);
    color: var(--suit);
    fill: currentColor;
    box-shadow: 0 1px 2px #0007;
  }
  .C,
  .S {
    --suit: var(--black);
  }
  .D,
  .H {
    --suit: var(--red);
  }
  .four .C {
    --suit: var(--gaps-clubs, #0c6630);
  }
  .four .D {
    --suit: var(--gaps-diamonds, #1450b8);
  }
  text {
    font-family: var(--gaps-card-font, var(--gaps-font, system-ui, sans-serif));
    font-weight: 700;
    text-anchor: middle;
  }
  .card.home {
    background: var(--paper-home);
    box-shadow:
      inset 0 0 0 calc(var(--edge) + 1px) var(--gold),
      0 1px 2px #0007;
  }
  /* Kings are printed in reverse, because a gap after one is dead. */
  .card.king {
    background: var(--suit);
    color: var(--paper);
  }
  .king:not(.home) {
    box-shadow:
      inset 0 0 0 calc(var(--edge) * 0.6) var(--paper),
      0 1px 2px #0007;
  }
  .card.back {
    background: var(--gaps-card-back, repeating-linear-gradient(45deg, #8c2f39 0 5px, #a8434c 0 10px));
    box-shadow: inset 0 0 0 var(--edge) var(--paper);
  }
  .card.carried {
    z-index: 4;
    scale: 1.06;
    box-shadow: 0 6px 18px #0008;
  }
  .gold {
    fill: var(--gold);
  }
  .hair {
    fill: #7a4a21;
  }
  .king .hair {
    fill: #b9b4a8;
  }
  .skin {
    fill: #f6d5ae;
  }
  .line {
    fill: none;
    stroke: #3a2412;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .inlay {
    fill: var(--paper);
  }
  .king .inlay {
    fill: var(--suit);
  }
  .gap {
    color: var(--chalk);
    fill: currentColor;
    background: #0003;
  }
  .live {
    padding: calc(var(--unit) * 0.09);
    border: calc(var(--edge) * 0.75) dashed;
    box-shadow: 0 0 calc(var(--unit) * 0.25) color-mix(in srgb, var(--chalk) 50%, transparent);
  }
  .cell:has(.live) {
    cursor: pointer;
  }
  .dead .icon {
    scale: 0.7;
    opacity: 0.6;
    stroke-width: 1.5;
  }

  /* Marks are rings: dark inside and bright outside, to stand out from both the card and the table. */
  .linked::after {
    content: '';
    z-index: 2;
    inset: 0;
    border: var(--edge) solid var(--chalk);
    box-shadow: inset 0 0 0 1px #012;
  }
  .hint::after,
  .option::after,
  .asking::after,
  .blunder::after,
  .pointed::after {
    content: '';
    z-index: 2;
    inset: -1px;
    border: calc(var(--edge) + 2px) solid var(--signal);
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 1.5px #012,
      0 0 calc(var(--unit) * 0.3) var(--signal);
  }
  .blunder:not(.hint)::after {
    --signal: #ff5a4d;
    border-style: dashed;
  }
  .pointed::after {
    border-style: dotted;
    box-shadow: inset 0 0 0 var(--edge) #012;
  }
  .pointed .card,
  .hint .card {
    animation: nod 0.3s 4 alternate ease-in-out;
  }
  .asking::after {
    animation: pulse 0.6s infinite alternate;
  }
  .option > * {
    animation: shimmer 0.6s infinite alternate ease-in-out;
  }
  .choosing .cell:not(.option, .asking) .card {
    filter: brightness(0.72);
  }
  .cell:focus-visible::before {
    content: '';
    z-index: 3;
    inset: 0;
    border: 3px solid #012;
    outline: 3px solid #fff;
  }
  .banner {
    position: absolute;
    z-index: 4;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    padding: 0.4em 0.9em;
    border: 4px solid var(--gold);
    border-radius: var(--gaps-radius, 12px);
    background: var(--surface);
    box-shadow: 0 6px 30px #0008;
    font-size: calc(var(--unit) * 0.9);
    font-weight: 700;
    animation: nod 0.3s 4 alternate ease-in-out;
  }
  @keyframes nod {
    to {
      transform: scale(0.88);
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.35;
    }
  }
  @keyframes shimmer {
    to {
      filter: brightness(1.15);
      transform: scale(0.9) rotate(-2deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::after {
      animation: none !important;
    }
  }
`;
