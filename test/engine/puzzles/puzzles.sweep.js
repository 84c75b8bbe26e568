import { it } from 'node:test';
import { checkHard, checkShortest, checkTheme, COURSE, DAILIES } from './checks.js';

for (const [name, deals] of Object.entries({ course: COURSE, daily: DAILIES })) {
  it(`every ${name} puzzle is won in its shortest, and not sooner`, () => deals.forEach(checkShortest));
  it(`every ${name} puzzle is lost without its kind of move`, () => deals.forEach(checkTheme));
}

it('simple players win at most a tenth of the course', () => COURSE.forEach((deal) => checkHard(deal, 600)));
