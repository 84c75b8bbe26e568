import { resolve } from 'node:path';
import { rollup, type Plugin, type RollupOptions } from 'rollup';

const LAUNCH = resolve('src/solver/launch.js');
const LAUNCH_INLINE = resolve('src/solver/launch-inline.ts');

/**
 * Puts the solver's worker inside the module. It swaps `launch.ts` for `launch-inline.ts`, bundles `solver` on
 * its own, and gives it to `launch-inline.ts` as the function `loadSolver`.
 */
export const inlineWorker = (solver: RollupOptions): Plugin => ({
  name: 'inline-worker',
  resolveId: (id, importer) => (importer && resolve(importer, '..', id) === LAUNCH ? LAUNCH_INLINE : null),
  transform: {
    // By then the types are stripped, and the line `declare function loadSolver` with them.
    order: 'post',
    async handler(code, id) {
      if (id !== LAUNCH_INLINE) return null;
      const build = await rollup(solver);
      const { output } = await build.generate({ format: 'iife', name: 'bundled' });
      for (const file of build.watchFiles) this.addWatchFile(file);
      await build.close();
      return { code: `${code}\nfunction loadSolver() { ${output[0].code}; return bundled; }`, map: null };
    },
  },
});
