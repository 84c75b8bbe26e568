import { describeRelease } from './record.js';
import { CHAPTERS } from './script-0088f50.js';
import { openLaterStage } from './stage-0088f50.js';

await describeRelease('0088f50', CHAPTERS, openLaterStage);
