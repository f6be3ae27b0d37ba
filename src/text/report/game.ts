import { FORMATS } from "../format.js";
import { prose } from "../prose.js";
import { openingOf } from "./quantities.js";

const { en, fr } = FORMATS;

/** The sections on how the game plays: the economy, prestige and growth. */
export const GAME_TEXT = prose(
  {
    day: (day: number) => `Day ${day}`,
    mostGames: (low: string, high: string) => `8 games in 10: ${openingOf(low, high)} to ${high}`,
    spread: "Bar: the typical game. Line: 8 games in 10.",
    economy: {
      section: "Economy",
      title: (players: string, coins: string, days: number) =>
        `${players} earn ${coins} coins in ${en.count(days, "day")}`,
      subtitle: "Line: the typical game. Band: 8 games in 10.",
      days: "Days played",
      series: { coins_earned: "Coins earned", daily_coins: "Coins a day", animals: "Animals", dna: "DNA" },
      over: (series: string) => `${series}, day by day`,
    },
    books: {
      title: (source: string, inShare: string, sink: string, outShare: string) =>
        `${inShare} of coins come from ${source}; ${outShare} of spending goes on ${sink}`,
      plain: "Where coins come from, and where they go",
      subtitle: (players: string, days: number) => `${players}, over ${en.count(days, "day")}, on average.`,
      sources: "Coins in",
      sinks: "Coins out",
      axis: "Coins",
    },
    glance: { title: "The typical game of each kind of player", others: "Other measures", measure: "Measure" },
    prestige: {
      section: "Prestige",
      title: (first: string, last: string) =>
        `The first prestige comes after ${openingOf(first, last)} to ${last}, by kind of player`,
      titleOne: (time: string) => `The first prestige comes after ${time}`,
      none: (days: number) => `No game reaches a prestige within ${en.count(days, "day")}.`,
      axis: "Days to the first prestige",
      branches: "DNA earned or ready to claim, by the branch of the tree taken first.",
      dna: "DNA earned",
    },
    growth: {
      section: "Growth",
      title: (fast: string, fastest: string, slow: string, slowest: string) =>
        `A baby grows up in ${fast} (${fastest}) to ${slow} (${slowest})`,
      stalled: "How babies grow",
      subtitle: (level: number) => `A healthy baby, in a level ${level} nursery.`,
      best: (level: number) => `Dashed: level ${level}.`,
      level: (level: number) => `Level ${level}`,
      nursery: (level: number) => `Nursery level ${level}`,
      time: "Time since hatching, with the zoo awake",
      growth: "Growth",
      table: "Time to grow up, by nursery level",
      rarity: "Rarity",
      valueTitle: (factor: string, growth: string) =>
        `A baby sells for ${factor} an adult's price, up to ${growth} of its growth`,
      valueSubtitle: "What the dealer pays for a healthy baby, through its stages.",
      value: "Value against an adult",
    },
  },
  {
    day: (day) => `Jour ${day}`,
    mostGames: (low, high) => `8 parties sur 10 : de ${openingOf(low, high)} à ${high}`,
    spread: "Barre : la partie typique. Trait : 8 parties sur 10.",
    economy: {
      section: "Économie",
      title: (players, coins, days) =>
        `${players} : ${coins}${/M/.test(coins) ? " de" : ""} pièces gagnées en ${fr.count(days, "jour")}`,
      subtitle: "Trait : la partie typique. Bande : 8 parties sur 10.",
      days: "Jours de jeu",
      series: { coins_earned: "Pièces gagnées", daily_coins: "Pièces par jour", animals: "Animaux", dna: "ADN" },
      over: (series) => `${series}, jour après jour`,
    },
    books: {
      title: (source, inShare, sink, outShare) =>
        `Première recette : ${source} (${inShare}) ; première dépense : ${sink} (${outShare})`,
      plain: "D'où viennent les pièces, et où elles vont",
      subtitle: (players, days) => `${players}, sur ${fr.count(days, "jour")}, en moyenne.`,
      sources: "Recettes",
      sinks: "Dépenses",
      axis: "Pièces",
    },
    glance: { title: "La partie typique de chaque profil", others: "Autres mesures", measure: "Mesure" },
    prestige: {
      section: "Prestige",
      title: (first, last) => `Le premier prestige arrive après ${openingOf(first, last)} à ${last}, selon le profil`,
      titleOne: (time) => `Le premier prestige arrive après ${time}`,
      none: (days) => `Aucune partie n'atteint un prestige en ${fr.count(days, "jour")}.`,
      axis: "Jours avant le premier prestige",
      branches: "ADN gagné ou à réclamer, selon la branche de l'arbre prise en premier.",
      dna: "ADN gagné",
    },
    growth: {
      section: "Croissance",
      title: (fast, fastest, slow, slowest) => `Un petit grandit en ${fast} (${fastest}) à ${slow} (${slowest})`,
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
  },
);
