import type * as english from "../../en/report/sweep.js";
import { capitalised } from "../../phrases.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const SWEEP_TEXT = typeset<typeof english.SWEEP_TEXT>({
  section: "Le balayage",
  change: "Écart moyen avec aujourd'hui",
  response: (cell, noun) => `${capitalised(noun)}, selon ${cell}`,
  band: "Trait : la moyenne. Bande : son intervalle à 95 %.",
  cloud: "Chaque point est une variante ; les autres valeurs varient aussi.",
  held: (values) => `Avec : ${values}.`,
  intervals: (players) => `${players} : moyennes, avec intervalles à 95 %.`,
  heatMap: (label) => `${label}, selon deux valeurs`,
  heatMapHow: (players, unit) => `${players}, écart moyen avec aujourd'hui${unit && `, en ${unit}`}.`,
  never: "jamais",
  todayTile: "Actuel",
  dots: "Chaque point est une variante ; rien n'a été joué entre eux.",
  meanOf: (count) => `Moyenne de ${format.count(count, "variante")}`,
  grey: "Gris : pas d'effet net.",
  averaged: "Chaque case fait la moyenne de ses variantes.",
  variants: (count) => format.count(count, "variante"),
  ranking: (noun) => `Les variantes, classées selon ${noun}`,
  extremes: (shown, all) => `Les ${shown} de chaque extrémité, sur ${format.number(all)}.`,
  keeps: "Effet net",
  breaks: "Fait manquer un objectif",
  unclear: "Pas d'effet net",
  spread: (count, noun) => `Les ${format.number(count)} variantes, selon ${noun}`,
  rank: "Rang",
  order: { best: "La meilleure pour les joueurs en premier.", highest: "La plus haute en premier." },
  table: {
    title: "Les variantes face aux objectifs",
    best: (shown, all) => `Les ${shown} variantes sur ${format.number(all)} qui tiennent le mieux les objectifs`,
    variant: "Variante",
    target: (name, statistic, goal) => `${name}, ${statistic} ; visé : ${goal}`,
    effect: (label, player) => `${label} (${player}), écart moyen`,
    unsettled: "demande des parties plus longues",
    recommended: "Recommandée",
  },
});
