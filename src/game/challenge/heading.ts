// What the line under the board begins with during a challenge.
import { phrase, type Phrase } from '../../locales/phrase.js';
import { endingsOf } from '../../storage/endings.js';
import { haveSameCards } from '../../storage/facts.js';
import type { Parts } from '../store/parts.js';
import { rivalOf } from './rival.js';

type Needs = Pick<Parts, 'inPlay' | 'options'>;

/** A won deal starts afresh, so a winner who opens the friend's answer is reminded of their own result. */
function ownWinOf({ inPlay: { library, sitting } }: Needs): Phrase[] {
  if (sitting.started) return [];
  const wins = [...library.whole.games.values()]
    .filter(({ facts }) => haveSameCards(facts, sitting.facts))
    .flatMap(({ facts }) => endingsOf(facts).filter(({ away }) => !away));
  return wins.length ? [phrase('ownWin', { count: Math.min(...wins.map(({ moves }) => moves)) })] : [];
}

export function resultToBeat(parts: Needs): Phrase[] {
  const rival = rivalOf(parts);
  if (!rival) return [];
  const { status, moves, home, total } = rival;
  const toBeat =
    status === 'won'
      ? phrase('toBeatWin', { count: moves.length })
      : phrase('toBeatHome', { count: home, total });
  return [toBeat, ...ownWinOf(parts)];
}
