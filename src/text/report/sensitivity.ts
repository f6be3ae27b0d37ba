import { FORMATS } from "../format.js";
import { prose } from "../prose.js";
import { capitalised } from "./cells.js";

const { en, fr } = FORMATS;

export const SENSITIVITY_TEXT = prose(
  {
    top: (cell: string, noun: string) => `${capitalised(cell)} matters most for ${noun}.`,
    tie: (one: string, other: string, noun: string) => `${capitalised(one)} and ${other} matter most for ${noun}.`,
    share: (cell: string, share: string) => `${capitalised(cell)} accounts for ${share} of the variation.`,
    ownShare: (share: string) => `It accounts for ${share} of the variation.`,
    none: (noun: string) => `No value in the plan clearly moves ${noun}.`,
    constant: "Every game gave the same result.",
    moreSamples: "More samples would narrow the doubt.",
    range: (min: string, max: string) => `Tried from ${min} to ${max}.`,
    interplay: (share: string) => `Alone it accounts for ${share}; the rest depends on the other values.`,
    negligible: (cells: string) => `No clear effect from ${cells}.`,
    negligibleBound: (share: string, count: number, luck: boolean) =>
      `${count === 1 ? "Its" : "Each one's"} share cannot be told from ${luck ? "luck" : "zero"}, and is at most ${share}.`,
    luck: (share: string) => `Luck accounts for ${share} of the variation.`,
    luckMeans: "No table can tune that part away.",
    otherPlayer: (players: string, cell: string) => `${players} depend most on ${cell}.`,
    unreached: (noun: string, count: number, runs: number) =>
      `${capitalised(noun)} is not reached in ${en.number(count)} of ${en.count(runs, "game")}.`,
    unmeasured: (noun: string, count: number, runs: number) =>
      `There was nothing to measure for ${noun} in ${en.number(count)} of ${en.count(runs, "game")}.`,
    unreachedMeans: "They count as reaching it at the very end, which understates the slowest values.",
    section: "What matters",
    title: (noun: string) => `Which values move ${noun}`,
    subtitle: (players: string) =>
      `${players}. Bar: a value's share of the variation, with its 95% interval. Ring: its share alone. Values that act together share the credit, so the bars may add up to more than 100%.`,
    axis: "Share of the variation",
    luckLabel: "Luck",
    likeLuck: "cannot be told from luck",
    zero: "cannot be told from zero",
    columns: { cell: "Value", range: "Range tried", first: "Alone", total: "With the others" },
  },
  {
    top: (cell, noun) => `Ce qui pèse le plus sur ${noun} : ${cell}.`,
    tie: (one, other, noun) => `Ce qui pèse le plus sur ${noun} : ${one} et ${other}.`,
    share: (cell, share) => `Part de la variation pour ${cell} : ${share}.`,
    ownShare: (share) => `Cette valeur explique ${share} de la variation.`,
    none: (noun) => `Aucune valeur du plan ne fait nettement bouger ${noun}.`,
    constant: "Toutes les parties ont donné le même résultat.",
    moreSamples: "Plus d'échantillons réduiraient le doute.",
    range: (min, max) => `Essais de ${min} à ${max}.`,
    interplay: (share) => `Part propre : ${share} ; le reste dépend des autres valeurs.`,
    negligible: (cells) => `Pas d'effet net pour ${cells}.`,
    negligibleBound: (share, _count, luck) =>
      `Cette part ne se distingue pas ${luck ? "du hasard" : "de zéro"}, et ne dépasse pas ${share} par valeur.`,
    luck: (share) => `Le hasard explique ${share} de la variation.`,
    luckMeans: "Aucune table ne peut régler cette part.",
    otherPlayer: (players, cell) => `${players} : ce qui pèse le plus, c'est ${cell}.`,
    unreached: (noun, count, runs) =>
      `${fr.count(count, "partie")} sur ${fr.number(runs)} ${count > 1 ? "n'atteignent" : "n'atteint"} pas ${noun}.`,
    unmeasured: (noun, count, runs) =>
      `Rien à mesurer pour ${noun} dans ${fr.count(count, "partie")} sur ${fr.number(runs)}.`,
    unreachedMeans:
      "Elles comptent comme l'atteignant tout à la fin, ce qui minore l'effet des valeurs les plus lentes.",
    section: "Ce qui compte",
    title: (noun) => `Quelles valeurs font bouger ${noun}`,
    subtitle: (players) =>
      `${players}. Barre : part de la variation due à une valeur, avec son intervalle à 95 %. Anneau : sa part propre. Les valeurs qui agissent ensemble comptent chacune, donc le total peut dépasser 100 %.`,
    axis: "Part de la variation",
    luckLabel: "Hasard",
    likeLuck: "ne se distingue pas du hasard",
    zero: "ne se distingue pas de zéro",
    columns: { cell: "Valeur", range: "Plage essayée", first: "Seule", total: "Avec les autres" },
  },
);
