// The docs' code blocks, to be run as they stand. Those that have been rewritten since a release are kept as a fixture.
const read = async (path) => (await fetch(path)).text();
const docs = (await read('/docs/recipes.md')) + (await read('/docs/languages.md'));
const AsyncFunction = (async () => {}).constructor;

export const released = JSON.parse(await read('/test/fixtures/recipes-0088f50.json'));

export const recipe = (title) => /```\w+\n([^]*?)```/.exec(docs.slice(docs.indexOf(`## ${title}`)))[1];

export const runCode = (code, scope) =>
  new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope));

export const run = (title, scope) => runCode(recipe(title), scope);
