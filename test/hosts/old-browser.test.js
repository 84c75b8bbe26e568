import { expect } from '@open-wc/testing';
import { openFrame } from './frames.js';
import { until } from '../element/kit.js';

/** What older browsers lack, of the things that a module might use as it loads. */
const MISSING =
  `Object.hasOwn Array.prototype.at String.prototype.at Array.prototype.findLast Array.prototype.findLastIndex
  String.prototype.replaceAll String.prototype.matchAll Intl.PluralRules window.ResizeObserver window.structuredClone
  window.BigInt window.WeakRef Document.prototype.adoptedStyleSheets CSSStyleSheet.prototype.replace`.split(
    /\s+/,
  );

it("a browser that is too old shows a plain message, or the host's own", async () => {
  const { contentDocument, contentWindow } = await openFrame(`
    <script>${MISSING.map((name) => `delete ${name};`).join('')}</script>
    <script type="module" src="/dist/gaps-solitaire.js"></script>
    <gaps-solitaire> </gaps-solitaire><gaps-solitaire>Zu alt</gaps-solitaire>`);
  await until(() => contentWindow.customElements.get('gaps-solitaire'));
  const [bare, worded] = contentDocument.querySelectorAll('gaps-solitaire');
  expect(bare.shadowRoot.textContent).to.contain('needs a newer browser');
  expect(bare.shadowRoot.firstChild.offsetHeight).to.be.above(0);
  expect(worded.innerText).to.equal('Zu alt');
});
