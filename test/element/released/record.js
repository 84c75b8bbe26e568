// Holds the element to the record of what a released commit answered. docs/testing.md says how one is made.
import { expect } from '@open-wc/testing';
import { writeFile } from '@web/test-runner-commands';
import { applyChanges, changesOf, departures } from './compare.js';

/** A line for each step: chapter, step, return value, events, and changes to the state. */
async function record(chapter, steps, playStep) {
  const lines = [];
  let before;
  for (const step of steps) {
    const { returned, events, state } = await playStep(step);
    lines.push(`${JSON.stringify([chapter, step, returned, events, changesOf(before, state) ?? {}])}\n`);
    before = state;
  }
  return lines.join('');
}

async function compare(lines, steps, playStep) {
  expect(
    lines.map(([, step]) => step),
    'the recorded steps',
  ).to.eql(steps);
  let state;
  for (const [index, [, step, returned, events, changes]] of lines.entries()) {
    state = applyChanges(state, changes);
    const found = departures({ returned, events, state }, await playStep(step));
    expect(found, `step ${index + 1}, ${JSON.stringify(step)}:\n${found.join('\n')}\n`).to.eql([]);
  }
}

/** Makes a test of each chapter. While the commit's fixture is empty, the tests fill it and fail. */
export async function describeRelease(commit, chapters, openStage) {
  const fixture = `fixtures/released-${commit}.jsonl`;
  const lines = (await (await fetch(`/test/${fixture}`)).text()).split('\n').filter(Boolean);
  const recorded = lines.map((line) => JSON.parse(line));
  let content = '';
  describe(`as commit ${commit} was released`, () => {
    for (const [chapter, steps] of Object.entries(chapters))
      it(chapter, async () => {
        const own = recorded.filter(([title]) => title === chapter);
        if (recorded.length) return compare(own, steps, openStage());
        content += await record(chapter, steps, openStage());
        await writeFile({ path: `../../${fixture}`, content });
        throw new Error('The fixture was empty, so this chapter was recorded and not compared.');
      });
  });
}
