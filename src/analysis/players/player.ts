import {
  advise,
  alertsOf,
  follow,
  type Motive,
  nextPress,
  Owner,
  prestigeIn,
  rowTakenBy,
  type Shopping,
  shop,
} from "../../advisor/index.js";
import { type Action, act, advance, type Balance, type Outcome, parkOf, TICK_MS, type Zoo } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { Membership } from "./membership.js";
import type { Observer, Press } from "./observer.js";
import type { RescueMoment } from "./rescues.js";
import type { Visit } from "./schedule.js";

/** Tables in which everything is free must not hold a visit for ever. */
const MOST_PRESSES = 200;
const USEFUL: Motive["why"][] = ["invest", "research", "centre"];

/** A start over in a park, at a time in milliseconds since 1970. */
export interface Prestige {
  at: number;
  park: string | null;
}

/** A simulated player: a zoo, habits, and only the actions that a person has. The advisor makes the choices. */
export class Player {
  readonly owner: Owner;
  /** Prestiges to make at the first visit from their time on, whatever the advisor says. */
  readonly appointments: Prestige[] = [];
  private server: Membership | null = null;

  constructor(
    protected readonly zoo: Zoo,
    protected readonly balance: Balance,
    protected readonly profile: PlayerProfile,
    private readonly observer: Observer,
  ) {
    this.owner = new Owner(zoo, balance, profile);
  }

  /** Puts the player in a server of so many members. */
  join(size: number, rescues: Iterator<RescueMoment, void>): void {
    this.server = new Membership(this.zoo, this.balance, size, rescues, this.notice.bind(this));
  }

  /** Plays through some visits and on to `until`, in milliseconds. A game over ends it early. */
  play(visits: readonly Visit[], until: number): void {
    for (const [index, visit] of visits.entries()) {
      this.waitUntil(visit.at);
      if (this.zoo.over !== null) return;
      const couldBuySomethingUseful = this.visit(visit);
      this.server?.countStars();
      if (this.observer.visitEnded({ index, couldBuySomethingUseful })) return;
    }
    this.waitUntil(until);
  }

  /** Follows the advisor's whole list. */
  protected decide(): Shopping {
    return follow(advise(this.owner), this.tries);
  }

  private waitUntil(now: number): void {
    if (this.server) this.server.waitUntil(now);
    else this.notice(advance(this.zoo, this.balance, now), null);
  }

  /** Returns whether something useful could be bought. */
  private visit({ at, ticks }: Visit): boolean {
    const { zoo, owner, profile } = this;
    this.tries({ type: "visit" });
    if (zoo.report) this.tries({ type: "readReport" });
    this.server?.turn(at);
    // Tours are spread over the visit, and the last moment is spent looking if there is none.
    const count = Math.min(ticks, Math.max(1, profile.tours - 1));
    const later = (atEach: (tour: boolean) => void): void => {
      for (let moment = 1; moment <= count; moment++) {
        const now = at + Math.round((ticks * moment) / count) * TICK_MS;
        this.waitUntil(now);
        this.server?.turn(now);
        atEach(moment < profile.tours);
      }
    };

    if (profile.greenButton) {
      this.keepAppointment(at);
      let useful = this.pressGreen(profile.tours > 0);
      later((tour) => {
        this.tries({ type: "visit" });
        useful = this.pressGreen(tour) || useful;
      });
      return useful;
    }
    if (profile.tours > 0) this.tries({ type: "tour" });
    this.keepAppointment(at);
    const first = this.decide();
    later((tour) => (tour && this.tries({ type: "tour" })) || this.tries({ type: "visit" }));
    const saved = first.savingFor !== null && zoo.purse >= first.savingFor.price;
    const second = saved ? follow(shop(owner), this.tries) : first;
    return first.couldBuySomethingUseful || second.couldBuySomethingUseful;
  }

  /** One who cannot pay for that park goes where the advisor says. */
  private keepAppointment(now: number): void {
    const { owner, appointments } = this;
    if (!appointments[0] || appointments[0].at > now) return;
    const { park } = appointments.shift() as Prestige;
    const advised = prestigeIn(owner.park.refresh(), this.profile);
    if (this.tries({ ...advised, park }) || this.tries(advised)) owner.takeStock();
  }

  /** Presses until the button has nothing to offer. Returns whether something useful could be bought. */
  private pressGreen(tours: boolean): boolean {
    const { zoo, balance, profile } = this;
    let useful = false;
    let alerts = alertsOf(zoo, balance);
    for (let presses = 0; presses < MOST_PRESSES && zoo.over === null; presses++) {
      const { action, motive, shopping, list } = nextPress(parkOf(zoo, balance), profile, alerts);
      useful ||=
        (list ?? [{ motive }]).some((step) => USEFUL.includes(step.motive.why)) ||
        shopping?.couldBuySomethingUseful === true;
      if (list) for (const [index, step] of list.entries()) this.does(step.action, index === 0 ? 1 : 0);
      else if (action === null || (action.type === "tour" && !tours) || !this.tries(action)) break;
      // A tour changes no forecast.
      if (list || action?.type !== "tour") alerts = alertsOf(zoo, balance);
    }
    return useful;
  }

  /** Returns whether the action was accepted. */
  protected readonly tries = (action: Action): boolean => this.does(action);

  private does(action: Action, presses?: number): boolean {
    const row = rowTakenBy(action, this.owner.park);
    if (row !== null && this.profile.shuns?.includes(row)) return false;
    const outcome = act(this.zoo, this.balance, action);
    if (outcome.ok) this.notice(outcome, action, row, presses);
    return outcome.ok;
  }

  private notice(outcome: Outcome, action: Press | null, row: string | null = null, presses?: number): void {
    this.observer.outcome(outcome, action, row, presses);
    if (this.profile.greenButton) return;
    for (const event of outcome.events) {
      if (event.type === "COSMETIC_UNLOCKED") this.tries({ type: "equip", cosmetic: event.cosmetic });
    }
  }
}
