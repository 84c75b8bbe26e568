// `run-bundled.ts generate/fit …` bundles that script and runs it with the other arguments.
// A worker thread can load a bundle without a loader. Benchmarks time `dist`, whose solver is faster than this one's.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const [name] = process.argv.splice(2, 1);
const outfile = `.cache/scripts/${name}.js`;
await build({
  entryPoints: [`scripts/${name}.ts`],
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  // This writes constants into the solver's loops, which else run a third slower.
  minifySyntax: true,
  outfile,
});
await import(pathToFileURL(outfile).href);
