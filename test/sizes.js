// Some tests run twice: on a few cases in `npm test`, and on many when a `*.sweep.js` file imports them.
export const isSweep = process.argv[1].endsWith('.sweep.js');

/** The first amount in the quick run, and the second in the sweep. */
export const quickOrSweep = (quick, sweep) => (isSweep ? sweep : quick);
