import { describeRelease } from './record.js';
import { CHAPTERS } from './script-060b1a9.js';
import { openStage } from './stage.js';

await describeRelease('060b1a9', CHAPTERS, openStage);
