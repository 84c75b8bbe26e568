// The looks as text, from the same files that style this page.
import deck from '../deck.css?raw';
import themes from '../themes.css?raw';

/** Those files have no nested rules, and each selector starts with its look's class. */
const RULES = `${themes}\n${deck}`.match(/^\.[^{]+\{[^}]*\}/gm) ?? [];

export const lookRules = (look: string): string[] =>
  RULES.filter((rule) => /^\.([\w-]+)/.exec(rule)?.[1] === look);

/** The part of a look that an iframe's query can carry. */
export function lookProperties(look: string): [name: string, value: string][] {
  const onElement = lookRules(look).find((rule) => rule.startsWith(`.${look} {`)) ?? '';
  return [...onElement.matchAll(/(--gaps-[\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]);
}
