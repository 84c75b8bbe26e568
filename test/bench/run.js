// `npm run bench`, or `npm run bench -- classic limits` for some sections.
import { cpus } from 'node:os';
import { sections as browser } from './browser.js';
import { sections as coach } from './coach.js';
import { sections as solver } from './solver.js';

const sections = { ...solver, ...coach, ...browser };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = names.find((name) => !Object.hasOwn(sections, name));
if (unknown) throw new Error(`No section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`);

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.version}\n`);
for (const name of names) await sections[name]();
