import { resolve } from 'node:path';
import { rollup, type Plugin, type RollupOptions } from 'rollup';

const LAUNCH = resolve('src/solver/launch.js');
const LAUNCH_INLINE = resolve('src/solver/launch-inline.ts');

/**
 * Puts the solver's worker inside the module. It swaps `launch.ts` for `launch-inline.ts`, bundles `worker` as a
 * classic script, and gives that script to `launch-inline.ts` as the constant `WORKER_TEXT`.
 */
export const inlineWorker = (worker: RollupOptions): Plugin => ({
  name: 'inline-worker',
  resolveId: (id, importer) => (importer && resolve(importer, '..', id) === LAUNCH ? LAUNCH_INLINE : null),
  transform: {
    // By then the types are stripped, and the line `declare const WORKER_TEXT` with them.
    order: 'post',
    async handler(code, id) {
      if (id !== LAUNCH_INLINE) return null;
      const build = await rollup(worker);
      const { output } = await build.generate({ format: 'iife' });
      for (const file of build.watchFiles) this.addWatchFile(file);
      await build.close();
      return { code: `${code}\nconst WORKER_TEXT = ${JSON.stringify(output[0].code)};`, map: null };
    },
  },
});
