// A Vite plugin for the demo, whose snippets point at the built module, the languages and the iframe page.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Plugin } from 'vite';
import { run, tool } from '../lib/programs.ts';

const BUILT_FILE =
  /^\/(gaps-solitaire[\w.-]*|(engine|react|portals)\.js(\.map)?|reserve\.css|locales\/\w+\.js)$/;

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.map': 'application/json',
};

const modifiedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function needsBuilding(file: string): boolean {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((name) => join('src', name));
  const lastEdit = Math.max(...[...sources, 'custom-elements.json'].map(modifiedAt));
  // A file that a current build lacks, such as an unknown language, would be missing from the next build too.
  return lastEdit > (modifiedAt(file) || modifiedAt('dist/gaps-solitaire.js'));
}

/** Serves the files of `dist`. It builds them only when one is asked for and the source is newer. */
export function builtFiles(): Plugin {
  let building: Promise<void> | undefined;

  async function currentFile(file: string): Promise<Buffer | undefined> {
    await building;
    if (needsBuilding(file)) {
      await (building ??= run([...tool('rollup'), '-c']).finally(() => (building = undefined)));
    }
    return existsSync(file) ? readFileSync(file) : undefined;
  }

  return {
    name: 'built-files',
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const [path] = url.split('?');
        if (!BUILT_FILE.test(path)) return next();
        currentFile(join('dist', path)).then((content) => {
          if (!content) return response.writeHead(404).end();
          response.setHeader('Content-Type', `${CONTENT_TYPES[extname(path)]}; charset=utf-8`);
          response.setHeader('Cache-Control', 'no-cache');
          // A snippet may be pasted into a page of any origin, and a module from another origin needs this header.
          if (path === '/gaps-solitaire.js' || path.startsWith('/locales/'))
            response.setHeader('Access-Control-Allow-Origin', '*');
          return response.end(content);
        }, next);
      });
    },
  };
}
