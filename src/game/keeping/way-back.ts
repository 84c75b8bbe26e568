// Remembers the game that was in play before, for as long as leaving it may have been a slip.
import { isSameSetup } from '../../engine/game.js';
import { includesVersion } from '../../storage/branch.js';
import type { Library } from '../../storage/library.js';
import type { GameInPlay } from '../play/game-in-play.js';
import { bookmarkOf, type Bookmark, type Moment } from '../play/moment.js';

/** A slip is often noticed only after a move or two. */
const MOVES_OF_GRACE = 3;

/** A game as it was when the player left it, or went back to its start. */
export interface Left extends Bookmark {
  /** It was left by choosing another mode, so going back takes that choice back too. */
  readonly byMode?: boolean;
}

/** The player has gone back in the same cards by Replay deal or Retry round, rather than by Undo. */
function hasRestarted({ place, facts }: Moment, now: Moment): boolean {
  const restartsBefore = place.sitting === now.place.sitting ? (facts.restarts ?? 0) : 0;
  return (
    isSameSetup(place.game, now.place.game) &&
    now.place.game.moves.length < place.game.moves.length &&
    (now.facts.restarts ?? 0) > restartsBefore
  );
}

/** What there is to go back to, now that another game has been opened. */
function leftBehind({ openedBy }: GameInPlay, before: Moment, now: Moment): Left | undefined {
  const { place } = before;
  if (openedBy === 'choice')
    return place.game.status === 'won' && !hasRestarted(before, now)
      ? undefined
      : { ...place, byMode: before.modeChosenAt !== now.modeChosenAt };
  // The player did not choose this game, so only a game with moves to lose is worth the offer.
  return place.sitting.unfinished && before.facts.id !== now.facts.id ? place : undefined;
}

/** The game of the last visit, if the host's page has asked for another. */
function passedOver(inPlay: GameInPlay): Left | undefined {
  const { lastVisit, openedBy, sitting } = inPlay;
  const isPassedOver = lastVisit && openedBy === 'host' && lastVisit.id !== sitting.facts.id;
  return isPassedOver ? bookmarkOf(inPlay.sittingAt(lastVisit)) : undefined;
}

function isRemoved(library: Library, { sitting: { branch }, game }: Left): boolean {
  const closed = branch && library.recent.games.get(branch.id)?.facts.closed;
  return !!closed && game.status !== 'won' && includesVersion(closed, branch.includes);
}

export class WayBack {
  #left?: Left;
  #movesSince = 0;

  get left(): Left | undefined {
    return this.#left;
  }

  /** Works out the way back from what a command has changed. */
  follow(inPlay: GameInPlay, before: Moment | undefined, now: Moment): void {
    const { sitting, game } = now.place;
    const isAnother = sitting !== before?.place.sitting;
    if (!before || (isAnother && before.library !== now.library)) this.offer(passedOver(inPlay));
    else if (sitting === this.#left?.sitting && game === this.#left.game) this.offer(undefined);
    else if (isAnother) this.offer(this.#afterAnotherGame(inPlay, before, now));
    else if (hasRestarted(before, now)) this.offer(before.place);
    else this.#movesSince += Math.max(0, game.moves.length - before.place.game.moves.length);

    if (this.#movesSince > MOVES_OF_GRACE || (this.#left && isRemoved(now.library, this.#left)))
      this.offer(undefined);
  }

  /** A game without a move has nothing to lose, so passing through it keeps the way back to one that has. */
  #afterAnotherGame(inPlay: GameInPlay, before: Moment, now: Moment): Left | undefined {
    const earlier = this.#left;
    const left = leftBehind(inPlay, before, now);
    const isPassingThrough =
      !before.place.game.moves.length &&
      (!before.place.sitting.started || before.place.sitting === earlier?.sitting) &&
      earlier?.sitting.unfinished;
    if (!isPassingThrough || earlier.sitting.facts.id === now.facts.id) return left;
    return { ...earlier, byMode: earlier.byMode || left?.byMode };
  }

  offer(left: Left | undefined): void {
    this.#left = left;
    this.#movesSince = 0;
  }
}
