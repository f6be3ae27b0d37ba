import { COMPARISON_TEXT } from "../../text/index.js";
import type { CellChange, Comparison } from "../results.js";
import { columnOf } from "../studies/column-edits.js";
import type { Voice } from "./voice.js";

const MOST_SPELT_OUT = 4;

/** One thing that a designer did: to a cell, a row, or a whole column. `cells` are the changes that it made. */
export interface Edit extends CellChange {
  cells: CellChange[];
  /** Of a column, as `*3`. Its cells then have no one value `before` or `after`. */
  factor?: string;
}

const isTarget = ({ address }: CellChange): boolean => address.startsWith("targets.");

export function editsOf({ changes, columnEdits = [] }: Comparison): Edit[] {
  return changes.flatMap((change): Edit[] => {
    const column = columnEdits.find(({ address }) => address === columnOf(change.address));
    if (!column) return [{ ...change, cells: [change] }];
    const cells = changes.filter(({ address }) => columnOf(address) === column.address);
    if (change !== cells[0]) return [];
    const before = cells.every((cell) => cell.before === change.before) ? change.before : "";
    const edit = { address: column.address, note: "", cells };
    return [
      column.value.startsWith("*")
        ? { ...edit, before: "", after: "", factor: column.value }
        : { ...edit, before, after: column.value },
    ];
  });
}

/** Those to the game, and not to its targets. */
export const gameEdits = (comparison: Comparison): Edit[] => editsOf(comparison).filter((edit) => !isTarget(edit));

/** `20 * 1.6 ^ level` is 20 times a shape. A sum has no factor, unless it is in brackets. */
function scaleOf(formula: string): { factor: number; shape: string } {
  const [, factor, rest = ""] = /^([\d.]+) ?\* ?(.*)$/.exec(formula) ?? [];
  const outsideBrackets = (text: string): string => {
    const less = text.replace(/\([^()]*\)/g, "");
    return less === text ? text : outsideBrackets(less);
  };
  if (factor === undefined || /[-+]/.test(outsideBrackets(rest))) return { factor: 1, shape: formula };
  return { factor: Number(factor), shape: outsideBrackets(rest) === "" ? rest.slice(1, -1) : rest };
}

/** A formula means nothing to a producer, so it is told by its factor, or only as changed. */
function changeSentence(voice: Voice, { address, before, after, factor, cells }: Edit): string {
  const text = COMPARISON_TEXT[voice.language];
  const { label } = voice.cell(address);
  if (before === null || after === null) return text[before === null ? "added" : "removed"](label);
  if (factor || (cells.length > 1 && before === ""))
    return `${voice.format.labelled(label, voice.cellValue(factor ?? after))}.`;
  if (![before, after].some((cell) => /[\w)] ?[*^/+(]/.test(cell))) {
    return text.change(label, voice.cellValue(before), voice.cellValue(after));
  }
  const [from, to] = [scaleOf(before), scaleOf(after)];
  const scale = `×${voice.format.number(to.factor / from.factor, 2)}`;
  return `${voice.format.labelled(label, from.shape === to.shape && from.factor > 0 ? scale : text.newFormula)}.`;
}

export function changeSentences(voice: Voice, comparison: Comparison): string[] {
  const text = COMPARISON_TEXT[voice.language];
  const edits = gameEdits(comparison);
  const targets = new Set(comparison.changes.filter(isTarget).map(({ address }) => address.split(".")[1]));
  return [
    ...(edits.length > MOST_SPELT_OUT
      ? [`${text.edits(edits.length)}.`]
      : edits.map((edit) => changeSentence(voice, edit))),
    ...(targets.size > 0 ? [text.editedTargets(targets.size)] : []),
  ];
}
