import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

const DOM_GLOBALS = [
  'document',
  'window',
  'localStorage',
  'navigator',
  'HTMLElement',
  'requestAnimationFrame',
];
const message = 'This layer runs without a DOM. Have the element hand in what it needs.';

export default ts.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { rules: { 'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }] } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/{engine,solver,storage,locales,game}/**/*.ts'],
    // The rule looks behind `globalThis.` and `self.` only if they are declared.
    languageOptions: { globals: { globalThis: 'readonly', self: 'readonly' } },
    rules: {
      'no-restricted-globals': [
        'error',
        { globals: DOM_GLOBALS.map((name) => ({ name, message })), checkGlobalObject: true },
      ],
      '@typescript-eslint/no-restricted-types': [
        'error',
        { types: { HTMLElement: message, Document: message, Window: message } },
      ],
    },
  },
);
