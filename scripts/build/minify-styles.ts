import { transformSync } from 'esbuild';
import type { Plugin } from 'rollup';

/** A `css` template that holds no expression. */
const STYLE_SHEET = /\bcss`((?:[^`$]|\$(?!\{))*)`/g;

/** Strips the comments and spaces from Lit's style sheets, which a minifier of scripts takes for text. */
export const minifyStyles = (): Plugin => ({
  name: 'minify-styles',
  transform(code, id) {
    if (id.includes('node_modules') || !code.includes('css`')) return null;
    const minified = code.replace(STYLE_SHEET, (template, sheet: string) => {
      // A value or a few declarations, to be put into other sheets, would come back as an empty rule.
      if (!sheet.includes('{')) return template;
      const { code: rules } = transformSync(sheet, { loader: 'css', minifyWhitespace: true });
      // Every line keeps its number, so the source map stays true.
      return `css\`${rules.trim()}\`${'\n'.repeat(sheet.split('\n').length - 1)}`;
    });
    return { code: minified, map: null };
  },
});
