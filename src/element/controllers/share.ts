import type { Widget } from '../widget.js';
import { formatTime } from '../words.js';

/** Offers the result through the share sheet, else the clipboard, else on the screen. */
export async function share({ game, table, voice, words }: Widget): Promise<void> {
  const won = game.status === 'won';
  const text = words.say(won ? 'shareWon' : 'sharePlaying', {
    deal: voice.deal(game, table.session.day),
    mode: words.name('mode', game.mode),
    count: won ? game.moves.length : game.home,
    time: formatTime(table.session.clock.elapsedMs),
  });
  try {
    return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    voice.note('copied');
  } catch {
    voice.show(text);
  }
}
