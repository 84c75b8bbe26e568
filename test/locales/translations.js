import { ENGLISH } from '../../src/locales/en.ts';

const formsOf = (text) => (typeof text === 'string' ? { other: text } : text);
const placeholdersIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** What a language's texts lack or have too many of: keys, placeholders and plural categories. */
export function faultsOf(language, texts) {
  const categories = [...new Intl.PluralRules(language).resolvedOptions().pluralCategories].sort();
  const unknown = Object.keys(texts).filter((key) => !(key in ENGLISH) && !/^rank[2-9T]$/.test(key));
  return [
    ...unknown.map((key) => `${key} is no key`),
    ...Object.entries(ENGLISH).flatMap(([key, english]) => {
      const text = texts[key];
      if (!text) return `${key} is missing`;
      const hasForms = typeof text !== 'string' || typeof english !== 'string';
      if (hasForms && String(Object.keys(formsOf(text)).sort()) !== String(categories))
        return `${key} needs the forms ${categories}`;
      return Object.entries(formsOf(text)).flatMap(([form, words]) => {
        // A form for one number may spell it out.
        const isNeeded = (name) => name !== '{count}' || !['zero', 'one', 'two'].includes(form);
        const [found, wanted] = [words, formsOf(english).other].map((each) =>
          placeholdersIn(each).filter(isNeeded),
        );
        return String(found) === String(wanted) ? [] : `${key}.${form} needs the placeholders ${wanted}`;
      });
    }),
  ];
}
