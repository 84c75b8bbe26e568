// Carries out what the host and the player have set.
import { isSameSetup, newGame, setupOf } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import type { Settings } from '../../storage/settings.js';
import { inMode, type Wanted, type WantedDeal } from '../dealing/daily.js';
import { freshDeal, openGame, replayDeal, type DealParts } from '../dealing/deals.js';
import { modeForLayout } from '../dealing/layouts.js';
import type { OptionName } from '../host/host-options.js';
import { lastInPlay, latestWith, toResume } from '../keeping/unfinished.js';
import { asLeft } from '../keeping/way-back.js';
import { settingsOf } from '../store/parts.js';
import { GUIDED_GAME, guideOf } from '../teaching/guide.js';

const SETUP_NAMES = ['deal', 'mode', 'cards'] as const;

/** Hints and reviews are given under these terms, and end when they change. */
function termsOf(parts: DealParts): string {
  const { paused, noControls } = parts.options.values;
  return [!!paused, !!noControls, settingsOf(parts).hints].join();
}

function canonical(deal: WantedDeal, mode: Mode, cards?: string): Wanted {
  const wanted = inMode(deal, mode);
  return { ...wanted, ...setupOf(newGame({ ...wanted, cards })) };
}

/** The attributes decide. Where they are silent, the last unfinished game does. */
function startUp(parts: DealParts): void {
  const { options, inPlay, wayBack } = parts;
  const { deal, cards, mode } = options.values;
  const { library } = inPlay;
  const usual = cards ? modeForLayout(cards, settingsOf(parts).mode) : settingsOf(parts).mode;
  const last = lastInPlay(library);
  const resumed = (deal ?? cards) ? undefined : toResume(library, mode);
  if (resumed) inPlay.resume(inPlay.sittingAt(resumed));
  else inPlay.open(canonical(deal ?? (cards ? 1 : freshDeal(parts, usual)), usual, cards));
  const isPassedOver = last && (deal ?? cards) && last.id !== inPlay.sitting.facts.id;
  wayBack.offer(isPassedOver ? asLeft(inPlay.sittingAt(last)) : undefined);
}

/** What was written replaces that part of the game in play. */
function writtenSetup(parts: DealParts, written: ReadonlySet<OptionName>): Wanted {
  const { values } = parts.options;
  const { game, facts } = parts.inPlay.sitting;
  const hostLayout = values.cards && canonical(1, modeForLayout(values.cards, game.mode), values.cards).cards;
  const isHostLayout = written.has('cards') || hostLayout === game.cards;
  // The host's own text may name Aces that the game's has lost.
  const cards = isHostLayout ? values.cards : game.cards;
  const wantedMode = written.has('mode') ? settingsOf(parts).mode : game.mode;
  const mode = cards && !values.mode ? modeForLayout(cards, wantedMode) : wantedMode;
  const isNewLayout = written.has('cards') && cards && hostLayout !== game.cards;
  const sameDeal = facts.day === undefined ? game.deal : { day: facts.day };
  const deal = written.has('deal') || isNewLayout ? (values.deal ?? (cards ? 1 : sameDeal)) : sameDeal;
  return canonical(deal, mode, cards);
}

function changeSetup(parts: DealParts, written: ReadonlySet<OptionName>): void {
  const { game } = parts.inPlay;
  const setup = writtenSetup(parts, written);
  if (isSameSetup(setup, game) && game.status === 'won') return;
  // The host did not slip, so there is only a way back to a game that has been begun.
  const left = openGame(parts, setup);
  if (left && !left.sitting.unfinished) parts.wayBack.offer(undefined);
}

/**
 * From no storage to some is consent, which must not cost the game in play. Returns whether that game stays: one
 * that has not begun gives way to a stored one.
 */
function startStoring({ options, inPlay }: DealParts): boolean {
  const { deal, cards, mode, storage = '' } = options.values;
  inPlay.carryOverTo(storage);
  const { library, sitting } = inPlay;
  const stored = (deal ?? cards) ? latestWith(library, sitting.game) : toResume(library, mode);
  return sitting.started || !stored || stored.id === sitting.facts.id;
}

/** Reads the host's waiting writes. The `first` call opens the first game. */
export function applyWrites(parts: DealParts, first: boolean): void {
  const { options, interaction, outbox } = parts;
  const terms = first ? undefined : termsOf(parts);
  const { before, accepted, refused } = options.readWrites(outbox);
  const { storage, noControls } = options.values;
  const isAboutSetup = (names: ReadonlySet<OptionName>): boolean =>
    SETUP_NAMES.some((name) => names.has(name));
  let keepsGame = !first && storage === before.storage;
  if (!keepsGame && before.storage === 'none') keepsGame = startStoring(parts);
  else if (!keepsGame) parts.inPlay.useStorage(storage ?? '');
  if (!keepsGame) startUp(parts);
  else if (isAboutSetup(accepted) && !isAboutSetup(refused))
    outbox.attempt(() => changeSetup(parts, accepted));

  if (terms && terms !== termsOf(parts)) interaction.reset();
  if (noControls && !before.noControls) interaction.end('menu');
}

/** The player's choice, which holds until the host writes that attribute again. */
export function choose<Name extends keyof Settings>(
  parts: DealParts,
  name: Name,
  value: Settings[Name],
): void {
  const terms = termsOf(parts);
  parts.options.release(name);
  parts.inPlay.library.choose(name, value);
  parts.outbox.emit('change', {});
  if (terms !== termsOf(parts)) parts.interaction.reset();
}

export function chooseMode(parts: DealParts, mode: Mode): void {
  choose(parts, 'mode', mode);
  // The number in play has not been vetted for another mode.
  const left = mode !== parts.inPlay.game.mode && openGame(parts, { deal: freshDeal(parts, mode), mode });
  if (left) parts.wayBack.offer({ ...left, byMode: true });
}

export function startGuide(parts: DealParts): void {
  choose(parts, 'guided', true);
  const left = openGame(parts, GUIDED_GAME);
  if (parts.inPlay.game.moves.length) replayDeal(parts);
  if (!parts.inPlay.sitting.facts.hints) parts.inPlay.countHelp();
  parts.wayBack.offer(left?.sitting.unfinished ? left : undefined);
  parts.interaction.announce(guideOf(parts)!.phrases);
}
