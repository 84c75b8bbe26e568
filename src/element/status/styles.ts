import { css } from 'lit';

export const statusStyles = css`
  /* It comes last in the markup, so that Tab reaches the board first. */
  .status {
    order: -1;
    display: flex;
    align-items: center;
    min-height: 44px;
    padding-inline: 0.6em 0;
    font-size: var(--label);
    line-height: 1.08;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .status dl {
    display: flex;
    flex: 1;
    gap: 0.8em;
    min-width: 0;
    margin-inline-end: 0.2em;
  }
  .status dl > :first-child {
    flex: 1;
    align-self: center;
    text-align: start;
  }
  .status dl > :not(:first-child) {
    flex: 0 0 auto;
    max-width: 24%;
  }
  /* A phone has no room for the count of moves, and the narrowest ones none for the mode's name. */
  .frame:not([data-from~='600']) .status dl > :nth-child(4),
  .frame:not([data-from~='340']) .status dl > :first-child dt {
    display: none;
  }
  dt {
    color: var(--soft);
    font-size: var(--small);
  }
  dd {
    font-weight: 700;
  }
  .status .icon {
    stroke-width: 3;
  }
  .leaf::after {
    content: attr(data-date);
    width: 1.9em;
    border: 2px solid var(--accent);
    border-top-width: 5px;
    border-radius: 4px;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.25;
  }
  [data-from~='600'] .status {
    font-size: 1em;
  }
  [data-from~='600'] .status dl {
    gap: 2.5%;
    margin-inline: 0.4em 0.8em;
  }
  [data-from~='600'] .status dl > div {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
  }
  [data-from~='1300'] .status {
    font-size: 1.25em;
  }
`;
