import { FORMATS } from "../format.js";
import { prose } from "../prose.js";
import { openingOf } from "./quantities.js";

const { en, fr } = FORMATS;

export const TARGET_TEXT = prose(
  {
    title: "Targets",
    titleToday: "Targets today",
    titleAfter: "Targets after",
    score: (met: number, all: number) => `${met} of ${all} met`,
    allMet: (all: number) => (all === 1 ? "The game meets its target." : `The game meets all ${all} of its targets.`),
    someMissed: (missed: number, all: number) =>
      all === 1 ? "The game misses its target." : `The game misses ${missed} of its ${all} targets.`,
    checkedMet: (count: number) => `The game meets the ${count === 1 ? "one target" : `${count} targets`} checked.`,
    unchecked: (count: number) => `${en.count(count, "target was", "targets were")} not checked.`,
    notRun: (count: number) =>
      `${en.count(count, "other target")} ${count === 1 ? "needs" : "need"} longer games or other players: run “menagerie verify”.`,
    others: (count: number) => `and ${count} more`,
    against: (measured: string, goal: string) => `${measured} (goal: ${goal})`,
    range: (min: string, max: string) => `${openingOf(min, max)} to ${max}`,
    atLeast: (min: string) => `at least ${min}`,
    atMost: (max: string) => `at most ${max}`,
    ofToday: (bounds: string) => `${bounds} than today`,
    noneOfToday: {
      sooner: "no sooner than today",
      later: "no later than today",
      more: "no more than today",
      less: "no less than today",
    },
    over: (days: number) => `, over ${en.count(days, "day")}`,
    goal: (goal: string) => `goal ${goal}`,
    gamesWith: (label: string) => `${label}: share of games`,
    gamesWithDeath: "Games with a death",
    branchLead: "Best branch's lead",
    statistics: { p10: "lowest tenth", p90: "highest tenth", min: "lowest", max: "highest" },
    columns: { target: "Target", goal: "Goal", measured: "Measured", before: "Before", after: "After" },
    justUnder: (figure: string) => `just under ${figure}`,
    justOver: (figure: string) => `just over ${figure}`,
    notable: "Targets to look at",
    steady: (count: number) => `${count} other targets, all met`,
    everyTarget: "Every target checked",
  },
  {
    title: "Objectifs",
    titleToday: "Objectifs aujourd'hui",
    titleAfter: "Objectifs après",
    score: (met, all) => `${met} sur ${all} ${fr.plural(met, "atteint")}`,
    allMet: (all) => (all === 1 ? "Le jeu atteint son objectif." : `Le jeu atteint ses ${all} objectifs.`),
    someMissed: (missed, all) => `Le jeu manque ${fr.count(missed, "objectif")} sur ${all}.`,
    checkedMet: (count) =>
      `Le jeu atteint ${count === 1 ? "le seul objectif vérifié" : `les ${count} objectifs vérifiés`}.`,
    unchecked: (count) => `${fr.count(count, "objectif n'a pas été vérifié", "objectifs n'ont pas été vérifiés")}.`,
    notRun: (count) =>
      `${fr.count(count, "autre objectif demande", "autres objectifs demandent")} des parties plus longues ou d'autres profils : lancez « menagerie verify ».`,
    others: (count) => `et ${fr.count(count, "autre")}`,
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
    over: (days) => `, sur ${fr.count(days, "jour")}`,
    goal: (goal) => `objectif : ${goal}`,
    gamesWith: (label) => `${label} : part des parties`,
    gamesWithDeath: "Parties avec un décès",
    branchLead: "Avance de la meilleure branche",
    statistics: { p10: "dixième le plus bas", p90: "dixième le plus haut", min: "minimum", max: "maximum" },
    columns: { target: "Objectif", goal: "Visé", measured: "Mesuré", before: "Avant", after: "Après" },
    justUnder: (figure) => `un peu moins de ${figure}`,
    justOver: (figure) => `un peu plus de ${figure}`,
    notable: "Objectifs à regarder",
    steady: (count) => `${count} autres objectifs, tous atteints`,
    everyTarget: "Tous les objectifs vérifiés",
  },
);
