import type { Plugin } from 'rollup';

/** Fails the build on an import that cannot be found. Rollup would only warn, and the bundle would fail in the browser. */
export const strictImports = (): Plugin => ({
  name: 'strict-imports',
  onLog(_level, log) {
    if (log.code === 'UNRESOLVED_IMPORT') this.error(log);
  },
});
