import { evaluationOf, firstGuess, type Evaluation } from './evaluate.js';

let table: Evaluation | undefined;

export const evaluationFor = (): Evaluation => (table ??= evaluationOf(firstGuess()));
