// Carries out what the host has written to attributes and properties.
import { isSameSetup, newGame, setupOf } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import { phrase } from '../../locales/phrase.js';
import { Calendar } from '../dealing/calendar.js';
import { inMode, type Wanted, type WantedDeal } from '../dealing/daily.js';
import { freshDeal, type DealParts } from '../dealing/deals.js';
import { fits, modeForLayout } from '../dealing/layouts.js';
import { openGame } from '../dealing/opening.js';
import { latestWith, toResume } from '../keeping/unfinished.js';
import { termsOf } from '../menu/choices.js';
import { settingsOf } from '../store/parts.js';
import { dealtModeFor, hasDeal, listedModes, modeForDeal, offersPuzzles } from './offered-modes.js';
import type { OptionName } from './options.js';

function canonical(deal: WantedDeal, mode: Mode, cards?: string): Wanted {
  const wanted = inMode(deal, mode);
  return { ...wanted, ...setupOf(newGame({ ...wanted, cards })) };
}

/** A page that names a deal but no mode, or that offers no puzzles, does not open in a player's choice of them. */
function modeAtStartUp(parts: DealParts): Mode {
  const { deal, cards, mode: hostMode } = parts.options.values;
  const [chosen, listed] = [settingsOf(parts).mode, listedModes(parts)];
  const mode = listed.includes(chosen) ? chosen : listed[0];
  const usual = hostMode ?? ((deal ?? cards) || !offersPuzzles(parts) ? dealtModeFor(parts, mode) : mode);
  return cards ? modeForLayout(cards, usual) : usual;
}

/** The attributes decide which game a visit opens. Where they are silent, it is the last unfinished one. */
function startUp(parts: DealParts): void {
  const { options, inPlay, outbox } = parts;
  const { deal, cards, challenge, mode: hostMode } = options.values;
  const mode = modeAtStartUp(parts);
  const namedDeal = (deal ?? cards) ? outbox.attempt(() => canonical(deal ?? 1, mode, cards)) : undefined;
  const named = challenge ? setupOf(challenge.game) : namedDeal;
  const resumed = named ? undefined : toResume(inPlay.library, hostMode, offersPuzzles(parts));
  inPlay.leave();
  if (resumed) openGame(parts, inPlay.sittingAt(resumed), 'brought');
  else if (named) openGame(parts, named, 'host');
  else openGame(parts, canonical(freshDeal(parts, mode), mode), 'brought');
}

/** What was written replaces that part of the game in play. */
function writtenSetup(parts: DealParts, written: ReadonlySet<OptionName>): Wanted {
  const { values } = parts.options;
  const { game, facts } = parts.inPlay.sitting;
  const hostLayout = values.cards && canonical(1, modeForLayout(values.cards, game.mode), values.cards).cards;
  const isHostLayout = written.has('cards') || hostLayout === game.cards;
  const wantedMode = written.has('mode') ? settingsOf(parts).mode : game.mode;
  // The host's own text is used, because it may name Aces that the game's copy has turned into gaps.
  const layout = isHostLayout ? values.cards : game.cards;
  // A change of mode to or from the puzzles leaves behind a layout or a number that the new mode cannot take.
  const crossesPuzzles = (wantedMode === 'puzzle') !== (game.mode === 'puzzle');
  const cards = crossesPuzzles && !written.has('cards') && !fits(layout, wantedMode) ? undefined : layout;
  const isNewLayout = written.has('cards') && cards && hostLayout !== game.cards;
  const preferredMode = isNewLayout ? dealtModeFor(parts, wantedMode) : wantedMode;
  const mode = cards && !values.mode ? modeForLayout(cards, preferredMode) : wantedMode;
  const sameDeal = facts.day === undefined ? game.deal : { day: facts.day };
  const namedDeal = written.has('deal') || isNewLayout ? (values.deal ?? (cards ? 1 : undefined)) : undefined;
  if (cards) return canonical(namedDeal ?? sameDeal, mode, cards);
  if (namedDeal) return canonical(namedDeal, modeForDeal(parts, mode, namedDeal));
  return canonical(hasDeal(mode, sameDeal) ? sameDeal : freshDeal(parts, mode), mode);
}

function changeSetup(parts: DealParts, written: ReadonlySet<OptionName>): void {
  const { game } = parts.inPlay;
  const setup = writtenSetup(parts, written);
  if (!isSameSetup(setup, game) || game.status !== 'won') openGame(parts, setup, 'host');
}

/**
 * A host goes from `storage="none"` to a name when the player consents, and that must not cost the game in play.
 * Returns whether that game stays. It gives way to a stored game only if no move has been made in it.
 */
function startStoring(parts: DealParts): boolean {
  const { options, inPlay } = parts;
  const { deal, cards, challenge, mode, storage = '' } = options.values;
  inPlay.carryOverTo(storage);
  const { library, sitting } = inPlay;
  const stored =
    (deal ?? cards ?? challenge)
      ? latestWith(library, sitting.game)
      : toResume(library, mode, offersPuzzles(parts));
  return sitting.started || !stored || stored.id === sitting.facts.id;
}

/** Reads the host's waiting writes. The `first` call opens the first game. */
export function applyWrites(parts: DealParts, first: boolean): void {
  const { options, interaction, outbox } = parts;
  const terms = first ? undefined : termsOf(parts);
  const { before, challenge, hasBadChallenge, setup } = options.readWrites(outbox);
  const { storage, noControls, timeZone } = options.values;
  if (timeZone !== before.timeZone) parts.inPlay.calendar = new Calendar(timeZone);
  let keepsGame = !first && storage === before.storage;
  if (!keepsGame && before.storage === 'none') keepsGame = startStoring(parts);
  else if (!keepsGame) parts.inPlay.useStorage(storage ?? '');
  if (!keepsGame) startUp(parts);
  else if (challenge) openGame(parts, setupOf(challenge.game), 'host');
  else if (setup.size) outbox.attempt(() => changeSetup(parts, setup));

  if (terms && terms !== termsOf(parts)) interaction.reset();
  if (hasBadChallenge) interaction.tell(phrase('challengeDamaged'));
  if (noControls && !before.noControls) interaction.close('menu');
}
