// Made by `npm run census`. Every other classic deal has been won.
export const PROVED_LOST: readonly number[] = [282517, 283683];
export const OPEN: readonly number[] = [];
