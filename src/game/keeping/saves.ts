// Saves, restoring them, and the room for unfinished games.
import { GapsError } from '../../engine/errors.js';
import { recordOf } from '../../engine/game.js';
import { phrase } from '../../locales/phrase.js';
import { gameOf, isBegun, type Branch } from '../../storage/branch.js';
import type { StoredGame } from '../../storage/data.js';
import { hasBeenWon, mergeFacts } from '../../storage/facts.js';
import { readSave, writeSave, type Save } from '../../storage/save.js';
import { today } from '../dealing/daily.js';
import type { Parts } from '../store/parts.js';
import { Session } from '../play/session.js';
import { tallyOf } from '../stats/stats.js';
import { latestWith, makeRoom, MOST_UNFINISHED, otherBranches, putBack, remove } from './unfinished.js';
import { asLeft } from './way-back.js';

type Needs = Pick<Parts, 'player' | 'interaction' | 'outbox' | 'wayBack'>;

export function save({ player }: Pick<Parts, 'player'>): Save {
  const { library, session } = player;
  const { whole } = library;
  const facts = mergeFacts(session.facts, { elapsedMs: session.clock.elapsedMs });
  const unstored = { ...recordOf(session.game), id: facts.id, redo: [], includes: {}, at: 0 };
  const branch = { ...unstored, won: false, ...session.branch };
  const current = {
    facts,
    branches: [session.game.status === 'won' ? { ...branch, won: hasBeenWon(facts) } : branch],
  };
  // A storage that has been cleared lacks even the game in play.
  const isLacking = session.branch && !whole.games.has(facts.id);
  const data = isLacking
    ? { ...whole, games: new Map(whole.games).set(facts.id, { facts, branches: [] }) }
    : whole;
  return writeSave(data, current, otherBranches(library, session), tallyOf(data, today()));
}

/** Keeps the unfinished games within their limit, and tells both player and host if any had to go. */
export function keepWithinRoom({ player, interaction, outbox, wayBack }: Needs): void {
  const count = makeRoom(player.library, player.session, wayBack.left?.session);
  if (!count) return;
  interaction.tell(phrase('madeRoom', { count }));
  const message = `${MOST_UNFINISHED} other unfinished games are kept. To make room, those with the fewest moves were dropped.`;
  outbox.report(new GapsError('storage', message));
}

/** The save's game in play, as far as it has come by now. Nothing if it has since been won or removed. */
function sessionFor({ player }: Needs, { facts, branches: [saved] }: StoredGame): Session | undefined {
  const { library } = player;
  const game = gameOf(saved);
  if (game?.status === 'won') return player.sessionAt(saved, facts);
  const branch = isBegun(saved)
    ? library.recent.games.get(facts.id)?.branches[0]
    : latestWith(library, saved);
  if (branch) return gameOf(branch) && player.sessionAt(branch);
  return game && !isBegun(saved) ? new Session(game, library.stamp()) : undefined;
}

/** Returns whether the save was whole. A damaged part is reported and left out; a wrong shape throws. */
export function restore(parts: Needs, value: unknown): boolean {
  const { player, outbox, wayBack } = parts;
  const { data, current, faults } = readSave(value);
  faults.forEach(outbox.report);
  player.library.merge(data);
  player.sync();
  const session = current && sessionFor(parts, current);
  if (session) {
    const isAnother = player.session.unfinished && player.session.facts.id !== session.facts.id;
    wayBack.offer(isAnother ? asLeft(player.session) : undefined);
    player.resume(session);
  }
  keepWithinRoom(parts);
  return !faults.length;
}

/** As `restore`, for the player, who is told how it went. */
export function importFile(parts: Needs, text: string): void {
  const { interaction, outbox } = parts;
  interaction.end('menu');
  interaction.note = undefined;
  try {
    const outcome = restore(parts, text) ? 'imported' : 'importedPartly';
    interaction.tell(phrase(outcome), ...(interaction.note ?? []));
    outbox.emit('change', {});
  } catch (error) {
    if (error instanceof GapsError)
      interaction.tell(phrase(error.code === 'newer-save' ? 'importNewer' : 'importFailed'));
    throw error;
  }
}

/** Removes a listed game. Its row stays while that page is open, so that the next tap can put it back. */
export function toggleRemoved({ player, interaction, outbox, wayBack }: Needs, branch: Branch): void {
  const { activity } = interaction;
  if (activity.kind !== 'menu') return;
  const { removed = [] } = activity;
  const wasRemoved = removed.includes(branch);
  if (wasRemoved) putBack(player.library, branch);
  else remove(player.library, player.session, branch);
  if (wayBack.left?.session.facts.id === branch.id) wayBack.offer(undefined);
  interaction.note = undefined;
  interaction.enter({
    ...activity,
    removed: wasRemoved ? removed.filter((each) => each !== branch) : [...removed, branch],
  });
  outbox.emit('change', {});
}
