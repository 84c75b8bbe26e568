// The script of `gaps-solitaire.html`: attributes come from the query, and events go to the parent page.

/** Filled in by the build, from the manifest. */
declare const ATTRIBUTES: string[];
declare const EVENTS: string[];

const game = document.createElement('gaps-solitaire');
const query = new URLSearchParams(location.search);

for (const [name, value] of query) if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);

// The events hold nothing private, so any parent may hear them.
for (const type of EVENTS) {
  game.addEventListener(type, (event) =>
    parent.postMessage({ type, detail: (event as CustomEvent).detail }, '*'),
  );
}

addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null>) => {
  if (source !== parent) return;
  if (data?.type === 'gaps-pause' || data?.type === 'gaps-resume') {
    game.toggleAttribute('paused', data.type === 'gaps-pause');
  }
});

document.body.append(game);

export {};
