export { withLuck } from "./futures.js";
export type { Observer, Press, VisitRecord } from "./observer.js";
export { play } from "./play.js";
export type { Prestige } from "./player.js";
export { schedule, type Visit } from "./schedule.js";
