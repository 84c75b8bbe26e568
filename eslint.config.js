import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way: each layer names those that it may not reach. */
const layer = (name, group, more = {}) => ({
  files: [`src/${name}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }], ...more },
});

const noDom = { 'no-restricted-globals': ['error', 'document', 'window', 'HTMLElement'] };

export default ts.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { rules: { 'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }] } },
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  layer('engine', ['../*', 'lit', 'lit/*'], noDom),
  layer('solver', ['../state/*', '../element/*', 'lit', 'lit/*'], noDom),
  layer('state', ['../solver/*', '../element/*', 'lit', 'lit/*'], noDom),
);
