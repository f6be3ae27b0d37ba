import { FORMATS } from "../format.js";
import { prose } from "../prose.js";

const { en, fr } = FORMATS;

/** Looking back: an absence, the figures so far, and a zoo that has closed. */
export const REPORTS = prose(
  {
    away: "While you were away",
    gone: (ticks: number) => `You were away for ${en.ticks(ticks)}.`,
    goneAndSlept: (ticks: number, awake: number) =>
      `You were away for ${en.ticks(ticks)}. The zoo stayed awake for ${en.ticks(awake)}, then slept.`,
    goneAndClosed: (ticks: number, awake: number) =>
      `You were away for ${en.ticks(ticks)}. The zoo closed after ${en.ticks(awake)}.`,
    production: (share: number) => `The zoo ran at ${en.percent(share)} of full production.`,
    productionAwake: (share: number) => `While awake it ran at ${en.percent(share)} of full production.`,
    coins: "Coins",
    total: "Total",
    life: "Life at the zoo",
    born: (count: number) => en.count(count, "new baby", "new babies"),
    grown: (count: number) => `${en.number(count)} grew up`,
    sickened: (count: number) => `${en.number(count)} fell sick`,
    deaths: (count: number) => `${en.number(count)} died`,
    quiet: "No births, no sickness, no losses.",

    stats: "Stats",
    thisZoo: "This zoo",
    allTime: "All your zoos",
    summary: (name: string) => `Game over: ${name} has closed`,
    consolation: "Your DNA, tree, research, achievements, cosmetics and album carry over to a new zoo.",
    figures: {
      age: "Time played",
      turns: "Turns",
      lastAction: "Last action",
      purse: "Coins",
      earned: "Coins earned",
      raised: "Animals raised",
      deaths: "Animals lost",
      visitors: "Visitors",
      births: "Births",
      tours: "Guided tours",
      shows: "Special shows",
      prestiges: "Prestiges",
      dna: "DNA earned",
    },
    noAction: "none",
  },
  {
    away: "Pendant votre absence",
    gone: (ticks) => `Votre absence a duré ${fr.ticks(ticks)}.`,
    goneAndSlept: (ticks, awake) =>
      `Votre absence a duré ${fr.ticks(ticks)}. Le zoo a veillé ${fr.ticks(awake)}, puis s'est endormi.`,
    goneAndClosed: (ticks, awake) =>
      `Votre absence a duré ${fr.ticks(ticks)}. Le zoo a fermé au bout de ${fr.ticks(awake)}.`,
    production: (share) => `Le zoo a tourné à ${fr.percent(share)} de son plein rendement.`,
    productionAwake: (share) => `Éveillé, il a tourné à ${fr.percent(share)} de son plein rendement.`,
    coins: "Pièces",
    total: "Total",
    life: "La vie du zoo",
    born: (count) => fr.count(count, "nouveau petit", "nouveaux petits"),
    grown: (count) => fr.count(count, "nouvel adulte", "nouveaux adultes"),
    sickened: (count) => fr.count(count, "malade"),
    deaths: (count) => fr.count(count, "décès", "décès"),
    quiet: "Ni naissance, ni maladie, ni décès.",

    stats: "Statistiques",
    thisZoo: "Ce zoo",
    allTime: "Tous vos zoos",
    summary: (name) => `Fin de partie : ${name} a fermé`,
    consolation: "ADN, arbre, recherches, succès, parures et album vous suivront dans un nouveau zoo.",
    figures: {
      age: "Temps de jeu",
      turns: "Tours joués",
      lastAction: "Dernière action",
      purse: "Pièces",
      earned: "Pièces gagnées",
      raised: "Animaux élevés",
      deaths: "Animaux perdus",
      visitors: "Visiteurs",
      births: "Naissances",
      tours: "Visites guidées",
      shows: "Grands spectacles",
      prestiges: "Prestiges",
      dna: "ADN gagné",
    },
    noAction: "aucune",
  },
);
