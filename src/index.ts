// The package's API. Whatever is exported here keeps working in every later release, so the list stays short.

export type { Sweep } from "./analysis/results.js";
export { type SweepOptions, sweep } from "./analysis/sweep.js";
export { act } from "./sim/act.js";
export type { Action, Offer, Refusal } from "./sim/actions.js";
export { type AdvanceOptions, advance } from "./sim/advance.js";
export type { Balance } from "./sim/balance.js";
export { createZoo, type NewZoo } from "./sim/create.js";
export { InconsistentZooError, InputError } from "./sim/errors.js";
export type { Outcome, ZooEvent } from "./sim/events.js";
export { COIN } from "./sim/money.js";
export { offers } from "./sim/offers.js";
export { type Trade, trade } from "./sim/trade.js";
export type { Zoo } from "./sim/zoo.js";
export { type LoadOptions, loadTables, type Tables } from "./tables/index.js";
