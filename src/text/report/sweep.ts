import { FORMATS } from "../format.js";
import { prose } from "../prose.js";
import { capitalised } from "./cells.js";

const { en, fr } = FORMATS;

export const SWEEP_TEXT = prose(
  {
    section: "The sweep",
    change: "Change from today",
    response: (cell: string, noun: string) => `How ${cell} moves ${noun}`,
    band: "Band: 95% interval.",
    cloud: "Each dot is a variant; the other values vary too.",
    held: (values: string) => `With: ${values}.`,
    intervals: (players: string) => `${players}, with 95% intervals.`,
    heatMap: (label: string) => `${label}, across two values`,
    heatMapHow: (players: string, unit: string) => `${players}, change from today${unit && `, in ${unit}`}.`,
    never: "never",
    grey: "Grey: no clear effect.",
    averaged: "Each tile averages the variants in it.",
    variants: (count: number) => en.count(count, "variant"),
    ranking: (noun: string) => `Variants ranked by ${noun}`,
    extremes: (shown: number, all: number) => `The ${shown} at each end of ${en.number(all)}.`,
    keeps: "Clear change",
    breaks: "Misses a target met today",
    unclear: "No clear effect",
    spread: (count: number, noun: string) => `All ${en.number(count)} variants, by ${noun}`,
    rank: "Rank",
  },
  {
    section: "Le balayage",
    change: "Écart avec aujourd'hui",
    response: (cell, noun) => `${capitalised(noun)}, selon ${cell}`,
    band: "Bande : intervalle à 95 %.",
    cloud: "Chaque point est une variante ; les autres valeurs varient aussi.",
    held: (values) => `Avec : ${values}.`,
    intervals: (players) => `${players}, avec intervalles à 95 %.`,
    heatMap: (label) => `${label}, selon deux valeurs`,
    heatMapHow: (players, unit) => `${players}, écart avec aujourd'hui${unit && `, en ${unit}`}.`,
    never: "jamais",
    grey: "Gris : pas d'effet net.",
    averaged: "Chaque case fait la moyenne de ses variantes.",
    variants: (count) => fr.count(count, "variante"),
    ranking: (noun) => `Les variantes, classées selon ${noun}`,
    extremes: (shown, all) => `Les ${shown} de chaque extrémité, sur ${fr.number(all)}.`,
    keeps: "Effet net",
    breaks: "Manque un objectif atteint",
    unclear: "Pas d'effet net",
    spread: (count, noun) => `Les ${fr.number(count)} variantes, selon ${noun}`,
    rank: "Rang",
  },
);
