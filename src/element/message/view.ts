import { html, nothing, type TemplateResult } from 'lit';
import { nextTargetOf } from '../../game/coach/progress.js';
import { isAction } from '../../game/store/commands.js';
import type { Offer } from '../../game/messages/offers.js';
import { buttonView, once } from '../controls/buttons.js';
import { names } from '../controls/names.js';
import { priceText } from '../controls/price.js';
import { text, textsView } from '../controls/text.js';
import { meterView } from '../meter/view.js';
import type { View } from '../view.js';

/** A longer message is set smaller, because its box must not grow. */
const LONG_CHARACTERS = 80;
const TIGHT_CHARACTERS = 135;

export function offerView(view: View, { label, values, command }: Offer, isMain: boolean): TemplateResult {
  return buttonView(
    view.words.word(label, values),
    once(() => view.send(command)),
    isAction(command) ? command.type : undefined,
    isMain,
    priceText(view, command),
  );
}

/** The next target has the line whenever no button needs the room. */
function progressView({ state, words }: View, isBesideText: boolean): unknown {
  const { progress, activity, game } = state;
  if (!progress || game.status !== 'playing' || (activity.kind !== 'playing' && activity.kind !== 'menu'))
    return nothing;
  const { key, values } = nextTargetOf(progress);
  return html`<div class="progress">
    ${meterView(words, progress)}<span ?hidden=${isBesideText} ${text(words.word(key, values))}></span>
  </div>`;
}

/** While a result is on show, its card has the offers. */
export function messageView(view: View): TemplateResult {
  const { state, words } = view;
  const offers = state.result ? [] : state.message.offers;
  const texts = words.wordAll(state.message.phrases);
  const length = texts.reduce((sum, { text }) => sum + text.length, 0);
  const [long, tight] = [length > LONG_CHARACTERS, length > TIGHT_CHARACTERS];
  return html`<div
    class="message ${state.game.status} ${names({ long, tight, crowded: offers.length > 1, plain: !offers.length })}"
    part="message"
  >
    <p dir="auto" ?hidden=${!length}>${textsView(texts)}</p>
    <div class="offers" ?hidden=${!offers.length}>
      ${offers.map((offer, index) => offerView(view, offer, index === 0 && !offer.minor))}
    </div>
    ${offers.length || long ? nothing : progressView(view, length > 0)}
  </div>`;
}
