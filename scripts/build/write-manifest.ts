// `npm run manifest`
import { writeFileSync } from 'node:fs';
import { manifest } from './manifest.js';
import { PROPERTIES_FILE, propertiesSource } from './options.js';

writeFileSync('custom-elements.json', `${JSON.stringify(manifest(), null, 2)}\n`);
writeFileSync(PROPERTIES_FILE, await propertiesSource());
