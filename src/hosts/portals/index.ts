// The `gaps-solitaire/portals` entry: one function for each portal's kit. It does not hold the element.
export { connectCrazyGames, type CrazyGamesSdk } from './crazy-games.js';
export { connectGoogleAds, type GoogleAds } from './google-ads.js';
export type { PortalOptions } from './kit.js';
export { connectPoki, type PokiSdk } from './poki.js';
