// The two places where the solver can run. The build replaces this module with `launch-inline.ts`.
export { serve as serveHere } from './serve.js';

export const startWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
