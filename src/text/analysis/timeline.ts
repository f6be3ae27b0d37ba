import { FORMATS } from "../format.js";
import { catalogue } from "../language.js";

const { en, fr } = FORMATS;

/** The story of one simulated run. */
export const TIMELINE_TEXT = catalogue(
  {
    title: (player: string, days: number, seed: number) => `${player} player, ${en.count(days, "day")}, seed ${seed}`,
    day: (day: number) => `Day ${day}`,
    standing: (coins: string, animals: number, dna: number) =>
      `${coins} coins earned, ${en.count(animals, "animal")}, ${en.number(dna)} DNA so far`,
    node: (name: string) => `Tree: ${name}.`,
    columns: ["Metric", "Value", "Column"],
    picture: (path: string) => `Picture: ${path}`,
    otherRules: (folder: string) =>
      `Warning: ${folder} was made by another version, so this run may differ from its row.`,
  },
  {
    title: (player, days, seed) => `Profil ${player}, ${fr.count(days, "jour")}, graine ${seed}`,
    day: (day) => `Jour ${day}`,
    standing: (coins, animals, dna) =>
      `${coins} pièces gagnées, ${fr.count(animals, "animal", "animaux")}, ${fr.number(dna)} ADN au total`,
    node: (name) => `Arbre : ${name}.`,
    columns: ["Mesure", "Valeur", "Colonne"],
    picture: (path) => `Image : ${path}`,
    otherRules: (folder) => `Attention : ${folder} vient d'une autre version. Cette partie peut différer de sa ligne.`,
  },
);
