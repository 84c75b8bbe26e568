// Hands each gesture and call to the function that carries it out.
import { copyForeign } from '../../engine/errors.js';
import { newDeal, replayDeal } from '../dealing/deals.js';
import { release } from '../host/requests.js';
import { importFile, restore, save, toggleRemoved } from '../keeping/saves.js';
import { choose } from '../menu/settings.js';
import { finish, play, redeal, redo, undo } from '../play/moves.js';
import { dismissChoice, drop, tap } from '../play/taps.js';
import { seekInReview } from '../review/reviews.js';
import type { Call, Gesture } from './commands.js';
import type { Parts } from './parts.js';

function cancel(parts: Parts): void {
  const { interaction } = parts;
  const { kind } = interaction.activity;
  if (kind === 'playing') interaction.resultClosed = true;
  if (kind === 'menu') interaction.end(kind);
  if (kind === 'choosing') dismissChoice(parts);
  if (kind === 'thinking' || kind === 'reviewing') interaction.reset();
}

export function dispatchGesture(parts: Parts, command: Gesture): unknown {
  if (parts.interaction.isStopped) {
    const mayRelease = !parts.options.values.paused && (command.type === 'cancel' || command.type === 'tap');
    return mayRelease && release(parts, command.type);
  }
  switch (command.type) {
    case 'tap':
      return tap(parts, command.index);
    case 'drop':
      return drop(parts, command.from, command.to);
    case 'finish':
      return finish(parts);
    case 'cancel':
      return cancel(parts);
    case 'menu': {
      const { choice } = command;
      return parts.interaction.enter({ kind: 'menu', page: choice === 'mode' ? choice : 'game', choice });
    }
    case 'calendar':
      return parts.interaction.enter({ kind: 'menu', page: 'daily' });
    case 'set':
      return choose(parts, command.name, command.value);
    case 'toggle-removed':
      return toggleRemoved(parts, command.branch);
    case 'export':
      return parts.download(JSON.stringify(save(parts)));
    case 'import':
      return importFile(parts, command.text);
    case 'seek':
      return seekInReview(parts, command.at, command.running);
  }
}

/** Returns whether it acted. A pause stops moves, but the host may still change the game. */
export function dispatchCall(parts: Parts, call: Call): boolean {
  const paused = parts.interaction.activity.kind === 'paused';
  switch (call.type) {
    case 'play':
      return !paused && play(parts, call.move);
    case 'undo':
      return !paused && undo(parts);
    case 'redo':
      return !paused && redo(parts);
    case 'redeal':
      return !paused && redeal(parts);
    case 'replay':
      replayDeal(parts);
      return true;
    case 'new-deal':
      newDeal(parts, call.deal);
      return true;
    case 'restore': {
      const { saved } = call;
      return restore(parts, typeof saved === 'object' ? copyForeign(() => JSON.stringify(saved)) : saved);
    }
  }
}
