import { type Balance, COIN, MONEY_MAX } from "../../../sim/index.js";
import { cellName } from "../../../text/cells.js";
import { FORMATS, nameOf, VERDICT_TEXT } from "../../../text/index.js";
import type { Language } from "../../../text/language.js";
import { capitalised } from "../../../text/phrases.js";
import { QUANTITIES } from "../../../text/quantities.js";
import { OTHER_LIMITS } from "../../measure/limits.js";
import { dayAt } from "../../measure/time.js";
import type { BindingCap, BindingLimit, PlayerResult } from "../../results.js";
import { metricOfCap } from "../../studies/summaries.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";

type Limited = { player: string; limits?: BindingLimit[] };

export const isPurse = ({ limit }: BindingLimit): boolean => limit === "purse";

export function limitName(limit: string, { buildings, fittings }: Balance, language: Language): string {
  const other = OTHER_LIMITS.find((name) => name === limit);
  if (other) return VERDICT_TEXT[language].limits.names[other];
  const row = (limit.startsWith("fittings.") ? fittings : buildings).find(({ id }) => id === limit.split(".")[1]);
  return cellName(limit, row && nameOf(row, language), language).label;
}

/** "35% of paid time". */
export const capCut = ({ cap, share }: BindingCap, language: Language): string =>
  VERDICT_TEXT[language].limits[cap === "offline" ? "ofPaidTime" : "ofPerformances"](QUANTITIES[language].share(share));

export type CapCut = BindingCap & { player: string };

/** Each cap for the player whom it cuts most, so that its share is one that the report's tables hold. */
export const capCuts = (caps: BindingCap[], results: Pick<PlayerResult, "player" | "metrics">[]): CapCut[] =>
  caps.flatMap((cap) =>
    results
      .map(({ player, metrics }) => ({ ...cap, player, share: metrics[metricOfCap(cap)].mean ?? 0 }))
      .sort((a, b) => b.share - a.share)
      .slice(0, 1),
  );

/** `who` met the limit. */
export function fullPurse({ hours, share }: BindingLimit, language: Language, who?: string): Finding {
  const [text, quantities] = [VERDICT_TEXT[language].limits, QUANTITIES[language]];
  const when = text.purseWhen(dayAt(hours), quantities.share(share));
  return {
    tone: "bad",
    claim: text.purse(quantities.coins(MONEY_MAX / COIN)),
    evidence: `${who ? FORMATS[language].labelled(who, when) : capitalised(when)}. ${text.purseMeans}`,
  };
}

const soonestFirst = (results: Limited[]) =>
  results
    .flatMap(({ player, limits = [] }) => limits.map((limit) => ({ ...limit, player })))
    .sort((one, other) => one.hours - other.hours);

/** A full purse makes every later figure wrong, so it is told apart from the other limits. */
export function purseFinding(voice: Voice, results: Limited[], where?: string): Finding[] {
  const first = soonestFirst(results).find(isPurse);
  if (!first) return [];
  return [fullPurse(first, voice.language, [...(where ? [where] : []), voice.players(first.player)].join(" · "))];
}

/** Each other limit that binds, with the day on which the first players meet it. */
export function limitsFinding(voice: Voice, results: Limited[], caps: CapCut[] = []): Finding[] {
  const { language, format, balances, setup } = voice;
  const text = VERDICT_TEXT[language].limits;
  const met = soonestFirst(results).filter((limit) => !isPurse(limit));
  const named = [
    ...caps.map((cap) =>
      format.labelled(
        voice.cell(cap.address).label,
        text.onAverageFor(capCut(cap, language), voice.players(cap.player)),
      ),
    ),
    ...met
      .filter((one) => met.find(({ limit }) => limit === one.limit) === one)
      .map(({ limit, hours }) =>
        format.labelled(limitName(limit, balances.at(-1) ?? setup.balance, language), text.from(dayAt(hours))),
      ),
  ];
  return named.length > 0 ? [{ tone: "none", claim: text.some(named.length), evidence: `${named.join(". ")}.` }] : [];
}
