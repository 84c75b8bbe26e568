import { nodeResolve } from '@rollup/plugin-node-resolve';
import { extras } from './test/setup/build-extras.js';
import { inlineSolver, minify, minifyTemplates, preferLet, typescript } from './test/setup/build-plugins.js';

// Lit touches these two as it loads. Shadowing them inside the module lets Node import it, and adds no global.
const NODE_SHIM = `const HTMLElement = globalThis.HTMLElement ?? class {};
const document = globalThis.document ?? { createTreeWalker() {} };`;

const BANNER =
  '/*! gaps-solitaire, MIT. Includes Lit, Copyright Google LLC, BSD-3-Clause: see LICENSES.txt. */';

export default [
  {
    input: 'src/index.ts',
    output: { file: 'dist/gaps-solitaire.js', sourcemap: true, intro: NODE_SHIM },
    plugins: [
      inlineSolver(),
      minifyTemplates(),
      preferLet(),
      typescript(),
      nodeResolve({ browser: true }),
      minify(BANNER),
      extras(),
    ],
  },
  {
    input: 'src/headless.ts',
    output: { file: 'dist/engine.js', sourcemap: true },
    plugins: [typescript()],
  },
];
