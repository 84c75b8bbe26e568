// Stand-ins for the portals' kits, written from their docs. Each notes as a fault any call that its kit does not allow.
import * as portals from '/dist/portals.js';

/** `advertisement` is the one that has been asked for. The test calls its `start`, and then its `end`. */
function standIn(game) {
  const kit = {
    calls: [],
    faults: [],
    isLoaded: false,
    isPlaying: false,
    hasPlayed: false,
    advertisement: undefined,
    check(call, isAllowed) {
      kit.calls.push(call);
      if (!isAllowed || kit.advertisement) kit.faults.push(kit.calls.join(' '));
    },
    setPlaying(isPlaying) {
      kit.check(isPlaying ? 'start' : 'stop', kit.isLoaded && isPlaying !== kit.isPlaying);
      kit.isPlaying = isPlaying;
      kit.hasPlayed ||= isPlaying;
    },
    advertise(type, onStart, onEnd) {
      kit.check(type, kit.isLoaded && !kit.isPlaying && !game.state.active);
      kit.advertisement = {
        start() {
          onStart();
          if (!['held', 'paused'].includes(game.state.screen)) kit.faults.push('The game is not covered.');
        },
        end(isWatched = true) {
          kit.advertisement = undefined;
          onEnd(isWatched);
        },
      };
    },
  };
  return kit;
}

function poki(game) {
  const kit = standIn(game);
  let isStarted = false;
  const breakOf = (type) => (onStart) => new Promise((resolve) => kit.advertise(type, onStart, resolve));
  const sdk = {
    async init() {
      kit.check('init', !kit.calls.length);
      await Promise.resolve();
      isStarted = true;
    },
    gameLoadingFinished() {
      kit.check('loaded', isStarted && !kit.isLoaded);
      kit.isLoaded = true;
    },
    gameplayStart: () => kit.setPlaying(true),
    gameplayStop: () => kit.setPlaying(false),
    commercialBreak: breakOf('break'),
    rewardedBreak: breakOf('reward'),
    getLanguage: () => kit.language,
  };
  return Object.assign(kit, { sdk, connect: portals.connectPoki });
}

function crazyGames(game) {
  const kit = standIn(game);
  let isStarted = false;
  const sdk = {
    environment: 'crazygames',
    async init() {
      kit.check('init', !kit.calls.length);
      await Promise.resolve();
      isStarted = true;
    },
    get user() {
      return { systemInfo: { locale: kit.language } };
    },
    game: {
      settings: { muteAudio: false },
      loadingStart: () => kit.check('loading', isStarted && !kit.isLoaded),
      loadingStop() {
        kit.check('loaded', kit.calls.at(-1) === 'loading');
        kit.isLoaded = true;
      },
      gameplayStart: () => kit.setPlaying(true),
      gameplayStop: () => kit.setPlaying(false),
      addSettingsChangeListener: (listener) => (kit.onSettings = listener),
      removeSettingsChangeListener: () => (kit.onSettings = undefined),
    },
    ad: {
      requestAd(type, { adStarted, adFinished, adError }) {
        if (type === 'midgame' && !kit.hasPlayed)
          kit.faults.push('A break came with no play since the last.');
        kit.hasPlayed = false;
        const onEnd = (isWatched) => (isWatched ? adFinished() : adError({ code: 'unfilled' }));
        kit.advertise({ midgame: 'break', rewarded: 'reward' }[type], adStarted, onEnd);
      },
    },
  };
  return Object.assign(kit, { sdk, connect: portals.connectCrazyGames });
}

function google(game) {
  const kit = Object.assign(standIn(game), { hasRewards: true });
  let offered;
  const sdk = {
    adConfig({ sound, preloadAdBreaks }) {
      if (preloadAdBreaks) kit.check('loaded', !kit.isLoaded);
      kit.isLoaded = true;
      kit.sound = sound ?? kit.sound;
    },
    adBreak(placement) {
      const { type, beforeAd, afterAd, adBreakDone, beforeReward, adViewed, adDismissed } = placement;
      offered = placement;
      const show = (name, onEnd) =>
        kit.advertise(name, beforeAd, (isWatched) => {
          onEnd?.(isWatched);
          afterAd();
          adBreakDone({});
        });
      if (type === 'next') return show('break');
      if (!kit.hasRewards) return adBreakDone({ breakStatus: 'noAdPreloaded' });
      beforeReward(() => {
        if (offered !== placement) kit.faults.push('The offer was over.');
        offered = undefined;
        show('reward', (isWatched) => (isWatched ? adViewed() : adDismissed()));
      });
    },
  };
  return Object.assign(kit, { sdk, connect: portals.connectGoogleAds });
}

export const STAND_INS = { Poki: poki, CrazyGames: crazyGames, Google: google };
