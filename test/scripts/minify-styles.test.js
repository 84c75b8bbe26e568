import assert from 'node:assert/strict';
import { it } from 'node:test';
import { minifyStyles } from '../../scripts/build/minify-styles.ts';

const minified = (code) => minifyStyles().transform(code, 'styles.ts').code;

it('a style sheet loses its spaces and comments, and keeps its number of lines', () => {
  assert.equal(minified('css`\n  /* Why. */\n  a { color: red; }\n`;'), 'css`a{color:red}`\n\n\n;');
});

it('a part of a style sheet stays as it is', () => {
  for (const code of ['css`1.6em`', 'css`color: red;`']) assert.equal(minified(code), code);
});
