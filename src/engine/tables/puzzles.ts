export const COURSE: readonly (readonly [seed: number, shortest: number])[] = [];
export const DAILY_PUZZLES: readonly (readonly [seed: number, shortest: number])[] = [];
