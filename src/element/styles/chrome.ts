// All that surrounds the board: status, message and buttons.
import { css } from 'lit';

export const chromeStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .frame:focus-visible {
    outline: 0;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .game {
    display: flex;
    flex-direction: column;
    flex: auto;
    min-height: 0;
    border-radius: inherit;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .status {
    display: flex;
    gap: 4cqw;
    padding: 4px 12px;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    text-align: center;
  }
  .status > :first-child {
    flex: 1;
    min-width: 0;
    text-align: start;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    color: var(--soft);
    font-size: 11px;
  }
  dd {
    font-weight: 700;
  }
  .message {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
    min-height: 50px;
    padding: 0 10px;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
  }
  .message p {
    -webkit-user-select: text;
    user-select: text;
  }
  .message.won,
  .message.lost {
    flex-wrap: wrap;
    padding-bottom: 4px;
    font-weight: 600;
  }
  .won p,
  .lost p {
    padding: 6px 0;
  }
  .offers {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
  }
  .offers:empty {
    display: none;
  }
  button {
    border: 0;
    border-radius: calc(var(--gaps-radius, 12px) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  .button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid transparent;
    background: var(--tint);
    font-weight: 600;
  }
  .primary,
  .urgent {
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:focus-visible,
  .urgent:focus-visible {
    outline-color: var(--on-accent);
    outline-offset: -4px;
  }
  .toolbar {
    display: flex;
    justify-content: center;
    padding: 0 4px 4px;
  }
  .tool {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    place-items: center;
    gap: 2px;
    min-width: 44px;
    max-width: 84px;
    height: 48px;
    padding: 0 2px;
    font-size: 11px;
  }
  .tool span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [data-left]::after {
    content: attr(data-left);
    font-weight: 700;
    position: absolute;
    top: 1px;
    left: calc(50% + 9px);
    width: 15px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--surface);
    font-size: 10px;
    line-height: 15px;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (hover: hover) {
    button:not([aria-disabled='true']):hover {
      box-shadow: inset 0 0 0 99px var(--tint);
    }
  }
  @container (max-width: 345px) {
    .tool {
      flex-basis: 0;
      align-content: start;
      padding: 3px 0;
      font-size: 10px;
      line-height: 1;
    }
    .tool span {
      white-space: normal;
    }
  }
  @container (min-width: 600px) {
    .status {
      gap: 24px;
      padding: 8px 14px;
    }
    .status > div {
      display: flex;
      align-items: baseline;
      gap: 6px;
    }
    dt,
    .message {
      font-size: 14px;
    }
  }
  @container (min-width: 820px) {
    .controls {
      display: flex;
      align-items: center;
      padding: 6px;
    }
    .message {
      flex: 1;
      justify-content: start;
      text-align: start;
    }
    .toolbar {
      padding: 0;
    }
    .tool {
      min-width: 56px;
      padding: 0 6px;
      font-size: 12px;
    }
  }
  @container (min-width: 1300px) {
    .status,
    dt,
    .message {
      font-size: 18px;
    }
    .tool {
      min-width: 84px;
      font-size: 14px;
    }
  }
`;
