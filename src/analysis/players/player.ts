import {
  type Action,
  Advancer,
  act,
  type Balance,
  bonusesOf,
  type Outcome,
  offerFor,
  type Troupe,
  troupeOf,
  type Zoo,
} from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { type Pace, paceOf } from "./schedule.js";

export interface Observer {
  /** After each advance, with a null action, and after each accepted action. The zoo has already changed. */
  outcome(outcome: Outcome, action: Action | null): void;
  /** Returns true when it has seen all it needs, which ends the run. */
  visitEnded(visit: { index: number; couldBuySomethingUseful: boolean }): boolean | undefined;
}

const MOVES_AUDIENCES = new Set<Action["type"]>(["hire", "promote", "assign", "build", "prestige"]);

/** A simulated player: a zoo, habits, a little memory, and only the actions that a person has. */
export class Player {
  pace: Pace;
  /** The zoo's estimated income in a tick at full pay, when last looked at. */
  income = 0;
  /** The price of what the player is saving for; infinite when nothing is worth it. */
  savingFor = 0;
  /** At this visit, the purse could pay for research or for something that pays back within the player's patience. */
  couldBuySomethingUseful = false;
  /** An animal has come or moved since heaters and shades were last seen to. */
  animalsMoved = true;
  /** The enclosures that the zoo had when the artists were last placed. */
  enclosuresSeen = 0;
  readonly nodesTried = new Set<string>();
  private measuredTroupe: Troupe | null = null;
  private readonly advancer: Advancer;

  constructor(
    readonly zoo: Zoo,
    readonly balance: Balance,
    readonly profile: PlayerProfile,
    private readonly observer: Observer,
  ) {
    this.pace = this.measurePace();
    this.advancer = new Advancer(zoo, balance);
  }

  measurePace(): Pace {
    return paceOf(this.profile, this.balance, bonusesOf(this.zoo, this.balance).offlineCap);
  }

  troupe(): Troupe {
    this.measuredTroupe ??= troupeOf(this.zoo, this.balance);
    return this.measuredTroupe;
  }

  waitUntil(now: number): void {
    this.notice(this.advancer.advance(now), null);
  }

  /** Returns whether the action was accepted. */
  tries(action: Action): boolean {
    const outcome = act(this.zoo, this.balance, action);
    if (outcome.ok) this.notice(outcome, action);
    return outcome.ok;
  }

  priceOf(action: Action): number {
    return offerFor(this.zoo, this.balance, action).price;
  }

  /** What the zoo earns in a share of a real day. */
  earningsIn(days: number): number {
    return this.income * this.pace.paidTicksADay * days;
  }

  private notice(outcome: Outcome, action: Action | null): void {
    this.observer.outcome(outcome, action);
    if (action && MOVES_AUDIENCES.has(action.type)) this.measuredTroupe = null;
    for (const event of outcome.events) {
      if (event.type === "ANIMAL_MOVED" || event.type === "ANIMAL_BOUGHT") this.animalsMoved = true;
      else if (event.type === "COSMETIC_UNLOCKED") this.tries({ type: "equip", cosmetic: event.cosmetic });
    }
  }
}
