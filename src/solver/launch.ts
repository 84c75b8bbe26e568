// Starts the solver, in a worker or on this thread, when the source is served as it is. The build replaces this module
// with `launch-inline.ts`.
export { serve } from './serve.js';

export const startWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
