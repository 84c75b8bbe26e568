// `launch.ts` as it ships. The worker's program is inside the module, so that starting it makes no request.

/** `worker.ts`, bundled. The build adds this constant: see `scripts/build/inline-worker.ts`. */
declare const WORKER_TEXT: string;

interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

let policy: Policy | undefined;

/** A classic worker from a blob is the one kind that starts across origins and in sandboxed frames. */
export function startWorker(): Worker {
  const url = URL.createObjectURL(new Blob([WORKER_TEXT], { type: 'text/javascript' }));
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
