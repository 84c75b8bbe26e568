// Walks a game through its screens, and finds the texts that do not fit there.
import { offers } from './controls.js';
import { $$, boxOf } from './kit.js';

/** The texts that overflow their box, or whose box leaves the element. */
export function cutIn(element) {
  const host = boxOf(element);
  return $$(
    element,
    '.result, .status, dt, dd, .message, .message p, .offers, button, .tool span, small, label, .page',
  )
    .filter((node) => {
      const { left, right, width } = boxOf(node);
      const tooTall = node.scrollHeight > node.clientHeight + 1 && !node.matches('.page, dt, dd, span');
      const tooWide = node.scrollWidth > node.clientWidth + 1 && !node.matches('[data-left]');
      return width && (tooTall || tooWide || left < host.left - 1 || right > host.right + 1);
    })
    .map((node) => `${node.localName}.${node.className}: ${node.textContent.trim()}`);
}

/** Those whose words had to be broken, or whose row had to wrap. */
export function squeezedIn(element) {
  const wrapped = $$(element, '.toolbar, .tabs').filter(
    ({ children }) =>
      boxOf(children[children.length - 1]).top >
      Math.max(...[...children].slice(0, 2).map((child) => boxOf(child).top)) + 20,
  );
  const isBroken = ({ firstChild: text }) =>
    [...(text?.data ?? '').matchAll(/[\p{Script=Latin}\p{Script=Arabic}]+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    });
  const broken = $$(element, 'button, button span, label span, dt, h2').filter(isBroken);
  return [...wrapped, ...broken].map(
    (node) => `${node.localName}.${node.className}: ${node.textContent.trim()}`,
  );
}

/** Yields the name of each screen once it is drawn. */
export async function* screensOf(element, { newGame, legalMoves, play }) {
  const drawn = async (name, selector = '.frame') => {
    do await new Promise(requestAnimationFrame);
    while (!$$(element, selector).length);
    return name;
  };
  yield await drawn('the first lesson');
  $$(element, '.cell:not(.movable)[data-card]')[0].click();
  yield await drawn('a wrong tap');
  offers(element)[0].click();
  for (const move of ['5H', '6C', '2H:1', '3H', '4H', '2D:3', 'redeal']) {
    yield await drawn(`the guide before ${move}`);
    element.play(move);
  }
  while (element.game.status !== 'won') element.play((await element.hint()).move);
  await drawn('');
  // Skips the celebration.
  element.dispatchEvent(new KeyboardEvent('keydown'));
  yield await drawn('a win', '.stage:not([data-celebrating]) ~ .result');

  Object.assign(element, { mode: 'classic', deal: 42 });
  await element.hint();
  yield await drawn('a hint');
  let game = newGame({ deal: 42 });
  while (game.status !== 'lost') {
    const moves = legalMoves(game);
    if (game.status === 'stuck' && game.round === 1) yield await drawn('a round’s end', '.result .meter');
    game = play(game, moves[(game.moves.length * 7) % moves.length]);
    element.play(game.moves.at(-1));
  }
  yield await drawn('a loss', '.result .meter');
  element.perform('review');
  yield await drawn('a review', '.review');
  // Each stop has the review's own sentence about that move.
  for (let stop = 0; stop < 4; stop++) {
    await drawn('', '.message button');
    $$(element, '.message button')[0].click();
    yield await drawn('a costly move');
  }
  for (const action of ['deal-number', 'mode', 'settings', 'stats', 'help']) {
    element.perform(action);
    yield await drawn(action);
  }
  element.perform('deal-number');
  await drawn('');
  $$(element, '[part~=calendar]')[0].click();
  yield await drawn('the calendar');
  element.perform('deal-number');
  await drawn('');
  $$(element, '#puzzles')[0].click();
  yield await drawn('the map of puzzles');
  for (const deal of [1, 21, 41, 61, 81]) {
    Object.assign(element, { mode: 'puzzle', deal });
    if ($$(element, '.menu').length) $$(element, '.scrim')[0].click();
    yield await drawn(`puzzle ${deal}`);
    await element.hint();
    yield await drawn(`the idea of puzzle ${deal}`);
  }
  while (element.game.status !== 'won') element.play((await element.hint()).move);
  await drawn('');
  element.dispatchEvent(new KeyboardEvent('keydown'));
  yield await drawn('a solved puzzle', '.stage:not([data-celebrating]) ~ .result');
}
