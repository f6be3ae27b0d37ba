import type { Balance, Named } from "../../sim/model/balance.js";
import { type CellName, cellName, cellValue } from "../../text/cells.js";
import { DEFAULT_LANGUAGE } from "../../text/default-language.js";
import { EFFECT_TEXT, FORMATS, METRIC_LABELS, METRIC_NOUNS, nameOf, OWN_METRIC_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { capitalised } from "../../text/phrases.js";
import { QUANTITIES } from "../../text/quantities.js";
import { isBuiltIn, type Metric, type MetricId, metricIds, metricOf, type OwnMetric } from "../metrics.js";
import {
  BASELINE,
  type PlayerResult,
  type Setup,
  type Study,
  type Sweep,
  type Tuning,
  type Variant,
} from "../results.js";

export const setupOf = (study: Study): Exclude<Study, Tuning> => (study.kind === "tuning" ? study.comparison : study);

export function metricLabel(metric: MetricId, own: OwnMetric[], language: Language): string {
  if (isBuiltIn(metric)) return METRIC_LABELS[language][metric];
  const row = own.find(({ id }) => id === metric);
  return row ? nameOf(row, language) : metric;
}

/** Stands in place of a figure that no run gave. */
export function whyNoValue(metric: MetricId, own: OwnMetric[], language: Language): string {
  const days = own.find(({ id }) => id === metric)?.needsDays;
  if (days) return OWN_METRIC_TEXT[language].needsDays(days);
  return EFFECT_TEXT[language][metricOf(metric).milestone ? "never" : "nothing"];
}

/** Names the things of one study in one language, so that no id reaches a reader. */
export class Voice {
  readonly format;
  readonly quantities;
  /** The player whom a sentence is about when it has room for one: the one who visits neither least nor most. */
  readonly lead: string;

  readonly setup: Setup;
  /** The addresses that the study varied, which tell what it is about. */
  readonly addresses: string[];
  readonly topic: string;
  /** The runs carried on from live zoos, each on its own dates. */
  readonly live: boolean;
  /** Days that each zoo had played before its run began. */
  readonly fromDay: number;
  /** The tables that were played: the baseline's, then a patch's. */
  readonly balances: Balance[];
  readonly #design: Sweep["design"] | null;
  readonly #cellNames = new Map<string, CellName>();

  constructor(
    study: Study,
    readonly language: Language,
  ) {
    const setup = setupOf(study);
    const cells = setup.kind === "sweep" ? setup.cells : setup.kind === "comparison" ? setup.changes : [];
    const ranged = setup.kind === "sensitivity" ? (setup.results[0]?.cells ?? []) : [];
    this.addresses = [...cells, ...ranged].map(({ address }) => address);
    this.live = setup.kind === "comparison" && setup.live !== null;
    this.fromDay = setup.kind === "comparison" ? setup.fromDay : 0;
    this.balances = setup.kind === "comparison" ? [setup.balance, setup.afterBalance] : [setup.balance];
    this.setup = setup;
    this.#design = setup.kind === "sweep" ? setup.design : null;
    this.topic = cells.map(({ address }) => address).join(" ");
    this.format = FORMATS[language];
    this.quantities = QUANTITIES[language];
    const caring = setup.players.filter(({ feeds }) => feeds);
    const ranked = (caring.length > 0 ? caring : setup.players).toSorted((a, b) => a.visits - b.visits);
    this.lead = ranked[Math.floor(ranked.length / 2)]?.id ?? "";
  }

  player(id: string): string {
    const profile = [...this.setup.players, ...this.setup.profiles].find((row) => row.id === id);
    return profile ? nameOf(profile, this.language) : capitalised(id);
  }

  /** "Regular players". */
  players(id: string): string {
    return EFFECT_TEXT[this.language].players(this.player(id));
  }

  /** The same results, with the lead player's first. */
  leadFirst<Result extends { player: string }>(results: Result[]): Result[] {
    return results.toSorted((a, b) => Number(b.player === this.lead) - Number(a.player === this.lead));
  }

  /** The built-in metrics, then the designer's own. */
  get metrics(): MetricId[] {
    return metricIds(this.setup.ownMetrics);
  }

  metric(id: MetricId): Metric {
    return metricOf(id, this.setup.ownMetrics);
  }

  /** Those shown first, less any that is newer than the folder. */
  mainMetrics(results: PlayerResult[]): MetricId[] {
    return this.metrics.filter(
      (metric) => this.metric(metric).headline && results.some(({ metrics }) => metrics[metric].runs > 0),
    );
  }

  label(metric: MetricId): string {
    return metricLabel(metric, this.setup.ownMetrics, this.language);
  }

  noun(metric: MetricId): string {
    return isBuiltIn(metric)
      ? METRIC_NOUNS[this.language][metric]
      : OWN_METRIC_TEXT[this.language].noun(this.label(metric));
  }

  /** A designer's formula; empty for a built-in metric. */
  formula(metric: MetricId): string {
    return this.setup.ownMetrics.find(({ id }) => id === metric)?.formula ?? "";
  }

  noValue(metric: MetricId): string {
    // A zoo that had already played may have passed a milestone before its run began.
    if ((this.live || this.fromDay > 0) && this.metric(metric).milestone) return EFFECT_TEXT[this.language].nothing;
    return whyNoValue(metric, this.setup.ownMetrics, this.language);
  }

  value(metric: MetricId, value: number): string {
    return this.quantities[this.metric(metric).unit](value);
  }

  /** Also takes several addresses joined by " + ", as changes that are only valid together are labelled. */
  cell(address: string): CellName {
    if (address.includes(" + ")) {
      const parts = address.split(" + ").map((part) => this.cell(part));
      return {
        phrase: this.format.list(parts.map(({ phrase }) => phrase)),
        label: parts.map(({ label }) => label).join(" + "),
      };
    }
    const name = this.#cellNames.get(address) ?? cellName(address, this.#rowName(address), this.language);
    this.#cellNames.set(address, name);
    return name;
  }

  /** What the row at `table.row` is called. */
  row(address: string): string {
    return this.#rowName(address) ?? this.cell(address).label;
  }

  #rowName(address: string): string | undefined {
    const [table = "", id] = address.split(".");
    const rows = this.balances.flatMap(
      (balance) =>
        new Map<string, unknown>(Object.entries({ ...balance, players: this.setup.profiles })).get(table) ?? [],
    );
    const row = (rows as Partial<Named>[]).find((one) => one.id === id);
    return row?.nameEn === undefined ? undefined : nameOf(row as Named, this.language);
  }

  /** No designer chose a sampled value, so its last digits would only be noise. */
  cellValue(text: string): string {
    const sampled = this.#design === "lhs" || this.#design === "sobol";
    const shorter = (digits: string): string => String(Number(Number(digits).toPrecision(3)));
    return cellValue(sampled ? text.replace(/\d+\.\d+/, shorter) : text, this.language, (id) => this.#nameOfId(id));
  }

  /** A cell that refers to a row holds only its id. */
  #nameOfId(id: string): string | undefined {
    const tables = [...Object.keys(this.setup.balance), "players"];
    return tables.map((table) => this.#rowName(`${table}.${id}`)).find(Boolean);
  }

  /** The tables' notes have no translation, so a report in another language goes without. */
  note(text: string): string {
    return this.language === DEFAULT_LANGUAGE ? text : "";
  }

  /** A cell's numbers in the designer's own unit, which only the texts of its values show. */
  cellWriter(address: string, variants: Variant[]): (value: number) => string {
    const texts = variants.map((variant) => variant.cells[address]?.text ?? "");
    const { count, share } = this.quantities;
    if (texts.some((text) => /^[*x]/.test(text))) return (value) => `×${count(value)}`;
    if (texts.some((text) => text.endsWith("%"))) return share;
    return texts.some((text) => /\d\s*(s|min|h|d)/.test(text)) ? this.format.duration : count;
  }

  /** "Tip chance 10% · Artists' hire cost ×2": a variant's values at these addresses. */
  values(variant: Variant, addresses: string[]): string {
    return addresses
      .map((address) => `${this.cell(address).label} ${this.cellValue(variant.cells[address]?.text ?? "")}`)
      .join(" · ");
  }

  /** A variant by the name its designer gave it, or else by its id and what it changes. */
  variant(variant: Variant, baseline: Variant): string {
    const changed = changedCells(variant, baseline);
    if (this.#design === "variants" && variant.id !== BASELINE) return variant.id;
    if (changed.length === 0) return EFFECT_TEXT[this.language].today;
    return `${variant.id} · ${this.values(variant, changed)}`;
  }
}

/** Whether two variants give a cell the same value, however each writes it. */
export function sameValue(one: Variant, other: Variant, address: string): boolean {
  const [a, b] = [one.cells[address], other.cells[address]];
  return a?.text === b?.text || (typeof a?.number === "number" && a.number === b?.number);
}

/** The addresses at which a variant differs from another. */
export const changedCells = (variant: Variant, from: Variant): string[] =>
  Object.keys(variant.cells).filter((address) => !sameValue(variant, from, address));

/** The variants less the baseline, and less the point of a grid that is today's tables over again. */
export function realVariants({ variants: [baseline, ...others], design }: Sweep): Variant[] {
  return others.filter((variant) => design === "variants" || (baseline && changedCells(variant, baseline).length > 0));
}

export const resultOf = (variant: Variant, player: string): PlayerResult | undefined =>
  variant.players.find((result) => result.player === player);

/** The last part of a path, written on any system; the last two, when the last is only "balance". */
export function fileName(path: string): string {
  const parts = path.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  return parts.slice(parts.at(-1) === "balance" ? -2 : -1).join("/") || path;
}
