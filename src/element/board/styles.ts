// The table, and its cells. `--cell-x`, `--cell-y` and `--unit` are a cell's width, height and shorter side.
import { css } from 'lit';

export const boardStyles = css`
  .stage {
    position: relative;
    flex: 1 1 auto;
    contain: size layout;
    min-height: 0;
    background: var(--felt);
    /* The rim. Shadows on the table have no blur, which would be painted again for each move. */
    box-shadow:
      inset 0 2px #0003,
      inset 0 -1px #fff2;
    /* Asks a browser's forced dark mode to leave the cards alone. */
    color-scheme: only light;
  }
  [data-from~='600'] .stage {
    box-shadow:
      inset 0 0 0 3px #0004,
      inset 0 0 0 4px #fff2,
      inset 0 6px #0002;
  }
  .stage[data-celebrating] {
    contain: strict;
  }
  .ruler {
    position: absolute;
    bottom: 0;
    width: 1px;
    height: 100vh;
    height: 100svh;
    visibility: hidden;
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
    --rim: calc(var(--edge) * 0.5 + 1.5px);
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
    /* The smallest cells give their cards nearly all their room. */
    inset: clamp(0.5px, var(--unit) / 2 - 10px, max(1.5px, var(--unit) * 0.04));
    border-radius: var(--gaps-card-radius, calc(var(--unit) * 0.11));
    pointer-events: none;
  }
  .cell svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .gap {
    color: var(--chalk);
    fill: currentColor;
    background: var(--hollow);
    box-shadow:
      inset 0 var(--edge) #0002,
      0 1px #fff3;
  }
  .live {
    padding: calc(var(--unit) * 0.09);
    border: calc(var(--edge) * 0.75) dashed;
  }
  /* Two wanted cards share a gap along its longer side. */
  .pair {
    display: flex;
    flex-direction: column;
    padding: 0;
    font: 700 min(var(--cell-x) * 0.41, var(--cell-y) * 0.33) / 1
      var(--gaps-card-font, var(--gaps-font, system-ui, sans-serif));
  }
  .pair.wide {
    flex-direction: row;
    font-size: min(var(--cell-x) * 0.21, var(--cell-y) * 0.55);
  }
  .pair span {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 0;
    white-space: nowrap;
  }
  .pair span::before {
    content: attr(data-rank);
    margin-right: 0.1em;
    letter-spacing: -0.1em;
  }
  .pair svg {
    flex: none;
    width: 0.72em;
    height: 0.72em;
  }
  .pair span + span {
    border-top: 1px solid;
  }
  .pair.wide span + span {
    border-top: 0;
    border-left: 1px solid;
  }
  .cell.wanting {
    cursor: pointer;
  }
  .dead .icon {
    padding: calc(var(--unit) * 0.24);
    stroke-opacity: 0.5;
    stroke-width: 1.5;
  }
  /* The light that passes along a row as it is finished. */
  .sweep {
    position: absolute;
    z-index: 3;
    background: linear-gradient(var(--along), transparent 35%, #fffd 50%, transparent 65%) 0 0 / 300% 300%;
    visibility: hidden;
    pointer-events: none;
  }
  [data-celebrating] .gap,
  .won .dead .icon {
    display: none;
  }
`;
