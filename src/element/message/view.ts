import { html, type TemplateResult } from 'lit';
import { isAction } from '../../game/store/commands.js';
import type { Offer } from '../../game/messages/offers.js';
import { buttonView, once } from '../controls/buttons.js';
import { names } from '../controls/names.js';
import { priceText } from '../controls/price.js';
import { textsView } from '../controls/text.js';
import type { View } from '../view.js';

/** A longer message is set smaller, because its box must not grow. */
const LONG_CHARACTERS = 80;
const TIGHT_CHARACTERS = 135;

export const offersView = (view: View, offers: readonly Offer[]): TemplateResult =>
  html`<div class="offers" ?hidden=${!offers.length}>
    ${offers.map(({ label, values, command, minor }, index) =>
      buttonView(
        view.words.word(label, values),
        once(() => view.send(command)),
        isAction(command) ? command.type : undefined,
        index === 0 && !minor,
        priceText(view, command),
      ),
    )}
  </div>`;

export function messageView(view: View): TemplateResult {
  const { state, words } = view;
  const { phrases, offers } = state.message;
  const texts = words.wordAll(phrases);
  const length = texts.reduce((sum, { text }) => sum + text.length, 0);
  const [long, tight] = [length > LONG_CHARACTERS, length > TIGHT_CHARACTERS];
  return html`<div
    class="message ${state.game.status} ${names({ long, tight, crowded: offers.length > 1 })}"
    part="message"
  >
    <p dir="auto">${textsView(texts)}</p>
    ${offersView(view, offers)}
  </div>`;
}
