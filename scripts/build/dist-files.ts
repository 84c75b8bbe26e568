// Plugins for the files in `dist` that are not bundles.
import { readFileSync, rmSync } from 'node:fs';
import type { Plugin } from 'rollup';
import { run, tool } from '../lib/programs.js';

const read = (file: string): string => readFileSync(file, 'utf8');

/** Removes what an earlier build left, so that no stale file is packed. Watching rebuilds only a part, so it removes nothing. */
export const emptyDist = (): Plugin => ({
  name: 'empty-dist',
  buildStart() {
    if (!this.meta.watchMode) rmSync('dist', { recursive: true, force: true });
  },
});

/** Has TypeScript write `dist/types` while Rollup works. It checks no types: `npm run test:types` does that. */
export function declarations(): Plugin {
  let written: Promise<void>;
  return {
    name: 'declarations',
    buildStart() {
      written = run([...tool('typescript', 'tsc'), '--noCheck']);
    },
    writeBundle: () => written,
  };
}

/** Adds the stylesheet that reserves the game's space, and the licences. */
export const copiedFiles = (): Plugin => ({
  name: 'copied-files',
  generateBundle() {
    const files = {
      'reserve.css': read('src/hosts/reserve.css'),
      'LICENSES.txt': `gaps-solitaire\n\n${read('LICENSE')}\n\nLit\n\n${read('node_modules/lit/LICENSE')}`,
    };
    for (const [fileName, source] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName, source });
  },
});
