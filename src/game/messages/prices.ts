// What a button says beforehand about what it will cost the player.
import type { StringKey } from '../../locales/en.js';
import { rowOfCommand } from '../store/command-table.js';
import type { Command } from '../store/commands.js';
import type { State } from '../store/state.js';

export function priceOf({ game }: Pick<State, 'game'>, command: Command): StringKey | undefined {
  const { countsAsHint } = rowOfCommand(command.type);
  if (!countsAsHint || game.status === 'won') return undefined;
  return countsAsHint === 'at-once' ? 'countsAsHint' : 'countsIfPlayedOn';
}
