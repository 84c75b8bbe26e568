// The way of an action that the player has asked for: to the host, perhaps into a hold, and then ahead or not.
import { dateOf } from '../../engine/dates.js';
import { readDeal } from '../../engine/values.js';
import { phrase } from '../../locales/phrase.js';
import { think } from '../coach/thinking.js';
import { kindOf } from '../dealing/kinds.js';
import { carryOut } from '../store/admission.js';
import { rowOfCommand } from '../store/command-table.js';
import type { Action, ActionName } from '../store/commands.js';
import { detailOf, type RequestDetail } from '../store/events.js';
import type { Parts } from '../store/parts.js';

/** Whether the action may go ahead. A function holds the game, and is called for the answer once the host knows of that. */
export type AskHost = (detail: RequestDetail) => boolean | (() => Promise<boolean>);

/** The rewarded actions that have not been paid for in this position. */
export const unearnedOf = ({ options, rewards, inPlay }: Parts): ActionName[] =>
  options.values.rewarded?.filter((name) => !rewards.isEarned(name, inPlay.game)) ?? [];

function choiceIn({ inPlay }: Parts, action: Action): Pick<RequestDetail, 'choice'> {
  if (action.type === 'mode') return { choice: action.mode };
  if (action.type === 'deal-number') return { choice: readDeal(action.text) };
  return action.type === 'daily' ? { choice: dateOf(action.day ?? inPlay.today) } : {};
}

/** The action goes ahead at once, or as soon as the host's pause is over. */
function grant(parts: Parts, action: Action): void {
  const { stops, options } = parts;
  stops.hold = options.values.paused ? { action, since: performance.now(), isGranted: true } : undefined;
  if (!stops.hold) carryOut(parts, action, 'player');
}

function putToHost(parts: Parts, action: Action, askHost: AskHost): boolean {
  const { inPlay, interaction, outbox, rewards, stops, later } = parts;
  const { game } = inPlay;
  const isRewarded = unearnedOf(parts).includes(action.type);
  const answer = askHost({
    ...detailOf(game, kindOf(parts)),
    action: action.type,
    ...choiceIn(parts, action),
  });
  if (!answer) return false;
  if (answer === true) {
    if (isRewarded) rewards.earn(action.type, game);
    later(() => grant(parts, action));
    return true;
  }

  const hold = { action, since: performance.now(), isGranted: false };
  function release(isGranted: boolean): void {
    // A reward stays earned even if the player has stopped waiting for it.
    if (isGranted && isRewarded) rewards.earn(action.type, game);
    if (stops.hold !== hold) return;
    if (isGranted) return grant(parts, action);
    stops.hold = undefined;
    if (isRewarded) interaction.tell(phrase('noReward'));
  }
  later(() => (stops.hold = hold));
  outbox.afterEvents(() => {
    if (stops.hold === hold) void answer().then((isGranted) => later(() => release(isGranted)));
  });
  return true;
}

/** Returns whether the action was taken up. The host hears of a rewarded one only when there is something new to give. */
export function request(parts: Parts, action: Action, askHost: AskHost): boolean {
  const { options, outbox, interaction, later } = parts;
  const { hasGift } = rowOfCommand(action.type);
  const isRewarded = options.values.rewarded?.includes(action.type);
  if (isRewarded && !unearnedOf(parts).includes(action.type))
    return !!later(() => carryOut(parts, action, 'player'));
  if (!isRewarded || !hasGift) return putToHost(parts, action, askHost);
  later(() => {
    interaction.close('menu');
    void think(
      parts,
      (signal) => hasGift(parts, action, signal),
      // With nothing to give, the action only says so, and that is free.
      (isWorthIt) =>
        isWorthIt
          ? outbox.afterEvents(() => putToHost(parts, action, askHost))
          : carryOut(parts, action, 'player'),
    );
  });
  return true;
}

/** Carries out an action that was granted during the host's pause, if that pause has ended. */
export function continueAfterPause(parts: Parts): void {
  const { hold } = parts.stops;
  if (hold?.isGranted && !parts.options.values.paused) grant(parts, hold.action);
}
