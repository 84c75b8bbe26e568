// The menu's large, pictured choices, the list of modes and the map of the puzzles.
import { css } from 'lit';

export const choiceStyles = css`
  .large-choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
  }
  [data-low] .large-choices {
    grid-template-columns: none;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .large-choices .button {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-width: 0;
    padding: 5px 5px 0.45em;
    line-height: 1.15;
    overflow-wrap: break-word;
  }
  .large-choices small {
    font-size: var(--small);
    font-weight: 400;
  }
  .mode-picture {
    width: 100%;
    max-height: 88px;
    aspect-ratio: 108 / 60;
    border-radius: calc(var(--corner) * 0.7);
    background: var(--felt);
    fill: var(--paper);
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .large-choices .mode-picture {
    margin-bottom: 0.15em;
  }
  .dated {
    display: grid;
  }
  .dated > svg,
  .dated::after {
    grid-area: 1 / 1;
  }
  .dated::after {
    content: attr(data-date);
    align-self: center;
    padding-top: 14px;
    color: var(--black);
    font-size: 26px;
    font-weight: 700;
  }
  .mini-home {
    fill: var(--gold);
  }
  .mini-ace {
    fill: var(--red);
  }
  .mini-ink {
    fill: var(--black);
  }
  .redeals {
    fill: none;
    stroke: var(--chalk);
    stroke-width: 1.2;
  }
  .redeals.early {
    stroke: var(--gold);
  }
  .pins {
    stroke: var(--black);
    stroke-width: 3.5;
  }
  .map {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
  }
  .map .button {
    padding: 3px 0 5px;
    line-height: 1.3;
  }
  .map .star {
    width: 14px;
    height: 14px;
    animation: none;
  }
  .mode {
    display: grid;
    grid-template-columns: min(6.5em, 96px) auto 1fr;
    align-items: baseline;
    gap: 1px 8px;
    padding: 6px 8px;
    line-height: 1.25;
    text-align: start;
  }
  .mode .mode-picture {
    grid-row: 1 / 4;
    align-self: center;
  }
  .map [aria-current='true'],
  .mode[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .mode small {
    grid-column: 2 / -1;
    font-size: var(--small);
    font-weight: 400;
  }
  .mode .in-play {
    grid-column: 3;
    color: var(--accent);
    font-weight: 600;
  }
`;
