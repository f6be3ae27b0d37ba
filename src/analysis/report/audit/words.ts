import { AUDIT_TEXT, CELL_TEXT } from "../../../text/index.js";
import { tableOf } from "../../audit/anatomy.js";
import { type AuditedRow, PRESTIGE, type RowVerdict } from "../../audit/results.js";
import type { Estimate } from "../../results.js";
import type { Tone } from "../document.js";
import { sentences } from "../sections/parts.js";
import type { Voice } from "../voice.js";

export const TONES: Record<RowVerdict, Tone> = {
  dominant: "bad",
  trap: "bad",
  twin: "bad",
  ignored: "caution",
  unreached: "none",
  fine: "good",
};

const entryIn = <Value>(entries: Record<string, Value>, key: string): Value | undefined => entries[key];

export const tableName = ({ language }: Voice, table: string): string =>
  entryIn(AUDIT_TEXT[language].tables, table) ?? table;

export function rowName(voice: Voice, address: string): string {
  const text = AUDIT_TEXT[voice.language];
  if (address === PRESTIGE) return text.prestige;
  const name = /\.(\d+)$/.exec(address)?.[1];
  return entryIn(text.named, tableOf(address))?.(name ?? voice.row(address)) ?? voice.row(address);
}

export const rowNames = (voice: Voice, addresses: string[]): string =>
  voice.format.list(addresses.map((address) => rowName(voice, address)));

export const columnNames = ({ language, format }: Voice, columns: string[]): string =>
  format.list([...new Set(columns)].map((column) => entryIn(CELL_TEXT[language].columns, column) ?? column));

export const times = ({ quantities }: Voice, factor: number): string => `×${quantities.count(factor)}`;

/** "+12%", or "×31" once it has doubled. */
export const change = (voice: Voice, share: number): string =>
  share >= 1 ? times(voice, 1 + share) : voice.format.signedPercent(share, Math.abs(share) < 0.1 ? 1 : 0);

export function withRange(voice: Voice, { value, low, high }: Estimate, write = change): string {
  const [figure, from, to] = [value, low ?? value, high ?? value].map((end) => write(voice, end)) as [
    string,
    string,
    string,
  ];
  return from === to ? figure : AUDIT_TEXT[voice.language].range(figure, from, to);
}

function reasonIn(voice: Voice, { reason, worth, against, others, differsIn }: AuditedRow): string {
  const { reasons, unmeasured } = AUDIT_TEXT[voice.language];
  const [own, second] = [worth, against].map((figure) => (figure ? withRange(voice, figure) : "")) as [string, string];
  const names = rowNames(voice, others);
  switch (reason) {
    case "outclasses":
      return against ? reasons.outclasses(own, names, change(voice, against.value)) : reasons.alone(own);
    case "copy":
    case "locked":
      return reasons[reason](names);
    case "lookalike":
      return reasons.lookalike(names, columnNames(voice, differsIn), second);
    case "empty":
      return reasons.empty();
    case "feeble":
      return against?.high === 0 && against.low === 0 ? reasons.inert() : reasons.feeble(second);
    case "outOfReach":
    case "tooLate":
    case "seldomReached":
      return reasons[reason](voice.setup.days);
    default:
      if (reason === "hurts" && names) return reasons.displaces(names, own);
      return worth ? reasons[reason === "hurts" && worth.forced ? "hurtsForced" : reason](own) : unmeasured;
  }
}

/** Why a row has its verdict. */
export const evidenceOf = (voice: Voice, row: AuditedRow): string =>
  sentences(
    reasonIn(voice, row),
    row.setAside.length > 0 &&
      row.verdict !== "twin" &&
      AUDIT_TEXT[voice.language].setAside(rowNames(voice, row.setAside)),
  );

/** "2 traps and 4 twins". */
export function tally(voice: Voice, rows: AuditedRow[], verdicts: readonly RowVerdict[]): string {
  const counts = verdicts.flatMap((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    return count > 0 ? AUDIT_TEXT[voice.language].counted[verdict](count) : [];
  });
  return voice.format.list(counts);
}

/** The rows of each table, in the audit's order. */
export function byTable(rows: AuditedRow[]): [table: string, rows: AuditedRow[]][] {
  const tables = [...new Set(rows.map(({ address }) => tableOf(address)))];
  return tables.map((table) => [table, rows.filter(({ address }) => tableOf(address) === table)]);
}
