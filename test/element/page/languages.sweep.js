import { expect } from '@open-wc/testing';
import { phrase } from '../../../src/locales/phrase.ts';
import { Words } from '../../../src/locales/words.ts';
import { cutIn, screensOf, squeezedIn } from '../screens.js';
import { button } from '../controls.js';
import { engine, isChromium, loadLanguage, message, mount, until } from '../kit.js';

const LANGUAGES = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'nl', 'pl', 'pt', 'zh'];

// One browser is enough for how long the words are.
if (isChromium) {
  describe('every text fits at 320 px', () => {
    for (const language of ['en', ...LANGUAGES]) {
      it(language, async () => {
        await loadLanguage(language);
        const element = await mount(`lang="${language}" deal="123456" style="width: 304px; height: 552px"`);
        const unfit = [];
        for await (const screen of screensOf(element, engine))
          unfit.push(...[...cutIn(element), ...squeezedIn(element)].map((each) => `${screen}: ${each}`));
        expect(unfit).to.eql([]);
      });

      it(`${language}: a costly move with long names`, async () => {
        const words = new Words(await loadLanguage(language), language, true);
        const [made, better] = ['QD', 'JH'].map((card) => phrase('aMove', { card: { card } }));
        const sentence = words.sentences([
          phrase('cost', { made, better, before: phrase('atLeast', { count: 47 }), after: 22 }),
          phrase('costLeftOut', { card: { card: 'TD' } }),
        ]);
        const element = await mount(
          `lang="${language}" deal="1" disable="mode" style="width: 304px; height: 552px"`,
        );
        element.strings = { lessonGap: sentence, gotIt: words.say('costlyMove') };
        await until(() => message(element).length > 30 && button(element, words.say('costlyMove')));
        expect(cutIn(element)).to.eql([]);
      });
    }
  });
}
