const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;
/** 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY_MS;

/** Days and weeks are UTC and numbered from 1970, so every shard and every player agrees on them. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const endOfDay = (time: number): number => (dayOf(time) + 1) * DAY_MS;
export const weekOf = (time: number): number => Math.floor((time - FIRST_MONDAY) / WEEK_MS);
export const endOfWeek = (time: number): number => FIRST_MONDAY + (weekOf(time) + 1) * WEEK_MS;
