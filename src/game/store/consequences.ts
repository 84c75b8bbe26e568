// What follows from a command is worked out here, by comparing the moments before and after it. No handler does it.
import { awaitsTargets } from '../coach/progress.js';
import { momentOf, type Moment } from '../play/moment.js';
import type { Parts } from './parts.js';
import { isStopped } from './stops.js';

/** Whether `save()` would return something else, the clock aside. A new storage name is a new start, and no change. */
const hasSaveChanged = (before: Moment, now: Moment): boolean =>
  before.library === now.library &&
  (before.writes !== now.writes ||
    before.place.sitting !== now.place.sitting ||
    before.facts.day !== now.facts.day);

/** Nothing comes `before` the first game. A silent command fires no `gaps-change`. */
export function drawConsequences(parts: Parts, before: Moment | undefined, isSilent: boolean): void {
  const { inPlay, interaction, outbox, wayBack, tableKeeper } = parts;
  const now = momentOf(inPlay);
  wayBack.follow(inPlay, before, now);
  if (!before || (before.library !== now.library && before.place.sitting !== now.place.sitting))
    tableKeeper.restore(parts);
  tableKeeper.keep(parts);
  if (before && !isSilent && hasSaveChanged(before, now)) outbox.emit('change', {});
  interaction.hasLateTargets ||= awaitsTargets(parts);
  if (isStopped(parts)) interaction.closeAll();
}
