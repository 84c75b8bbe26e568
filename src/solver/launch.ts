// Starts the solver's worker when the source is served as it is. The build replaces this module with `launch-inline.ts`.

export const startWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
