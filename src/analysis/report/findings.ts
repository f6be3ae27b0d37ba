import type { Language } from "../../text/language.js";
import type { Study } from "../results.js";
import type { Finding } from "./document.js";
import { comparisonFindings, tuningFindings } from "./findings/comparison.js";
import { sensitivityFindings } from "./findings/sensitivity.js";
import { sweepFindings } from "./findings/sweep.js";
import { Voice } from "./voice.js";

export { setupOf } from "./voice.js";

/** What a study found, the most important first. */
export function findingsOf(voice: Voice, study: Study): Finding[] {
  switch (study.kind) {
    case "sweep":
      return sweepFindings(voice, study);
    case "comparison":
      return comparisonFindings(voice, study);
    case "sensitivity":
      return sensitivityFindings(voice, study);
    case "tuning":
      return tuningFindings(voice, study);
  }
}

/** The same findings as the report's, each as a short paragraph of plain text. It loads no chart library. */
export function findings(study: Study, language: Language): string[] {
  return findingsOf(new Voice(study, language), study).map(({ claim, evidence }) =>
    `${claim} ${evidence}`.trim().replaceAll("\u00a0", " "),
  );
}
