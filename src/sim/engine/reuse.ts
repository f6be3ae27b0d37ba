import type { Balance, Mood } from "../model/balance.js";
import type { Zoo } from "../model/zoo.js";
import { inForce, type Modifier, type Stats, type Subject } from "../modifiers/modifier.js";
import { type Habitat, habitatsOf } from "../rules/animals/habitat.js";
import { surveyAppeal } from "../rules/park/appeal.js";
import { type Layout, layoutOf } from "../rules/park/layout.js";
import { type Jam, jamIn, type Spread, spreadOver } from "../rules/park/spread.js";
import type { Park } from "../rules/park.js";
import { BONUSES, type Bonus } from "./order.js";
import { refuseStaleBonuses, refuseUnreported } from "./strict.js";
import { Totals } from "./totals.js";
import { upgradeZoo } from "./upgrade.js";
import {
  ALWAYS,
  ANIMALS,
  APPEAL,
  ARTISTS,
  BABIES,
  BUILDINGS,
  EVERYTHING,
  JAM,
  OFF_SHOW,
  SEASON,
  Watch,
} from "./watch.js";

const HABITATS = SEASON | BUILDINGS | ANIMALS | BABIES;
const LAYOUT = BUILDINGS | ARTISTS | BABIES;
const ASKED = [...BONUSES.keys()];
const ASKED_ALWAYS = ASKED.filter((index) => BONUSES[index]?.restsOn === ALWAYS);

/** All that the engine keeps of a zoo. Each part is worked out when first asked for, and dropped when it is stale. */
export class KeptPark implements Park {
  /** Off, nothing outlasts a tick or an action. The zoo must come out the same. */
  reuse = true;
  /** For tests: a rule that would leave something stale throws, and names the mend. */
  strict = false;
  private readonly watch = new Watch();
  private unchecked = true;
  private keptHabitats: Habitat[] | null = null;
  private keptResidents: Habitat[] | null = null;
  private keptLayout: Layout | null = null;
  private keptSpread: Spread | null = null;
  private keptJam: Jam = null;
  private totals = new Totals();
  /** What has changed since the bonuses were last asked. */
  private unasked = EVERYTHING;

  constructor(
    readonly zoo: Zoo,
    readonly balance: Balance,
  ) {}

  /** The zoo may have changed in any way since it was last looked at. */
  refresh(): this {
    this.unchecked = true;
    return this;
  }

  /** Works everything out before a tick changes the zoo, so that it makes no difference what was kept. */
  prepare(): void {
    if (!this.unchecked) this.drop(this.watch.quickChanges(this.zoo, this.balance));
    this.keptResidents = this.residents;
    this.ask();
  }

  /** After a tick in which nothing was reported. */
  verify(): void {
    const changed = this.watch.changes(this.zoo, this.balance);
    refuseUnreported(changed);
    this.drop(changed);
    this.ask();
    refuseStaleBonuses(this, this.totals.lists);
  }

  /** The crowd surveys the animals. */
  survey(assumed?: Mood): void {
    this.prepare();
    surveyAppeal(this, assumed);
    this.drop(this.watch.appealChanges(this.zoo));
  }

  get habitats(): Habitat[] {
    this.check();
    this.keptHabitats ??= habitatsOf(this.zoo, this.balance);
    return this.keptHabitats;
  }

  get residents(): Habitat[] {
    this.check();
    this.keptResidents ??= this.habitats.filter(({ animal }) => animal.arrivesIn === 0);
    return this.keptResidents;
  }

  get jam(): Jam {
    if (this.unchecked || this.unasked !== 0) this.ask();
    return this.keptJam;
  }

  get layout(): Layout {
    this.check();
    this.keptLayout ??= layoutOf(this.zoo, this.balance);
    return this.keptLayout;
  }

  get spread(): Spread {
    this.check();
    this.keptSpread ??= spreadOver(this.layout, this.balance);
    return this.keptSpread;
  }

  get stats(): Stats {
    if (this.unchecked || this.unasked !== 0) this.ask();
    return this.totals.stats;
  }

  statsOf(subject: Subject): Stats {
    if (this.unchecked || this.unasked !== 0) this.ask();
    return this.totals.statsOf(subject);
  }

  /** All those in force. */
  get modifiers(): Modifier[] {
    this.ask();
    return this.totals.lists.flat().filter((modifier) => inForce(modifier, this.zoo.time.tick));
  }

  private ask(): void {
    const jam = jamIn(this.spread, this.zoo.crowd);
    const unasked = jam === this.keptJam ? this.unasked : this.unasked | JAM;
    this.keptJam = jam;
    this.unasked = 0;
    for (const index of unasked === ALWAYS ? ASKED_ALWAYS : ASKED) {
      const bonus = BONUSES[index] as Bonus;
      if (unasked & bonus.restsOn) this.totals.replace(index, bonus.of(this), this.zoo.time.tick);
    }
    this.totals.addUp();
  }

  private check(): void {
    if (this.unchecked) this.drop(this.watch.changes(this.zoo, this.balance));
  }

  private drop(seen: number): void {
    const { tick } = this.zoo.time;
    const { from, until } = this.totals.steady;
    const changed = this.reuse && tick >= from && tick < until ? seen : EVERYTHING;
    this.unchecked = false;
    this.unasked |= changed | ALWAYS;
    if (changed === 0) return;
    if (changed === EVERYTHING) this.totals = new Totals();
    if (changed & HABITATS) this.keptHabitats = null;
    if (changed & (HABITATS | OFF_SHOW)) this.keptResidents = null;
    if (changed & LAYOUT) this.keptLayout = null;
    if (changed & (LAYOUT | APPEAL)) this.keptSpread = null;
  }
}

const parks = new WeakMap<Zoo, KeptPark>();

/** What follows from a zoo as it is now. Ask again after changing the zoo by hand. */
export function parkOf(zoo: Zoo, balance: Balance): KeptPark {
  let park = parks.get(zoo);
  if (park?.balance !== balance) {
    upgradeZoo(zoo);
    park = new KeptPark(zoo, balance);
    parks.set(zoo, park);
  }
  return park.refresh();
}
