import type * as english from "../../en/report/game.js";
import { openingOf } from "../../phrases.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const GAME_TEXT = typeset<typeof english.GAME_TEXT>({
  day: (day) => `Jour ${day}`,
  mostGames: (low, high) => `8 parties sur 10 : de ${openingOf(low, high)} à ${high}`,
  spread: "Barre : la partie médiane. Trait : 8 parties sur 10.",
  economy: {
    section: "Économie",
    title: (players, coins, days) =>
      `${players} : ${coins}${/M/.test(coins) ? " de" : ""} pièces gagnées en ${format.count(days, "jour")}`,
    subtitle: "Trait : la partie médiane. Bande : 8 parties sur 10.",
    days: "Jours de jeu",
    series: { coins_earned: "Pièces gagnées", daily_coins: "Pièces par jour", animals: "Animaux", dna: "ADN" },
    over: (series) => `${series}, jour après jour`,
  },
  books: {
    title: (source, inShare, sink, outShare) =>
      `Première recette : ${source} (${inShare}) ; première dépense : ${sink} (${outShare})`,
    plain: "D'où viennent les pièces, et où elles vont",
    subtitle: (players, days) => `${players}, sur ${format.count(days, "jour")}, en moyenne.`,
    sources: "Recettes",
    sinks: "Dépenses",
    axis: "Pièces",
  },
  glance: { title: "La partie médiane de chaque profil", others: "Autres mesures, en médiane", measure: "Mesure" },
  prestige: {
    section: "Prestige",
    title: (first, last) => `Le premier prestige arrive après ${openingOf(first, last)} à ${last}, selon le profil`,
    titleOne: (time) => `Le premier prestige arrive après ${time}`,
    none: (days) => `Aucune partie n'atteint un prestige en ${format.count(days, "jour")}.`,
    axis: "Jours avant le premier prestige",
    branches: "ADN gagné ou à réclamer, selon la branche de l'arbre prise en premier.",
    dna: "ADN gagné",
  },
  growth: {
    section: "Croissance",
    title: (fast, fastest, slow, slowest) =>
      `La croissance d'un petit dure de ${fast} (${fastest}) à ${slow} (${slowest})`,
    stalled: "La croissance des petits",
    subtitle: (level) => `Un petit en bonne santé, dans une nurserie de niveau ${level}.`,
    best: (level) => `Pointillés : niveau ${level}.`,
    level: (level) => `Niveau ${level}`,
    nursery: (level) => `Nurserie de niveau ${level}`,
    time: "Temps depuis l'éclosion, zoo éveillé",
    growth: "Croissance",
    table: "Temps pour devenir adulte, par niveau de nurserie",
    rarity: "Rareté",
    valueTitle: (factor, growth) => `Un petit vaut ${factor} un adulte jusqu'à ${growth} de croissance`,
    valueSubtitle: "Ce que le marchand paie un petit en bonne santé, stade par stade.",
    value: "Valeur par rapport à un adulte",
  },
});
