// The daily challenge: one deal for the whole world, advertisements at its redeals, and one checked result.
import '../src/index.js';
import type { GapsSolitaire } from '../src/index.js';
import { showAdvertisement } from './advertisement.js';
import { find } from './dom.js';
import { logEvents, logLine } from './log.js';
import { checkResult, EXTRA_REDEALS, MODE } from './referee.js';
import { post, postedFor } from './results.js';

const game = find<GapsSolitaire>('#game');
const dayField = find<HTMLInputElement>('#day');
const result = find('#result');
const postButton = find<HTMLButtonElement>('#post');

// The day in UTC is the same for everyone.
const today = new Date().toISOString().slice(0, 10);
dayField.max = today;
const query = new URLSearchParams(location.search);
dayField.value = query.get('day') ?? today;
if (!dayField.validity.valid) dayField.value = today;
const day = dayField.value;

function showResult(): void {
  const posted = postedFor(day);
  result.textContent = posted
    ? `Your ${posted.ending} is posted: ${posted.score} points, checked by the engine.`
    : `${game.game.score} points so far.`;
  postButton.hidden = !!posted;
  if (posted) game.extraRedeals = 0;
}

function postResult(isResigned: boolean): void {
  const { deal, mode, cards, moves, score } = game.game;
  const checked = checkResult(day, { deal, mode, cards, moves }, score, isResigned);
  if (checked && !postedFor(day)) {
    post(day, { ending: checked.status === 'won' ? 'win' : 'loss', score });
    logLine(find('#log'), 'posted', { day, score });
  }
  showResult();
}

game.addEventListener('gaps-ready', showResult);
game.addEventListener('gaps-change', showResult);
addEventListener('storage', showResult);
game.addEventListener('gaps-win', () => postResult(false));
// A loss is not the end while one more redeal is on offer. The player may then take that, or post the loss.
game.addEventListener(
  'gaps-lose',
  ({ detail }) => game.state.can['extra-redeal'] || postResult(detail.resigned),
);
postButton.addEventListener('click', () => postResult(true));
game.addEventListener('gaps-request', (event) => {
  const { action } = event.detail;
  // A redeal is the player's right, so it goes ahead after a skipped advertisement too. A reward does not.
  if (action === 'redeal') event.waitUntil(() => showAdvertisement('Your redeal follows.').then(() => true));
  if (action === 'extra-redeal')
    event.waitUntil(() => showAdvertisement('Watch to the end for one more redeal.'));
});
logEvents(game, find('#log'));

game.mode = MODE;
game.deal = day;
game.extraRedeals = postedFor(day) ? 0 : EXTRA_REDEALS;
game.challenge = query.get('challenge');
game.shareUrl = `${location.origin}${location.pathname}?day={deal}&challenge={challenge}`;
