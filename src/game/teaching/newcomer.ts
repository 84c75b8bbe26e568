// What a player gets until they have played a game: three short lessons, the offer of the guided game, and an easy deal.
import { rulesOf } from '../../engine/modes.js';
import { hasBeenPlayed, type Facts } from '../../storage/facts.js';
import type { Library } from '../../storage/library.js';
import type { Message, Offer } from '../messages/offers.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { GUIDED_GAME } from './guided-game.js';
import { teachingOf } from './teaching.js';

const LESSONS = ['lessonGap', 'lessonGoal', 'lessonDead'] as const;
const MOVES_PER_LESSON = 2;

export const LEARN: Offer = {
  label: 'learn',
  command: { type: 'mode', mode: GUIDED_GAME.mode, guided: true },
};

/** Whether any game has been played besides those that `isExempt`. */
function hasPlayed(library: Library, isExempt: (facts: Facts) => boolean): boolean {
  const { games, formerTallies } = library.recent;
  const played = [...games.values()].map(({ facts }) => facts).filter(hasBeenPlayed);
  const formerGames = formerTallies.flatMap((tally) =>
    Object.values(tally).map((group) => ('played' in group ? group.played : 0)),
  );
  const formerExempt = played.filter(({ inherited }) => inherited).length;
  return library.hasHistory || !played.every(isExempt) || formerGames.some((count) => count > formerExempt);
}

export const awaitsFirstDeal = (library: Library): boolean =>
  !hasPlayed(
    library,
    ({ deal, mode }) => mode === 'puzzle' || (deal === GUIDED_GAME.deal && mode === GUIDED_GAME.mode),
  );

/** A player's first game is taught as it goes: a line every other move, or as each is dismissed. */
export function lessonOf(parts: Pick<Parts, 'inPlay' | 'options'>): Message | undefined {
  const { game, sitting, library } = parts.inPlay;
  const { taught, lessonsRead } = settingsOf(parts);
  const number = Math.max(lessonsRead, Math.floor(game.moves.length / MOVES_PER_LESSON));
  const topic = LESSONS[number];
  if (!topic || taught || hasPlayed(library, ({ id }) => id === sitting.facts.id)) return undefined;
  const command = { type: 'set', name: 'lessonsRead', value: (number + 1) as typeof lessonsRead } as const;
  return {
    phrases: [teachingOf(rulesOf(parts.inPlay.position))[topic]],
    offers: [LEARN, { label: 'gotIt', command, minor: true }],
  };
}
