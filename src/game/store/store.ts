// The core's one entrance: commands go in, and state and events come out.
import { readChoice } from '../../engine/values.js';
import type { Phrase } from '../../locales/phrase.js';
import type { Save } from '../../storage/save.js';
import { Coach } from '../coach/coach.js';
import { showsFigures } from '../coach/hints.js';
import { updateIndicator } from '../coach/indicator.js';
import { showsTargets } from '../coach/progress.js';
import { Targets } from '../coach/targets.js';
import { Dealer } from '../dealing/dealer.js';
import { kindOf } from '../dealing/kinds.js';
import type { OptionName } from '../host/options.js';
import { byAction, limitOfRedeals, type GapsState } from '../host/public-state.js';
import { continueAfterPause, request, type AskHost } from '../host/requests.js';
import { Rewards } from '../host/rewards.js';
import { applyWrites } from '../host/writes.js';
import { WrittenOptions } from '../host/written-options.js';
import { save } from '../keeping/saves.js';
import { TableKeeper } from '../keeping/table-keeper.js';
import { WayBack } from '../keeping/way-back.js';
import { announcementOf } from '../messages/announcements.js';
import { GameInPlay } from '../play/game-in-play.js';
import { momentOf } from '../play/moment.js';
import { startOfRound } from '../play/rounds.js';
import { currentStats, type Stats } from '../stats/stats.js';
import { carryOut, isAdmitted } from './admission.js';
import { rowOfCommand, type Asker } from './command-table.js';
import { ACTION_NAMES, type Action, type Command } from './commands.js';
import { drawConsequences } from './consequences.js';
import { detailOf, type GameEvent, type Hint } from './events.js';
import { Interaction } from './interaction.js';
import { Outbox } from './outbox.js';
import { settingsOf, type Parts } from './parts.js';
import type { Ports } from './ports.js';
import { stateOf, type State } from './state.js';
import { isStopped, Stops } from './stops.js';

export interface Listener {
  /** After each command, before its events. */
  readonly onState: (state: State) => void;
  readonly onEvent: (event: GameEvent) => void;
  /** Before each action that the player asks for. */
  readonly onRequest: AskHost;
  /** What a screen reader should say. */
  readonly onAnnouncement: (phrases: readonly Phrase[]) => void;
}

/** An `absent` element is in no document, so nothing runs. A `hidden` one is where the player cannot see it. */
export type Presence = 'absent' | 'hidden' | 'shown';

export class Store {
  readonly #parts: Parts;
  readonly #listener: Listener;
  /** There is none until the first game has been opened. */
  #state?: State;
  /** The public state, without its clock, as the host last heard it. */
  #told?: string;
  readonly #word: Ports['word'];
  #presence: Presence = 'absent';

