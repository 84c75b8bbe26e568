// What ships beside the module: the page for iframes, and the licences.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const read = (file) => readFileSync(file, 'utf8');

function iframePage(module) {
  const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
  const namesOf = (list) => JSON.stringify(list.map(({ name }) => name));
  const { code: relay } = transformSync(read('src/hosts/iframe.ts'), {
    loader: 'ts',
    minify: true,
    define: { ATTRIBUTES: namesOf(element.attributes), EVENTS: namesOf(element.events) },
  });
  if (/<\/?script/i.test(module)) throw new Error('The module holds a script tag, so it cannot be inlined.');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gaps solitaire</title>
<link rel="icon" href="data:,">
<style>html,body,gaps-solitaire{height:100%;margin:0;--gaps-radius:0px}</style>
<body>
<script type="module">${relay}</script>
<script type="module">${module.replace(/^\/\/# sourceMappingURL.*/m, '')}</script>
</html>
`;
}

export const extras = () => ({
  name: 'extras',
  generateBundle(_, bundle) {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('gaps-solitaire.html', iframePage(bundle['gaps-solitaire.js'].code));
    emit(
      'LICENSES.txt',
      `gaps-solitaire\n\n${read('LICENSE')}\n\nLit\n\n${read('node_modules/lit/LICENSE')}`,
    );
  },
});
