// Marks are rings: dark inside and bright outside, to stand out from both the card and the table.
import { css } from 'lit';
import { aidStyles } from './aid-styles.js';

const ringStyles = css`
  .linked::after,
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
  /* Without the glow, which is for what the game suggests. */
  .linked::after {
    box-shadow:
      inset 0 0 0 1.5px #012,
      0 0 0 1px var(--chalk);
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
  /* A held card stays lifted for as long as letting go would play it. Then it sinks back, and the table dims. */
  .lifted > :is(.card, .gap) {
    z-index: 3;
    scale: 1.14;
  }
  .studying .cell:not(.linked, .studied) .card,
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
`;

export const markStyles = [ringStyles, aidStyles];
