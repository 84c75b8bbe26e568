// A low, wide frame, such as a phone on its side. The tools stand in a rail beside the board, and the message shares
// one line with the status, which gives up its lesser figures while there is something to read.
import { css } from 'lit';

export const lowStyles = css`
  [data-low] {
    --rail: 64px;
    --line: 50px;
    --status-width: clamp(26em, 50%, 32em);
    --label: 12px;
  }
  [data-low] .talking {
    --status-width: 16.5em;
  }
  [data-low] .stage {
    min-height: 224px;
    margin-inline-end: var(--rail);
    border-start-start-radius: inherit;
  }
  .frame[data-low] .toolbar {
    position: absolute;
    inset-block: 0 var(--line);
    inset-inline-end: 0;
    flex-flow: column nowrap;
    width: var(--rail);
    padding: 0;
  }
  .frame[data-low] .toolbar .tool {
    flex: 1;
    gap: 1px;
    width: auto;
    min-width: 0;
    min-height: 44px;
    padding: 0 3px;
  }
  .frame[data-low] .controls {
    padding-inline-end: var(--status-width);
    font-size: 12px;
  }
  .frame[data-low] .message {
    flex-direction: row;
    height: var(--line);
    padding-inline-end: 0;
    font-size: 13px;
  }
  .frame[data-low] .offers {
    max-width: 60%;
  }
  .frame[data-low] .status,
  .frame[data-low] .chart {
    position: absolute;
    bottom: 0;
    inset-inline-end: 0;
    width: var(--status-width);
    height: var(--line);
    font-size: 12px;
  }
  .frame[data-low] .status dl {
    justify-content: end;
    gap: 0.9em;
    margin: 0;
  }
  .frame[data-low] .status dl > div {
    display: block;
    max-width: none;
    text-align: end;
  }
  .frame[data-low] .status dl > :nth-child(4),
  .frame[data-low] .talking .status dl > :not(:nth-child(2), :nth-child(3)),
  .frame[data-low] .review small,
  [data-low] .reviewing .status {
    display: none;
  }
  [data-low] .stage:not([data-celebrating]) ~ .final ~ .status {
    visibility: hidden;
  }
  /* The chart lies under the rail, in the status's place. */
  .frame[data-low] .chart {
    bottom: calc(var(--line) * -1);
    margin: 0;
  }
`;
