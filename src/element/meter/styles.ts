import { css } from 'lit';

export const meterStyles = css`
  .frame {
    --star-side: 1.6em;
  }
  .meter {
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: min(100%, 20em);
    margin-inline: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .meter b:not(:last-child) {
    margin-inline-end: 0.4em;
  }
  .track {
    flex: 1;
    width: 0;
    height: 6px;
    border-radius: 3px;
    background: #8884;
    fill: var(--gold);
  }
  [dir='rtl'] .track {
    scale: -1 1;
  }
  .star {
    flex: none;
    width: var(--star-side);
    height: var(--star-side);
    fill: none;
    stroke: var(--soft);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .star.earned {
    fill: var(--gold);
    animation: earn 0.5s ease-out;
  }
  .stars {
    display: flex;
    justify-content: center;
  }
  .progress {
    position: absolute;
    inset: auto 8px 0.3em;
    display: grid;
    gap: 0.3em;
    font-size: var(--small);
    pointer-events: none;
  }
  .progress > span {
    color: var(--soft);
  }
  .progress.covered,
  .brief > span {
    opacity: 0;
  }
  /* Where the message is one line, the meter has it only while there is no text. */
  :is([data-from~='600'], [data-low]) .progress {
    inset-block: 0;
    place-content: center stretch;
    gap: 0;
  }
  :is([data-from~='600'], [data-low]) .brief {
    opacity: 0;
  }
  @keyframes earn {
    40% {
      transform: scale(1.7) rotate(20deg);
    }
  }
`;
