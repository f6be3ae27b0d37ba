import type * as english from "../../en/analysis/results.js";
import { format } from "../language.js";

export const RESULT_TEXT: typeof english.RESULT_TEXT = {
  columns: {
    variant: "Variante",
    target: "Objectif",
    player: "Profil",
    measure: "Mesure",
    wanted: "Attendu",
    measured: "Mesuré",
    interval: "Intervalle à 95 %",
    runs: "Parties",
    cell: "Cellule",
    before: "Avant",
    after: "Après",
    change: "Écart",
    range: "Plage",
    first: "Seule",
    total: "En tout",
  },
  status: { met: "atteint", missed: "MANQUÉ", not_run: "non joué" },
  range: (low, high) => `${low} à ${high}`,
  reached: (reached, runs) => `atteint ${reached} fois sur ${runs}`,
  noValue: "aucune valeur",
  trial: (players, runs, days) =>
    `${players}, moyennes sur ${format.count(runs, "partie")} de ${format.count(days, "jour")}`,
  unclear: "Entre parenthèses : pas d'effet net, une fois le hasard pris en compte.",
  moreVariants: (count) => `${format.count(count, "autre variante", "autres variantes")} dans le fichier summary.`,
  eachAlone: "Chaque changement seul",
  interaction: "Leur interaction",
  luck: "(hasard)",
  likeZero: "indiscernable de zéro",
  likeLuck: "indiscernable du hasard",
  allMet: (count) => (count === 1 ? "L'objectif est atteint." : `Les ${count} objectifs sont atteints.`),
  someMissed: (missed, count) => `${format.count(missed, "objectif manqué", "objectifs manqués")} sur ${count} :`,
  relativeTo: (source) => `Les bornes notées * sont des facteurs de la référence : ${source}.`,
  report: (path) => `Rapport : ${path}`,
  tuned: (path) => `Nouvelles tables : ${path}`,
  next: (command) => `Ensuite : ${command}`,
  replay: (command) => `Voir une partie : ${command}`,
  leftOut: (count) =>
    `Pour juger ${format.count(count, "objectif laissé", "objectifs laissés")} de côté, ajoutez --all-targets.`,
};
