// `npm run test:layers` checks that imports point one way between the folders of `src`, and never form a circle.

/** What each folder may import besides itself. `src/hosts` and the entries at the top of `src` may import anything. */
const LAYERS = {
  engine: [],
  solver: ['src/engine'],
  storage: ['src/engine'],
  locales: ['src/engine'],
  game: ['src/engine', 'src/solver', 'src/storage', 'src/locales'],
  element: ['src/engine', 'src/solver', 'src/storage', 'src/locales', 'src/game', 'node_modules/lit'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => ({
  name: `layer-${layer}`,
  comment: `src/${layer} may import only ${['itself', ...allowed].join(', ')}.`,
  from: { path: `^src/${layer}/` },
  to: { pathNot: [`src/${layer}`, ...allowed].map((folder) => `^${folder}/`) },
}));

const rules = [
  ...layerRules,
  {
    name: 'unknown-layer',
    comment: 'This folder is no layer. Give it its place in .dependency-cruiser.mjs.',
    from: { path: '^src/[^/]+/', pathNot: `^src/(${Object.keys(LAYERS).join('|')}|hosts)/` },
    to: {},
  },
  { name: 'no-circle', comment: 'These files import each other.', from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    // A package keeps its path under `node_modules` even where that folder is a link.
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
