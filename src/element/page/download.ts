/** How long the browser gets to read the file. */
const KEEP_MS = 60_000;

/** Returns whether the page is sure to allow a download. A sandboxed frame drops one without a word. */
export function downloadSave(page: Document, text: string): boolean {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(page.createElement('a'), { href: url, download: 'gaps-solitaire.json' }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MS);
  return page.defaultView === page.defaultView?.top && page.defaultView?.origin !== 'null';
}
