// Decides from a command's row whether the command may go ahead, and carries it out.
import { rowOfCommand, type Asker } from './command-table.js';
import type { ActionName, Command, CommandName } from './commands.js';
import type { Parts } from './parts.js';
import { stopsOf } from './stops.js';

/** An `absent` command has no button, key or entry on this page. A `disabled` one is not possible at the moment. */
export type Availability = 'absent' | 'disabled' | 'enabled';

const isRefusedByStop = (parts: Parts, name: CommandName, asker: Asker): boolean =>
  stopsOf(parts).some((stop) => rowOfCommand(name).askers[asker]?.includes(stop));

export function availabilityOf(parts: Parts, name: CommandName, asker: Asker): Availability {
  const { askers, exists, can } = rowOfCommand(name);
  const isTakenAway = asker === 'player' && parts.options.values.disable?.includes(name as ActionName);
  if (!askers[asker] || isTakenAway || (exists && !exists(parts))) return 'absent';
  return isRefusedByStop(parts, name, asker) || (can && !can(parts)) ? 'disabled' : 'enabled';
}

export function isAdmitted(parts: Parts, command: Command, asker: Asker): boolean {
  const { accepts } = rowOfCommand(command.type);
  return availabilityOf(parts, command.type, asker) === 'enabled' && (!accepts || accepts(command, parts));
}

/** Gives the command's outcome, or `false` if it is refused. The player may then be told why. */
export function carryOut(parts: Parts, command: Command, asker: Asker): unknown {
  const { type } = command;
  const { isRequest, keepsMenu, explain, run } = rowOfCommand(type);
  if (!isAdmitted(parts, command, asker)) {
    if (availabilityOf(parts, type, asker) !== 'absent' && !isRefusedByStop(parts, type, asker))
      explain?.(parts);
    return false;
  }
  if (asker === 'player' && isRequest && !keepsMenu) parts.interaction.close('menu');
  return run(parts, command) ?? true;
}
