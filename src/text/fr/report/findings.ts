import type * as english from "../../en/report/findings.js";
import { capitalised, openingOf } from "../../phrases.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const FINDING_TEXT = typeset<typeof english.FINDING_TEXT>({
  prestige: (players, time) => `${players} : le premier prestige arrive après ${time}, en médiane.`,
  mostGames: (low, high) => `8 parties sur 10 se situent entre ${openingOf(low, high)} et ${high}.`,
  unreached: (players, noun, reached, runs, days) =>
    `${players} : en ${format.count(days, "jour")}, ${reached === 0 ? "aucune partie n'atteint" : `on n'atteint que ${reached} fois sur ${runs}`} ${noun}.`,
  unreachedMeans: (some) =>
    `${some ? "Les délais portent sur les parties qui y arrivent. " : ""}Simulez plus de jours pour en savoir plus.`,
  artists: (share) => `Les artistes apportent ${share} des gains jusqu'au premier prestige, en médiane.`,
  payback: (players, time) => `${players} : la première embauche est amortie en ${time}.`,
  noPayback: (players) => `${players} : la première embauche n'est jamais amortie.`,
  deaths: (players, count) => `${players} : des animaux meurent, ${count} par partie en moyenne.`,
  gameOver: (share) => `${share} de ces parties sont perdues.`,
  offlineCap: (players, share) => `${players} : le plafond d'absence coûte en moyenne ${share} du temps payé.`,
  offlineCapFrom: (time) => `Il agit après ${time} d'absence.`,
  tipCap: (players, share) => `${players} : le plafond de pourboires limite en moyenne ${share} des prestations.`,
  tipCapMeans: "Au plafond, plus de public ou plus de chance ne rapporte rien de plus.",
  branches: (best, worst, lead) => `Commencer par ${best} donne ${lead} d'ADN de plus que par ${worst}.`,
  gapMayBeChance: "Un écart si faible peut tenir au hasard.",
  branchesLevel: "Aucune branche de l'arbre ne donne plus d'ADN qu'une autre.",
  branchesWho: (players, days) => `${players}, en médiane, après ${format.count(days, "jour")}.`,
  unclear: (subject) => `${capitalised(subject)} n'a pas d'effet net.`,
  inertWhy: "Toutes les valeurs essayées donnent exactement le même résultat.",
  inertCap: (cap, share, players) =>
    `${capitalised(cap)} agit ${share} du temps (${players}), ce qui peut l'expliquer.`,
  trend: (cell, from, to, predicate) => `Passer ${cell} de ${from} à ${to} ${predicate}.`,
  trendWho: (players, variants) => `${players} : droite ajustée sur les moyennes de ${variants} variantes.`,
  breaking: (count, all) =>
    `${format.count(count, "variante")} sur ${all} ${count > 1 ? "manquent" : "manque"} un objectif atteint aujourd'hui.`,
  meeting: (count, all, targets) =>
    `${format.count(count, "variante")} sur ${all} ${count > 1 ? "atteignent" : "atteint"} ${targets === 1 ? "le seul objectif vérifié" : `les ${targets} objectifs vérifiés`}.`,
  recommended: (variant) => `Recommandation : ${variant}.`,
  largestGain: (players, predicate) =>
    `Dans le respect des objectifs, c'est elle qui apporte le plus aux joueurs. ${players} : elle ${predicate}.`,
  noneMeets: "Aucune variante n'atteint tous les objectifs : aucune n'est recommandée.",
  noneBetter: "Aucune variante qui atteint les objectifs ne fait nettement mieux qu'aujourd'hui.",
  todayMeets: "Les valeurs actuelles atteignent ceux qui ont été vérifiés.",
  butBreaks: (claim, count) => `${claim}, mais fait manquer ${format.count(count, "objectif")}.`,
  which: (id) => `C'est la variante ${id}.`,
  culprit: (variant) => `${variant}.`,
  instance: (variant) => `Par exemple : ${variant}.`,
  closest: "Les valeurs actuelles n'y arrivent pas, et c'est la plus proche d'elles qui y arrive.",
  imprecise: (asked) => `Les parties se sont arrêtées avant la précision demandée, ${asked}.`,
  impreciseBy: (reached) => `La marge la plus large est de ${reached}.`,
  oneRun: "Une seule partie par cas ne distingue pas un effet du hasard.",
  oneRunMend: "Relancez avec plus de parties : --runs 32.",
});
