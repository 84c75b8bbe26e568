// `launch.ts` as it ships. The solver is one function that needs nothing from outside itself. Its text is the worker's
// program, so starting a worker makes no request, and a page that forbids workers calls it instead.
import type * as Solver from './serve.js';

/** `serve.ts`, bundled. The build adds this function: see `scripts/build/inline-worker.ts`. */
declare function loadSolver(): typeof Solver;

let solver: typeof Solver | undefined;

export const serve: typeof Solver.serve = (reply) => (solver ??= loadSolver()).serve(reply);

interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

let policy: Policy | undefined;

/** A classic worker from a blob is the one kind that starts across origins and in sandboxed frames. */
export function startWorker(): Worker {
  const program = `'use strict'; (${String(loadSolver)})().serveInWorker();`;
  const url = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  const revoke = (): void => URL.revokeObjectURL(url);
  try {
    if (typeof trustedTypes !== 'undefined') {
      policy ??= trustedTypes.createPolicy('gaps-solitaire', { createScriptURL: (own) => own });
    }
  } catch {
    // The host's list of policies lacks ours. A plain URL still works unless Trusted Types are enforced.
  }
  try {
    const worker = new Worker(policy?.createScriptURL(url) ?? url);
    // WebKit reads the blob late, so the URL has to outlive the start.
    for (const type of ['message', 'error']) worker.addEventListener(type, revoke, { once: true });
    return worker;
  } catch (error) {
    revoke();
    throw error;
  }
}
