import { FINDING_TEXT, SCHEDULE_TEXT, VERDICT_TEXT } from "../../../text/index.js";
import { dayAt } from "../../measure/time.js";
import type { Unused } from "../../results.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";
import { isUntested } from "./idle-events.js";
import type { CapCut } from "./limits.js";

const MOST_TOLD = 4;
/** A cell of one named row that is bought or chosen. */
const NAMED_ROW = /^(species|rarities|buildings|fittings|items|artists|tree)\.[^*+]+$/;

/** `caps` bind, and bear on the cell. */
function unusedFinding(voice: Voice, { label, why, hours, reach }: Unused, caps: CapCut[]): Finding {
  const { language, setup } = voice;
  const text = VERDICT_TEXT[language].unused;
  const { phrase } = voice.cell(label);
  const day = dayAt(hours ?? 0);
  const flags = reach && `--player ${reach.player} --days ${reach.days}`;
  if (why === "used" || why === "unknown") {
    const reasons = caps.map(({ address, share, player }) =>
      FINDING_TEXT[language].inertCap(voice.cell(address).phrase, voice.quantities.share(share), voice.players(player)),
    );
    if (label.startsWith("events.")) reasons.push(SCHEDULE_TEXT[language].maybeAsleep);
    if (why === "used") reasons.push(text.takenOn(day), ...(flags ? [text.actsLater(flags)] : []));
    if (reasons.length === 0) reasons.push(text.perhaps(setup.days));
    return {
      tone: reach ? "caution" : "none",
      claim: text[why](phrase, setup.days),
      evidence: [text.same, ...reasons].join(" "),
    };
  }
  const mend = flags ? text.reach(flags) : text[why === "unreached" ? "cheapen" : "audit"];
  if (why === "not_run") return { tone: "caution", claim: text.not_run(phrase), evidence: mend };
  return {
    tone: "caution",
    claim: text[why](NAMED_ROW.test(label) ? voice.row(label) : phrase, setup.days),
    evidence: [text.soNothing(phrase), ...(why === "passed_over" ? [text.couldHave(day)] : []), mend].join(" "),
  };
}

/** What left every run as it was, and why. An event that never ran has a finding of its own. */
export function unusedFindings(
  voice: Voice,
  unused: Unused[],
  capsOn: (label: string) => CapCut[] = () => [],
): Finding[] {
  const findings = unused
    .filter(({ label }) => !isUntested(label, voice.setup))
    .map((one) => ({ label: one.label, ...unusedFinding(voice, one, capsOn(one.label)) }))
    .sort((one, other) => Number(other.tone === "caution") - Number(one.tone === "caution"));
  const rest = findings.slice(MOST_TOLD).map(({ label }) => voice.cell(label).phrase);
  const more = VERDICT_TEXT[voice.language].unused.more(voice.format.list(rest));
  return [
    ...findings.slice(0, MOST_TOLD).map(({ label, ...finding }) => finding),
    ...(rest.length > 0 ? [{ tone: "none", claim: more, evidence: "" } as const] : []),
  ];
}
