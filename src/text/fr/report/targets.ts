import type * as english from "../../en/report/targets.js";
import { openingOf } from "../../phrases.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const TARGET_TEXT = typeset<typeof english.TARGET_TEXT>({
  title: "Objectifs",
  titleToday: "Objectifs aujourd'hui",
  titleAfter: "Objectifs après",
  score: (met, all) => `${met} sur ${all} ${format.plural(met, "atteint")}`,
  allMet: (all) => (all === 1 ? "Le jeu atteint son objectif." : `Le jeu atteint ses ${all} objectifs.`),
  someMissed: (missed, all) => `Le jeu manque ${format.count(missed, "objectif")} sur ${all}.`,
  checkedMet: (count) =>
    `Le jeu atteint ${count === 1 ? "le seul objectif vérifié" : `les ${count} objectifs vérifiés`}.`,
  unchecked: (count) => `${format.count(count, "objectif n'a pas été vérifié", "objectifs n'ont pas été vérifiés")}.`,
  unasked: (count) =>
    `--only a écarté ${format.count(count, "autre objectif", "autres objectifs")}, que ce changement peut faire manquer.`,
  games: (count) => format.count(count, "partie"),
  notPlayed: "non vérifié",
  notRun: (count) =>
    `${format.count(count, "autre objectif demande", "autres objectifs demandent")} des parties plus longues ou d'autres profils : lancez « menagerie verify ».`,
  upTo: (day, players, count) => `le jour ${day} pour ${count === 1 ? "le profil" : "les profils"} ${players}`,
  coverage: (spans, targets) =>
    `${targets === 1 ? "L'objectif ne va" : "Les objectifs ne vont"} pas plus loin que ${spans.join(", et ")}.`,
  others: (count) => `et ${format.count(count, "autre")}`,
  against: (measured, goal) => `${measured} (objectif : ${goal})`,
  range: (min, max) => `${openingOf(min, max)} à ${max}`,
  atLeast: (min) => `au moins ${min}`,
  atMost: (max) => `au plus ${max}`,
  ofToday: (bounds) => `${bounds} qu'aujourd'hui`,
  noneOfToday: {
    sooner: "pas plus tôt qu'aujourd'hui",
    later: "pas plus tard qu'aujourd'hui",
    more: "pas plus qu'aujourd'hui",
    less: "pas moins qu'aujourd'hui",
  },
  over: (days) => `, sur ${format.count(days, "jour")}`,
  goal: (goal) => `objectif : ${goal}`,
  gamesWith: (label) => `${label} : part des parties`,
  gamesWithDeath: "Parties avec un décès",
  leadOver: (label, player) => `${label}, avance sur le profil ${player}`,
  branchLead: "Avance de la meilleure branche",
  middle: { median: (figure) => `${figure} en médiane`, mean: (figure) => `${figure} en moyenne` },
  statistics: {
    median: "médiane",
    mean: "moyenne",
    share: "part des parties",
    branch_lead: "entre médianes",
    player_lead: "entre médianes",
    p10: "dixième le plus bas",
    p90: "dixième le plus haut",
    min: "minimum",
    max: "maximum",
  },
  columns: { target: "Objectif", goal: "Visé", measured: "Mesuré", before: "Avant", after: "Après" },
  justUnder: (figure) => `un peu moins de ${figure}`,
  justOver: (figure) => `un peu plus de ${figure}`,
  notable: "Objectifs à regarder",
  steady: (count) => `${count} autres objectifs, tous atteints`,
  everyTarget: "Tous les objectifs vérifiés",
});
