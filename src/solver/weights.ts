import { evaluationOf, type Evaluation } from './evaluate.js';
import finish from './tables/finish.js';
import keep from './tables/keep.js';

/** Players want short lines, which the fit knows nothing of. */
const HASTE = 10;

const made = new Map<string, Evaluation>();

/** One set of weights plays to win this round; the other, to keep long runs for the next. */
export function evaluationFor(toFinish: boolean): Evaluation {
  const text = toFinish ? finish : keep;
  if (!made.has(text)) {
    const weights = [...text].map((letter) => letter.charCodeAt(0) - 80);
    made.set(text, evaluationOf(weights, toFinish ? 0 : HASTE));
  }
  return made.get(text)!;
}
