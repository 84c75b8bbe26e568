// The solver's tests run twice: on a few deals in `npm test`, and on many when a `*.sweep.js` file imports them.
const isSweep = process.argv[1].endsWith('.sweep.js');

/** The first amount in the quick run, and the second in the sweep. */
export const quickOrSweep = (quick, sweep) => (isSweep ? sweep : quick);
