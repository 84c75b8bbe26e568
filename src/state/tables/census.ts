export const PROVED_LOST: readonly number[] = [];
export const OPEN: readonly number[] = [];
