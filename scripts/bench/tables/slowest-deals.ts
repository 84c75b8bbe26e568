export const SLOWEST_DEALS: readonly number[] = [99485];
