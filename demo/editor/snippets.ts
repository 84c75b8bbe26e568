// A setup as HTML to paste.
import { lookProperties, lookRules } from './looks.js';
import { inlineStyle, type Setup } from './setup.js';

const IFRAME_HEIGHT = 560;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** An opening and a closing tag, with each attribute on its own line if one line would be long. */
function tag(name: string, attributes: [string, string][]): string {
  const written = attributes.map(([key, value]) => (value ? `${key}="${escaped(value)}"` : key));
  const line = `<${[name, ...written].join(' ')}></${name}>`;
  return line.length <= 90 ? line : `<${[name, ...written].join('\n  ')}\n></${name}>`;
}

const scriptTag = (address: string): string =>
  tag('script', [
    ['type', 'module'],
    ['src', address],
  ]);

export function elementSnippet(setup: Setup): string {
  const attributes = [...setup.attributes];
  const style = inlineStyle(setup);
  if (setup.look) attributes.push(['class', setup.look]);
  if (style) attributes.push(['style', style]);
  const lines = [scriptTag(`${setup.folder}gaps-solitaire.js`), tag('gaps-solitaire', attributes)];
  const language = setup.attributes.get('lang');
  if (language) lines.unshift(scriptTag(`${setup.folder}locales/${language}.js`));
  if (setup.look) lines.push('<style>', ...lookRules(setup.look), '</style>');
  return lines.join('\n');
}

export function iframeSnippet({ attributes, look, colours, height, folder }: Setup): string {
  const query = new URLSearchParams([...attributes]);
  for (const [name, value] of [...lookProperties(look), ...colours]) query.set(name.replace('--', ''), value);
  return tag('iframe', [
    ['src', `${folder}gaps-solitaire.html${query.size ? `?${query}` : ''}`],
    ['title', 'Gaps solitaire'],
    ['allow', 'web-share; clipboard-write'],
    ['style', `width: 100%; height: ${height ?? IFRAME_HEIGHT}px; border: 0`],
  ]);
}
