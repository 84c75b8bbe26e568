// The Rollup plugins behind `npm run build`.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform, transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { rollup } from 'rollup';
import { minify as terser } from 'terser';
import { privateNames } from './private-names.js';

function walk(node, visit) {
  if (!node || typeof node !== 'object') return;
  visit(node);
  for (const child of Object.values(node)) walk(child, visit);
}

const resultOf = (source) => ({ code: source.toString(), map: source.generateMap({ hires: 'boundary' }) });

export const typescript = () => ({
  name: 'typescript',
  resolveId(id, importer) {
    const file = importer && id.startsWith('.') && resolve(dirname(importer), id).replace(/\.js$/, '.ts');
    return file && existsSync(file) ? file : null;
  },
  transform: (code, id) =>
    id.endsWith('.ts')
      ? transform(code, { loader: 'ts', target: 'es2022', sourcemap: true, sourcefile: id })
      : null,
});

/** The modules whose exports the kernel hands out: the service, and the part of the engine that it needs too. */
const IN_KERNEL = ['solver/serve', 'engine/cards', 'engine/modes', 'engine/rules', 'engine/shuffle'].map(
  (name) => resolve(`src/${name}.ts`),
);

/** Bundles the solver into one closed function, and exports what a call of it returns. */
async function kernelModule(file) {
  const entry = IN_KERNEL.map((module) => `export * from ${JSON.stringify(module)};`).join('');
  const virtual = {
    name: 'entry',
    resolveId: (id) => (id === file ? id : null),
    load: (id) => (id === file ? entry : null),
  };
  const bundle = await rollup({ input: file, plugins: [virtual, typescript()] });
  const { output } = await bundle.generate({
    file,
    sourcemap: 'hidden',
    banner: 'export function kernel() {',
  });
  const [{ code, map, exports }] = output;
  const names = [...new Set(['serveInWorker', ...exports])];
  const ending = `return [${names}]; } export const [${names}] = kernel();`;
  return { code: code.replace(/^export \{[\w, ]*\};$/m, ending), map };
}

/** Swaps `launch.ts` for `launch-inline.ts`, and serves each module in the kernel from the kernel alone. */
export function inlineSolver() {
  const KERNEL = resolve('src/solver/kernel.js');
  return {
    name: 'inline-solver',
    resolveId(id) {
      if (id === './launch.js') return resolve('src/solver/launch-inline.ts');
      return id === 'solver-kernel' ? KERNEL : null;
    },
    load(id) {
      if (IN_KERNEL.includes(id)) return "export * from 'solver-kernel';";
      return id === KERNEL ? kernelModule(id) : null;
    },
  };
}

/** One keyword compresses better than two. The solver is left alone, since `const` helps its optimiser. */
export const preferLet = () => ({
  name: 'prefer-let',
  transform: {
    order: 'post',
    handler(code, id) {
      if (id.endsWith('kernel.js')) return null;
      const source = new MagicString(code);
      walk(this.parse(code), ({ kind, start }) => kind === 'const' && source.update(start, start + 5, 'let'));
      return resultOf(source);
    },
  },
});

function minifyCss(text) {
  const isDeclarations = !text.includes('{');
  const { code } = transformSync(isDeclarations ? `a{${text}}` : text, { loader: 'css', minify: true });
  return isDeclarations ? code.trim().slice(2, -1) : code.trim();
}

/** Shrinks the text of Lit's templates. Markup must not rely on a line break as a space beside a tag. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform: {
    order: 'post',
    handler(code, id) {
      if (!id.endsWith('.ts') || !code.includes('"lit"')) return null;
      const source = new MagicString(code);
      const visit = (node) => {
        const tag = node?.type === 'TaggedTemplateExpression' && node.tag.name;
        const quasis = tag ? node.quasi.quasis : [];
        let texts = quasis.map(({ value }) => value.raw);
        if (tag === 'css') texts = minifyCss(texts.join('--hole:0')).split('--hole:0');
        else if (tag === 'html' || tag === 'svg') {
          texts = texts.map((text) =>
            text.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '').replace(/\s+/g, ' '),
          );
        }
        quasis.forEach(({ start, end }, index) => start < end && source.update(start, end, texts[index]));
      };
      walk(this.parse(code), visit);
      return resultOf(source);
    },
  },
});

/** A second run finds what the first one's renaming laid open: about 400 bytes gzipped. */
export const minify = (preamble) =>
  [1, 2].map((run) => ({
    name: `minify-${run}`,
    renderChunk: (code) =>
      terser(code, {
        module: true,
        ecma: 2022,
        sourceMap: true,
        compress: { passes: 2 },
        mangle: run > 1 || {
          properties: { builtins: true, regex: new RegExp(`^(${privateNames().join('|')})$`) },
        },
        format: { comments: false, preamble },
      }),
  }));
