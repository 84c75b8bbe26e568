// Bundles one of the tools beside this file and runs it. A bundle runs the solver as fast as the product does.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const [name] = process.argv.splice(2, 1);
const outfile = `.cache/${name}.js`;
await build({
  entryPoints: [`test/tools/${name}.js`],
  bundle: true,
  platform: 'node',
  format: 'esm',
  outfile,
});
await import(pathToFileURL(outfile));
