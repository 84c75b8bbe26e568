export default {
  globs: ['src/element/gaps-solitaire.ts'],
  outdir: process.env.MANIFEST_DIR ?? '.',
  packagejson: false,
  plugins: [
    {
      name: 'as-shipped',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const [module] = modules;
        const [element] = module.declarations;
        const declaration = { name: element.name, module: (module.path = 'dist/gaps-solitaire.js') };
        element.members = element.members.filter(({ name }) => !name.startsWith('#'));
        module.exports = [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ];
      },
    },
  ],
};
