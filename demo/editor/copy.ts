import { find } from '../dom.js';

/** Wires the box with that id to its Copy button. Gives the function that fills it. */
export function copyBox(id: string): (text: string) => void {
  const box = find(`#${id}`);
  const outcome = find(`#${id}-outcome`);
  find(`#${id}-copy`).addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(box.textContent);
      outcome.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(box);
      outcome.textContent = 'Selected: copy it with your keyboard';
    }
  });
  return (text) => {
    box.textContent = text;
    outcome.textContent = '';
  };
}
