// Every text that a player sees or hears. The keys are public: hosts override them through `strings`.

/** Text with `{name}` placeholders, or such texts by the plural category of `{count}`. */
export type Text = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export const STRINGS = {
  title: 'Gaps solitaire',

  card: '{rank} of {suit}',
  rankJ: 'Jack',
  rankQ: 'Queen',
  rankK: 'King',
  indexJ: 'J',
  indexQ: 'Q',
  indexK: 'K',
  suitC: 'Clubs',
  suitD: 'Diamonds',
  suitH: 'Hearts',
  suitS: 'Spades',

  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  redeal: 'Redeal',
  replayDeal: 'Replay deal',
  newDeal: 'New deal',
  menu: 'Menu',
  close: 'Close',
  cancel: 'Cancel',
  redealNow: 'Deal again',
  tryAgain: 'Try again',
  playAgain: 'Next game',
  redealsLeft: { one: '{count} redeal left', other: '{count} redeals left' },
  redealsUnlimited: 'No limit on redeals',

  deal: 'Deal',
  custom: 'Custom',
  round: 'Round',
  home: 'Home',
  moves: 'Moves',
  time: 'Time',

  place: 'row {row}, column {column}',
  cellCard: '{card}, cannot move, {place}',
  cellMovable: '{card}, can move, {place}',
  cellHome: '{card}, home, {place}',
  cellHomeMovable: '{card}, home, can move, {place}',
  cellGap: 'Gap, wants {card}, {place}',
  cellDead: 'Dead gap, {place}',
  cellChoice: '{cell}, choose this',
  cellHint: '{cell}, hinted',
  anyTwo: 'any Two',

  dealt: 'Deal {deal}, {mode}.',
  moved: '{card} to {place}. {count} home.',
  redealt: 'Redealt. Round {round}.',
  undone: 'Took back {card}.',
  undoneRedeal: 'Took back the redeal.',
  chooseTwo: 'Choose a Two for this gap.',
  chooseGap: 'Choose a gap for the {card}.',
  cancelled: 'Cancelled.',
  mustFollow: 'The {card} needs a gap after the {leader}.',
  mustLead: 'A Two needs a gap at the start of a {line}.',
  isHome: 'The {card} is home.',
  isDead: 'Nothing can follow a King or a gap.',
  notStuck: 'You can redeal when no card can move.',
  noRedeals: 'No redeal is left.',
  full: 'This game has reached its limit of moves.',
  stuck: 'No card can move. Redeal to go on.',
  lost: 'Lost: no move or redeal is left. {count} of 48 home.',
  won: { one: 'You won in {count} move and {time}!', other: 'You won in {count} moves and {time}!' },
  paused: 'Paused',

  thinking: 'Thinking…',
  hintMove: 'Move the {card}.',
  hintTwo: 'Move the {card} to {place}.',
  hintRedeal: 'Redeal.',
  hintWinnable: 'This wins.',
  hintUnwinnable: 'No win exists from here.',
  hintUnknown: 'The search for a win ran out of time.',

  game: 'Game',
  mode: 'Mode',
  dealNumber: 'Deal number',
  play: 'Play',
  badDeal: 'Type a number from 1 to 999999.',
  modeClassic: 'Classic',
  modeRelaxed: 'Relaxed',
  modeAnchored: 'Anchored',
  modeAddiction: 'Addiction',
  modeOneDeal: 'One deal',

  help: 'How to play',
  lineRow: 'row',
  lineColumn: 'column',
  helpGoal:
    'Build each {line} in one suit, from Two to King. Cards in such a run are home, and edged in gold.',
  helpGap: 'A gap takes the next card in the suit of the card before it. After a King or a gap it is dead.',
  helpTwo: 'A gap at the start of a {line} takes any Two, even from another {line}’s start.',
  helpTwoAnchored: 'A gap at the start of a {line} takes any Two, which then stays there.',
  helpNoRedeal: 'There is no redeal.',
  helpRedealStuck: 'When no card can move you may redeal, {count} times in all.',
  helpRedealEarly: 'You may redeal at any time, {count} times in all.',
  helpRedealUnlimited: 'When no card can move you may redeal, as often as you need.',
  helpKeeps: 'A redeal keeps the cards that are home, and leaves a gap after each run.',
  helpKeepsAces: 'A redeal keeps the cards that are home; the gaps fall at random.',
  helpControls:
    'Tap a gap, tap a card, or drag. Keys: arrows, Enter to play, U undo, Y redo, H hint, R redeal, N new deal.',
} satisfies Record<string, Text>;

export type StringKey = keyof typeof STRINGS;

/** What `strings` takes. `rank2` to `rankT` name the number cards, which are digits otherwise. */
export type Strings = { readonly [Key in StringKey | `rank${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 'T'}`]?: Text };
