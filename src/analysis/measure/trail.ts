import { rowsOnOffer } from "../../advisor/index.js";
import { type Balance, copyZoo, type Outcome, TICK_MS, type Zoo } from "../../sim/index.js";
import type { Observer, Press, VisitRecord } from "../players/observer.js";
import type { Trail } from "../runs/job.js";
import { DAY_TICKS } from "./time.js";

/** Stands in front of another observer, and keeps the zoo as its owner first finds it each day. */
export class TrailMaker implements Observer {
  readonly trail: Trail = { days: [], prestiges: [] };
  #nextDay: number;

  constructor(
    private readonly zoo: Zoo,
    private readonly balance: Balance,
    private readonly behind: Observer,
  ) {
    this.#nextDay = zoo.time.tick;
  }

  outcome(outcome: Outcome, action: Press | null, row?: string | null, presses?: number): void {
    const { zoo, trail } = this;
    this.behind.outcome(outcome, action, row, presses);
    if (action?.type === "prestige") trail.prestiges.push({ at: zoo.time.tick * TICK_MS, park: zoo.park });
    if (action || zoo.time.tick < this.#nextDay || zoo.over !== null) return;
    trail.days.push({ zoo: copyZoo(zoo), rowsOnOffer: rowsOnOffer(zoo, this.balance) });
    while (this.#nextDay <= zoo.time.tick) this.#nextDay += DAY_TICKS;
  }

  visitEnded(visit: VisitRecord): boolean | undefined {
    return this.behind.visitEnded(visit);
  }
}
