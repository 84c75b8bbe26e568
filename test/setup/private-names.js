// The property names that the minifier may shorten: members of the source's own classes and interfaces,
// unless the name is also public, stored, looked up by a string, or used on anything that is not ours.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Every name declared in these is seen by hosts or written to storage. */
const PUBLIC_FILES = /\/(gaps-solitaire|strings|events|errors|game|format|stats|settings|launch-inline)\.ts$/;
const PUBLIC_TYPES = ['SavedGame', 'Entry', 'Options'];
/** Bundled with ours, so it shares the renaming. */
const FOREIGN = [
  ...['lit-html', 'directive', 'directive-helpers', 'directives/guard', 'directives/keyed'].map(
    (name) => `lit-html/${name}`,
  ),
  'lit-element/lit-element',
  '@lit/reactive-element/reactive-element',
  '@lit/reactive-element/css-tag',
].map((name) => `node_modules/${name}.js`);

export function privateNames() {
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
    '.',
  );
  const program = ts.createProgram(['src/index.ts', 'src/solver/launch-inline.ts'], options);
  const checker = program.getTypeChecker();
  const isOurs = (file) => !file.isDeclarationFile;
  const members = new Set();
  const kept = new Set(FOREIGN.flatMap((file) => readFileSync(file, 'utf8').match(/[\w$]+/g)));

  /** The property that a name refers to, where it reads, destructures or fills one. */
  function propertyOf(node, name) {
    if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name);
    if (ts.isBindingElement(node)) return checker.getTypeAtLocation(node.parent).getProperty(name);
    return checker.getContextualType(node.parent)?.getNonNullableType().getProperty(name);
  }

  function visit(node) {
    if (ts.isImportDeclaration(node)) return;
    // A string of one word may be a key, and a word in braces is a placeholder.
    if (ts.isStringLiteral(node)) node.text.match(/^\w+$|(?<=\{)\w+/g)?.forEach((word) => kept.add(word));
    const name = (node.propertyName ?? node.name)?.text;
    const isPublic =
      PUBLIC_FILES.test(node.getSourceFile().fileName) || PUBLIC_TYPES.includes(node.parent?.name?.text);
    const isKey = node.parent && ts.isObjectLiteralExpression(node.parent);
    if (name && (ts.isClassElement(node) || ts.isTypeElement(node))) (isPublic ? kept : members).add(name);
    else if (name && (isKey || ts.isPropertyAccessExpression(node) || ts.isBindingElement(node))) {
      const declarations = propertyOf(node, name)?.declarations ?? [];
      // The keys of a record, such as class names and placeholders, are data.
      const isData =
        isKey &&
        (isPublic || checker.getContextualType(node.parent)?.getNonNullableType().getStringIndexType());
      if (isData || declarations.some((declaration) => !isOurs(declaration.getSourceFile()))) kept.add(name);
    }
    ts.forEachChild(node, visit);
  }

  program.getSourceFiles().filter(isOurs).forEach(visit);
  return [...members].filter((name) => !kept.has(name) && /^\w+$/.test(name));
}
