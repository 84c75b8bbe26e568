// What a screen reader is told of each change to the game.
import { cardOf, isRedeal } from '../../engine/cards.js';
import { positionOf } from '../../engine/game.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import { resultToBeat } from '../challenge/heading.js';
import { praiseOf, targetNewsOf } from '../coach/progress.js';
import { goalOf } from '../puzzles/course.js';
import type { Change } from '../store/events.js';
import type { Parts } from '../store/parts.js';
import { guideOf } from '../teaching/guide.js';
import { endingOf } from './endings.js';
import { dealName, modeName, placeOf } from './names.js';

type Needs = Pick<Parts, 'inPlay' | 'options' | 'interaction' | 'targets'>;

function describe(parts: Needs, change: Change): Phrase[] {
  const { game, facts } = parts.inPlay.sitting;
  if (change.kind === 'resign') return [];
  if (change.kind === 'reopen') return [phrase('reopened')];
  if (change.kind === 'deal')
    return [
      phrase('dealt', { deal: dealName(game, facts.day), mode: modeName(game.mode) }),
      ...resultToBeat(parts),
      ...(goalOf(parts)?.phrases ?? []),
    ];
  const undone = change.kind === 'undo';
  if (isRedeal(change.move)) return [phrase(undone ? 'undoneRedeal' : 'redealt', { round: game.round })];
  const card = cardOf(change.move);
  const { cells } = positionOf(game);
  const place = placeOf(cells, cells.indexOf(card));
  return [phrase(undone ? 'undone' : 'moved', { card: { card }, place, count: game.home })];
}

export function announcementOf(parts: Needs, change: Change): Phrase[] {
  const praise = praiseOf(parts);
  return [
    ...describe(parts, change),
    ...endingOf(parts),
    ...(guideOf(parts)?.phrases ?? []),
    ...(praise.length || change.kind !== 'move' ? praise : targetNewsOf(parts, change.homeBefore)),
  ];
}
