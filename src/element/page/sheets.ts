// A constructed style sheet belongs to one document, and a shadow root that moves to another loses it.
import type { CSSResultOrNative } from 'lit';

type Styles = readonly CSSResultOrNative[];

const sheetsByPage = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();
const partial = new WeakSet<CSSStyleSheet>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : Array.from(style.cssRules, ({ cssText }) => cssText).join('');

/**
 * Gives a root the sheet of the document that it is in, unless it has it. One sheet is matched faster than many.
 * The sheet leaves the `omitted` styles out, unless it has been asked for whole before.
 */
export function adoptSheet(root: ShadowRoot, styles: Styles, omitted: Styles = []): void {
  const page = root.ownerDocument;
  const view = page.defaultView;
  if (!view) return;
  const made = sheetsByPage.get(page) ?? new Map<Styles, CSSStyleSheet>();
  sheetsByPage.set(page, made);
  let sheet = made.get(styles);
  if (!sheet || (!omitted.length && partial.has(sheet))) {
    made.set(styles, (sheet ??= new view.CSSStyleSheet()));
    sheet.replaceSync(styles.map((style) => (omitted.includes(style) ? '' : textOf(style))).join(''));
    if (omitted.length) partial.add(sheet);
    else partial.delete(sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
