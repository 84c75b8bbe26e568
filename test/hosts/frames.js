import { fixtureSync, nextFrame, oneEvent } from '@open-wc/testing';

/** Loads a page of its own into a frame at the top left, so that its coordinates are the mouse's. */
export async function openFrame(html, { csp = '', sandbox } = {}) {
  const frame = document.createElement('iframe');
  if (sandbox) frame.sandbox = sandbox;
  frame.style = 'display:block;border:0;width:760px;height:480px';
  frame.src = `/host?${new URLSearchParams({ html, csp })}`;
  fixtureSync('<div></div>').append(frame);
  await oneEvent(frame, 'load');
  await nextFrame();
  return frame;
}

/** Asks `probe.js`. */
export const ask = (frame, ...question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    frame.contentWindow.postMessage(question, '*', [port2]);
  });
