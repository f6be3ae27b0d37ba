import type * as english from "../../en/report/sensitivity.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const SENSITIVITY_TEXT = typeset<typeof english.SENSITIVITY_TEXT>({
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
  overlap: (sum) => `Les parts se recoupent : avec celle du hasard, leur somme fait ${sum}.`,
  overlapWhy:
    "Ce que deux valeurs, ou une valeur et le hasard, ne font qu'ensemble compte en entier pour chacun. Chaque part est aussi une estimation, avec son erreur.",
  luckMeans: "Aucune table ne peut régler cette part.",
  otherPlayer: (players, cell) => `${players} : ce qui pèse le plus, c'est ${cell}.`,
  unreached: (noun, count, runs) =>
    `${format.count(count, "partie")} sur ${format.number(runs)} ${count > 1 ? "n'atteignent" : "n'atteint"} pas ${noun}.`,
  unmeasured: (noun, count, runs) =>
    `Rien à mesurer pour ${noun} dans ${format.count(count, "partie")} sur ${format.number(runs)}.`,
  unreachedMeans: "Elles comptent comme l'atteignant tout à la fin, ce qui minore l'effet des valeurs les plus lentes.",
  section: "Ce qui compte",
  title: (noun) => `Quelles valeurs font bouger ${noun}`,
  subtitle: (players) =>
    `${players}. Barre : part de la variation due à une valeur, avec son intervalle à 95 %. Anneau : sa part propre. Ce que valeurs et hasard ne font qu'ensemble compte pour chacun, donc le total peut dépasser 100 %.`,
  axis: "Part de la variation",
  luckLabel: "Hasard",
  likeLuck: "ne se distingue pas du hasard",
  zero: "ne se distingue pas de zéro",
  columns: {
    cell: "Valeur",
    range: "Plage essayée",
    first: "Seule",
    total: "Avec les autres (parts qui se recoupent)",
  },
});