  constructor(ports: Ports, listener: Listener) {
    const outbox: Outbox = new Outbox(
      () => inPlay.sitting && detailOf(inPlay.game, kindOf(this.#parts)),
      listener.onEvent,
    );
    const interaction = new Interaction(listener.onAnnouncement);
    const inPlay = new GameInPlay(ports.storage, outbox, (change) => {
      // A new position ends all that was going on around the old one.
      interaction.startAfresh(inPlay.today);
      this.#parts.stops.release('cancel');
      interaction.announce(announcementOf(this.#parts, change));
    });
    this.#listener = listener;
    this.#word = ports.word;
    this.#parts = {
      outbox,
      interaction,
      inPlay,
      stops: new Stops(),
      options: new WrittenOptions(),
      coach: new Coach(ports.askSolver),
      targets: new Targets(ports, () => this.refresh()),
      dealer: new Dealer(ports, () => this.refresh()),
      rewards: new Rewards(),
      wayBack: new WayBack(),
      tableKeeper: new TableKeeper(),
      download: ports.download,
      share: ports.share,
      later: (change) => this.#run(change),
    };
  }

  /** The state takes in any writes that the host has made before reading it. */
  get state(): State {
    this.settle();
    return this.#state!;
  }

  get publicState(): GapsState {
    return this.#publicStateOf(this.state);
  }

  /** Notes a host's attribute or property, to be read with any others at the next `settle`. */
  write(name: OptionName, value: unknown): void {
    this.#parts.options.write(name, value);
  }

  /** Opens the first game and carries out the host's writes. A listener may write again while it hears of them. */
  settle(): void {
    while (!this.#state || this.#parts.options.hasWrites)
      this.#transact(() => {
        applyWrites(this.#parts, !this.#state);
        continueAfterPause(this.#parts);
      });
  }

  /** Takes all that the player does. A request is put to the host first. Returns whether the command was taken up. */
  send(command: Command): boolean {
    const parts = this.#parts;
    this.settle();
    if (!rowOfCommand(command.type).isRequest || !isAdmitted(parts, command, 'player'))
      return !!this.#carryOut(command, 'player');
    return request(parts, command as Action, this.#listener.onRequest);
  }

  /** Takes an action from a host's own button. An action that needs a choice opens the place where it is made. */
  perform(name: unknown): boolean {
    const type = this.#run(() => readChoice('An action', ACTION_NAMES, name));
    if (type !== 'mode' && type !== 'deal-number' && type !== 'resume') return !!type && this.send({ type });
    return this.state.actions[type] === 'enabled' && this.send({ type: 'menu', choice: type });
  }

  /** Takes the host's methods. Returns whether the command acted. */
  call(command: Command): boolean {
    return !!this.#carryOut(command, 'host');
  }

  hint(): Promise<Hint | null> {
    return (
      (this.#carryOut({ type: 'hint' }, 'host') as Promise<Hint | null> | false) || Promise.resolve(null)
    );
  }

  save(): Save {
    return this.#run(() => save(this.#parts))!;
  }

  stats(): Stats {
    const { inPlay } = this.#parts;
    return this.#run(() => currentStats(inPlay.library.whole, inPlay.today))!;
  }

  setPresence(presence: Presence): void {
    this.#run(() => {
      this.#presence = presence;
      if (presence !== 'absent') return;
      // Leaving the page ends all that was going on, except the player's own pause.
      this.#parts.interaction.startAfresh(this.#parts.inPlay.today);
      this.#parts.stops.hold = undefined;
    });
  }

  /** Takes in the time of day, and what others have stored under the same name. */
  refresh(): void {
    this.#run(() => undefined);
  }

  announceReady(): void {
    const { outbox } = this.#parts;
    this.settle();
    // It changes nothing, so the first paint need not wait for another state and render.
    outbox.holdDuring(() => outbox.emit('ready', {}));
  }

  #carryOut(command: Command, asker: Asker): unknown {
    return this.#run(() => carryOut(this.#parts, command, asker), rowOfCommand(command.type).isSilent);
  }

  #run<T>(change: () => T, isSilent = false): T | undefined {
    this.settle();
    return this.#transact(change, isSilent);
  }

  /** Makes a change, works out what follows from it, and only then tells anybody. */
  #transact<T>(change: () => T, isSilent = false): T | undefined {
    const { outbox, inPlay } = this.#parts;
    return outbox.holdDuring(() => {
      inPlay.sync();
      const before = this.#state && momentOf(inPlay);
      const result = outbox.attempt(change);
      drawConsequences(this.#parts, before, isSilent);
      this.#steerBackgroundWork();
      this.#state = stateOf(this.#parts);
      this.#tellPublicState(this.#state);
      this.#listener.onState(this.#state);
      return result;
    });
  }

  get #isAtTheGame(): boolean {
    const parts = this.#parts;
    return this.#presence === 'shown' && !isStopped(parts) && parts.interaction.overlay?.kind !== 'reviewing';
  }

  #publicStateOf({ game, actions, clock, message, options, activity, screen }: State): GapsState {
    return {
      can: byAction((name) => actions[name] === 'enabled'),
      redealsLeft: limitOfRedeals(game),
      elapsedMs: clock.elapsedMs,
      message: this.#word(message.phrases, options.strings),
      active: this.#parts.inPlay.isUnderWay && this.#isAtTheGame && activity.kind !== 'menu',
      screen,
    };
  }

  #tellPublicState(current: State): void {
    const state = this.#publicStateOf(current);
    const told = JSON.stringify({ ...state, elapsedMs: 0 });
    if (told !== this.#told) this.#parts.outbox.emit('state', { state });
    this.#told = told;
  }

  /** Starts and stops the clock and the searches that nobody waits for, to suit the state. */
  #steerBackgroundWork(): void {
    const parts = this.#parts;
    const { inPlay, dealer } = parts;
    const { game } = inPlay;
    const { deal, mode, cards } = game;
    const present = this.#presence !== 'absent';
    const { overlay } = parts.interaction;
    // Watching somebody else's game stores nothing.
    inPlay.attend(
      this.#isAtTheGame,
      !(present && overlay?.kind === 'reviewing' && overlay.review.foreignGame),
    );
    dealer.startGrading(
      present && showsFigures(parts) && !cards && mode !== 'puzzle' ? { deal, mode } : undefined,
    );
    parts.targets.prepare(present && showsTargets(parts) ? game : undefined, startOfRound(game.moves));
    dealer.prepare(
      present && mode !== 'puzzle' ? { mode, difficulty: settingsOf(parts).difficulty } : undefined,
    );
    if (present) void updateIndicator(parts);
  }
}
