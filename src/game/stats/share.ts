import { writeChallenge } from '../../engine/challenge.js';
import { dateOf } from '../../engine/dates.js';
import type { Game } from '../../engine/game.js';
import { keyFor, phrase } from '../../locales/phrase.js';
import { rivalAtEndOf } from '../challenge/rival.js';
import { dealName, modeName } from '../messages/names.js';
import type { Sitting } from '../play/sitting.js';
import { puzzleInfoOf, starsWon } from '../puzzles/stars.js';
import type { Parts } from '../store/parts.js';
import { isStopped } from '../store/stops.js';
import { homeByRound } from './result.js';

/** A layout that the template has no place for goes into its query. */
function linkFor(template: string, { game, facts }: Sitting): string {
  const { mode, cards = '' } = game;
  const values: Record<string, string | number> = {
    deal: facts.day === undefined ? game.deal : dateOf(facts.day),
    mode,
    cards,
    challenge: template.includes('{challenge}') ? writeChallenge(game) : '',
  };
  const withCards = (address: string): string =>
    `${address}${address.includes('?') ? '&' : '?'}cards={cards}`;
  const whole =
    cards && !/\{(cards|challenge)\}/.test(template) ? template.replace(/^[^#]*/, withCards) : template;
  return whole.replace(/\{(deal|mode|cards|challenge)\}/g, (_, name: string) =>
    encodeURIComponent(values[name]),
  );
}

const SQUARES = 6;

/** A line for each round, filled as far as its cards home. */
const chartOf = (game: Game): string[] =>
  homeByRound(game).map((home) => {
    const filled = Math.floor((SQUARES * home) / game.total);
    return `${'🟩'.repeat(filled)}${'⬜'.repeat(SQUARES - filled)} ${home}/${game.total}`;
  });

/** Where the result can be neither shared nor copied, it is shown for the player to copy. */
export async function shareResult(
  parts: Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops' | 'share' | 'later'>,
): Promise<void> {
  const { interaction, options, share, later } = parts;
  const { sitting } = parts.inPlay;
  const { game, facts, clock } = sitting;
  const puzzle = puzzleInfoOf(game);
  const won = game.status === 'won';
  const result = phrase(won ? 'shareWon' : 'sharePlaying', {
    deal: dealName(game, facts.day),
    mode: puzzle ? phrase(keyFor('chapter', puzzle.theme)) : modeName(game.mode),
    count: won ? game.moves.length : game.home,
    total: game.total,
    time: { ms: clock.elapsedMs },
  });
  const hints = facts.hints ? [phrase('shareHints', { count: facts.hints })] : [];
  const answer = rivalAtEndOf(parts) ? [phrase('shareAnswer')] : [];
  const stars = starsWon(sitting);
  const { shareUrl } = options.values;
  const isStillAwaited = interaction.watchForChange();
  const outcome = await share(
    [result, ...hints, ...answer],
    stars ? ['⭐'.repeat(stars)] : chartOf(game),
    shareUrl && linkFor(shareUrl, sitting),
  );
  later(() => {
    if (!isStillAwaited() || isStopped(parts)) return;
    if (outcome === 'copied') interaction.tell(phrase('copied'));
    else if (outcome !== 'offered') interaction.open({ kind: 'menu', page: 'share', text: outcome.refused });
  });
}

export function confirmCopy({ interaction }: Pick<Parts, 'interaction'>): void {
  interaction.close('menu');
  interaction.tell(phrase('copied'));
}
