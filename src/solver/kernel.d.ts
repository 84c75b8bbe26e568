declare module 'solver-kernel' {
  /** A closed function that holds the solver. The first thing that it returns is `serveInWorker`. */
  export function kernel(): unknown[];
  export const serve: typeof import('./serve.js').serve;
}
