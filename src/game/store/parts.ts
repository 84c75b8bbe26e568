import { DEFAULT_SETTINGS, settingsIn, type Settings } from '../../storage/settings.js';
import type { Coach } from '../coach/coach.js';
import type { Targets } from '../coach/targets.js';
import type { Dealer } from '../dealing/dealer.js';
import type { Rewards } from '../host/rewards.js';
import type { WrittenOptions } from '../host/written-options.js';
import type { TableKeeper } from '../keeping/table-keeper.js';
import type { WayBack } from '../keeping/way-back.js';
import type { GameInPlay } from '../play/game-in-play.js';
import type { Interaction } from './interaction.js';
import type { Outbox } from './outbox.js';
import type { Ports } from './ports.js';
import type { Stops } from './stops.js';

/** What a store is made of. The functions that carry out commands each pick the parts that they use. */
export interface Parts {
  readonly options: WrittenOptions;
  readonly inPlay: GameInPlay;
  readonly interaction: Interaction;
  readonly stops: Stops;
  readonly coach: Coach;
  readonly targets: Targets;
  readonly dealer: Dealer;
  readonly rewards: Rewards;
  readonly outbox: Outbox;
  readonly wayBack: WayBack;
  readonly tableKeeper: TableKeeper;
  readonly download: Ports['download'];
  readonly share: Ports['share'];
  /** Runs a change in a transaction of its own. It is for answers that come after their command has ended. */
  readonly later: <T>(change: () => T) => T | undefined;
}

/** The settings are read many times in each command, and seldom change. They are kept by the host's options. */
const knownSettings = new WeakMap<object, { readonly choices: object; readonly settings: Settings }>();

/** Each setting is the host's if it has set one, else the player's choice, else the host's default or ours. */
export function settingsOf({ options, inPlay }: Pick<Parts, 'options' | 'inPlay'>): Readonly<Settings> {
  const { choices } = inPlay.library.recent;
  const known = knownSettings.get(options.values);
  if (known?.choices === choices) return known.settings;
  const settings = {
    ...DEFAULT_SETTINGS,
    ...options.values.defaults,
    ...settingsIn(choices),
    ...options.settings,
  };
  knownSettings.set(options.values, { choices, settings });
  return settings;
}
