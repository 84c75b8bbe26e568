// A worker of the host's own.
postMessage('running');
