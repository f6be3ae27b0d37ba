import { FORMATS } from "../format.js";
import { prose } from "../prose.js";
import { capitalised } from "./cells.js";
import { openingOf } from "./quantities.js";

const { en, fr } = FORMATS;

/** Findings on the game as it stands, and on a sweep. */
export const FINDING_TEXT = prose(
  {
    prestige: (players: string, time: string) => `${players} first prestige after ${time}.`,
    mostGames: (low: string, high: string) => `8 games in 10 fall between ${openingOf(low, high)} and ${high}.`,
    unreached: (noun: string, reached: number, runs: number, days: number) =>
      `${capitalised(noun)} is ${reached === 0 ? "never reached" : `reached in only ${reached} of ${runs} games`} within ${en.count(days, "day")}.`,
    unreachedWho: (players: string, some: boolean) =>
      `${players}. ${some ? "Times are over the games that got there. " : ""}A longer run would tell more.`,
    artists: (share: string) => `Artists bring ${share} of earnings up to the first prestige.`,
    payback: (players: string, time: string) => `${players} earn back the first hire in ${time}.`,
    noPayback: (players: string) => `${players} never earn back the first hire.`,
    deaths: (players: string, count: string) => `${players} lose animals: ${count} a game on average.`,
    gameOver: (share: string) => `${share} of their games end in a game over.`,
    offlineCap: (share: string) => `The offline cap costs players ${share} of their paid time.`,
    offlineCapFrom: (time: string) => `It binds after ${time} away.`,
    tipCap: (share: string) => `The tip cap cuts ${share} of performances.`,
    tipCapMeans: "At the cap, a larger crowd or a higher tip chance earns nothing more.",
    branches: (best: string, worst: string, lead: string) =>
      `Taking the ${best} branch first earns ${lead} more DNA than ${worst}.`,
    gapMayBeChance: "A gap this small may be chance.",
    branchesLevel: "No branch of the tree ends ahead of another in DNA.",
    branchesWho: (players: string, days: number) => `${players}, after ${en.count(days, "day")}.`,
    unclear: (subject: string) => `${capitalised(subject)} has no clear effect.`,
    inert: (cell: string) => `Changing ${cell} changes nothing.`,
    inertWhy: "Every value tried gave the very same games.",
    inertCap: (cap: string, share: string) => `${capitalised(cap)} binds ${share} of the time, and may be why.`,
    trend: (cell: string, from: string, to: string, predicate: string) =>
      `Taking ${cell} from ${from} to ${to} ${predicate}.`,
    trendWho: (players: string, variants: number) => `${players}: a straight line fitted through ${variants} variants.`,
    breaking: (count: number, all: number) =>
      `${count} of ${en.count(all, "variant")} ${count === 1 ? "misses" : "miss"} a target that is met today.`,
    mending: (count: number, all: number) =>
      `${count} of ${en.count(all, "variant")} ${count === 1 ? "meets" : "meet"} every target checked.`,
    culprit: (variant: string) => `${variant}.`,
    instance: (variant: string) => `For one: ${variant}.`,
    closest: (variant: string) => `Closest to today: ${variant}.`,
    imprecise: (asked: string) => `The runs stopped short of the precision asked for, ${asked}.`,
    impreciseBy: (reached: string) => `The widest margin is ${reached}.`,
    oneRun: "One game of each kind cannot tell an effect from luck.",
    oneRunMend: "Run again with more games: --runs 32.",
  },
  {
    prestige: (players, time) => `${players} : le premier prestige arrive après ${time}.`,
    mostGames: (low, high) => `8 parties sur 10 se situent entre ${openingOf(low, high)} et ${high}.`,
    unreached: (noun, reached, runs, days) =>
      `En ${fr.count(days, "jour")}, ${reached === 0 ? "aucune partie n'atteint" : `on n'atteint que ${reached} fois sur ${runs}`} ${noun}.`,
    unreachedWho: (players, some) =>
      `${players}. ${some ? "Les délais portent sur les parties qui y arrivent. " : ""}Simulez plus de jours pour en savoir plus.`,
    artists: (share) => `Les artistes apportent ${share} des gains jusqu'au premier prestige.`,
    payback: (players, time) => `${players} : la première embauche est amortie en ${time}.`,
    noPayback: (players) => `${players} : la première embauche n'est jamais amortie.`,
    deaths: (players, count) => `${players} : des animaux meurent, ${count} par partie en moyenne.`,
    gameOver: (share) => `${share} de ces parties sont perdues.`,
    offlineCap: (share) => `Le plafond d'absence coûte aux joueurs ${share} de leur temps payé.`,
    offlineCapFrom: (time) => `Il agit après ${time} d'absence.`,
    tipCap: (share) => `Le plafond de pourboires limite ${share} des prestations.`,
    tipCapMeans: "Au plafond, plus de public ou plus de chance ne rapporte rien de plus.",
    branches: (best, worst, lead) => `Commencer par ${best} donne ${lead} d'ADN de plus que par ${worst}.`,
    gapMayBeChance: "Un écart si faible peut tenir au hasard.",
    branchesLevel: "Aucune branche de l'arbre ne donne plus d'ADN qu'une autre.",
    branchesWho: (players, days) => `${players}, après ${fr.count(days, "jour")}.`,
    unclear: (subject) => `${capitalised(subject)} n'a pas d'effet net.`,
    inert: (cell) => `Modifier ${cell} ne change rien.`,
    inertWhy: "Toutes les valeurs essayées donnent exactement les mêmes parties.",
    inertCap: (cap, share) => `${capitalised(cap)} agit ${share} du temps, ce qui peut l'expliquer.`,
    trend: (cell, from, to, predicate) => `Passer ${cell} de ${from} à ${to} ${predicate}.`,
    trendWho: (players, variants) => `${players} : droite ajustée sur ${variants} variantes.`,
    breaking: (count, all) =>
      `${fr.count(count, "variante")} sur ${all} ${count > 1 ? "manquent" : "manque"} un objectif atteint aujourd'hui.`,
    mending: (count, all) =>
      `${fr.count(count, "variante")} sur ${all} ${count > 1 ? "atteignent" : "atteint"} tous les objectifs vérifiés.`,
    culprit: (variant) => `${variant}.`,
    instance: (variant) => `Par exemple : ${variant}.`,
    closest: (variant) => `La plus proche d'aujourd'hui : ${variant}.`,
    imprecise: (asked) => `Les parties se sont arrêtées avant la précision demandée, ${asked}.`,
    impreciseBy: (reached) => `La marge la plus large est de ${reached}.`,
    oneRun: "Une seule partie par cas ne distingue pas un effet du hasard.",
    oneRunMend: "Relancez avec plus de parties : --runs 32.",
  },
);
