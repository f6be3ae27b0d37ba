import { type Motive, nextPress } from "../../advisor/index.js";
import { type Action, type Habits, parkOf, TICKS_PER_HOUR, type TreeNode } from "../../sim/index.js";
import { ADVICE, nameOf } from "../../text/index.js";
import { newToAlbum } from "./album.js";
import { choiceFor, labelOf } from "./choices.js";
import { nodeEffect } from "./legacy.js";
import { listAdvice } from "./lists.js";
import { wholeCoinsUp } from "./refusals.js";
import type { Advice } from "./view.js";
import { nameIn, rowOf, typed, type Viewer } from "./viewer.js";
import { type Caution, warnings } from "./warnings.js";

function reasonText(viewer: Viewer, motive: Exclude<Motive, { why: "warning" }>): string {
  const words = ADVICE[viewer.language];
  const steps = (plan: Action[]): string => words.steps(plan.map((action) => typed(viewer, labelOf(viewer, action))));
  if ("resident" in motive) return words[motive.why](typed(viewer, motive.name), typed(viewer, motive.resident));
  if ("name" in motive) return words[motive.why](typed(viewer, motive.name));
  if ("missing" in motive)
    return words[motive.why](steps(motive.plan.filter(({ type }) => type !== "sell")), wholeCoinsUp(motive.missing));
  if (motive.why === "invest") {
    // Which animal then fills the place depends on the coins that are left.
    const makesRoom = motive.plan[1]?.type === "buyAdult";
    const plan = makesRoom ? words.thenFill(steps(motive.plan.slice(0, 1))) : steps(motive.plan);
    return words.invest(plan, wholeCoinsUp(motive.gain * TICKS_PER_HOUR));
  }
  if (motive.why === "prestige") return words.prestige(motive.dna);
  if (motive.why !== "evolve") return words[motive.why];
  const node = rowOf(viewer.balance.tree, motive.node) as TreeNode;
  const own = words.evolve(nameOf(node, viewer.language), nodeEffect(viewer, node));
  return motive.opens ? `${own} ${words.opens(nameIn(viewer, viewer.balance.tree, motive.opens))}` : own;
}

/** The advisor's next idea or whole list, in words. Its choice is never a refused one. Pass `cautions` if they are at hand. */
export function nextStep(viewer: Viewer, cautions: Caution[] = warnings(viewer), wary = false): Advice {
  const { zoo, balance } = viewer;
  const alerts = cautions.flatMap((caution) => caution.alerts);
  const { action, motive, list } = nextPress(parkOf(zoo, balance), balance.guide as Habits, alerts, wary);
  if (list) return listAdvice(viewer, "advised", list) as Advice;
  if (motive.why === "warning") return cautions.find((caution) => caution.alerts.includes(motive.alert)) as Caution;
  const reason = reasonText(viewer, motive);
  const fillsAlbum = "plan" in motive && newToAlbum(viewer, motive.plan).length > 0;
  const text = fillsAlbum ? `${reason} ${ADVICE[viewer.language].album}` : reason;
  return { text, tone: "plain", choice: action && choiceFor(viewer, action) };
}

/** The next step and, when a player may well say no to it, the one to take instead. */
export function nextSteps(viewer: Viewer, cautions: Caution[]): [Advice, ...Advice[]] {
  const step = nextStep(viewer, cautions);
  const other = step.choice?.question ? nextStep(viewer, cautions, true) : null;
  if (!other?.choice || other.choice.question) return [step];
  return [step, other.tone === "plain" ? { ...other, text: ADVICE[viewer.language].otherwise(other.text) } : other];
}
