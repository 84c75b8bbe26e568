// Follows the jobs that the page gives to the solver's worker, so that a test need not guess when they are done.
let runningId;
let requestCount = 0;

export const isSolverBusy = () => runningId !== undefined;
export const countOfRequests = () => requestCount;

export function followSolverJobs() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        if (data.id === runningId) runningId = undefined;
      });
    }

    /** A request without a name only stops the job that is running. */
    postMessage(request) {
      requestCount++;
      runningId = request.name ? request.id : undefined;
      super.postMessage(request);
    }
  };
}
