import type { GapsSolitaire } from '../../element/gaps-solitaire.js';
import { Connection } from './connection.js';
import { NO_KIT, type Kit, type PortalOptions } from './kit.js';

/** The part of `PokiSDK` that the game uses. */
export interface PokiSdk {
  init(): Promise<unknown>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart?: () => void): Promise<unknown>;
  rewardedBreak(onStart?: () => void): Promise<boolean>;
  getLanguage?(): string;
}

const kitOf = (sdk: PokiSdk): Kit => ({
  patienceMs: 5000,
  // Poki asks for the game to go on as usual even if its start fails.
  start: () =>
    sdk.init().then(
      () => true,
      () => true,
    ),
  loaded: () => sdk.gameLoadingFinished(),
  playStarted: () => sdk.gameplayStart(),
  playStopped: () => sdk.gameplayStop(),
  language: () => sdk.getLanguage?.(),
  advertise: async (isRewarded, _, onStart) =>
    !!(await (isRewarded ? sdk.rewardedBreak(onStart) : sdk.commercialBreak(onStart))),
});

/** Connects the game to `PokiSDK`, which is `undefined` if its script was blocked. Returns the function that disconnects it. */
export const connectPoki = (
  game: GapsSolitaire,
  sdk: PokiSdk | undefined,
  options?: PortalOptions,
): (() => void) => new Connection(game, sdk ? kitOf(sdk) : NO_KIT, options).disconnect;
