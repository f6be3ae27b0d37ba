import type * as english from "../../en/report/comparison.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const COMPARISON_TEXT = typeset<typeof english.COMPARISON_TEXT>({
  verdict: {
    identical: () => "Le correctif ne change rien au jeu.",
    no_clear_effect: () => "Le correctif n'a pas d'effet net.",
    breaks_targets: (count) => `Le correctif fait manquer ${format.count(count, "objectif")}.`,
    better: () => "Le correctif profite aux joueurs.",
    worse: () => "Le correctif désavantage les joueurs.",
    mixed: () => "Le correctif apporte aux joueurs des gains et des pertes.",
    different: () => "Le correctif change le jeu, sans gagnant ni perdant net.",
  },
  sized: (gain, players, predicate) =>
    `Le correctif ${gain ? "profite aux" : "désavantage les"} joueurs (${players}) : il ${predicate}.`,
  breaksNone: (count) =>
    count === 1
      ? "Il ne fait pas manquer le seul objectif vérifié."
      : `Il ne fait manquer aucun des ${count} objectifs vérifiés.`,
  fromDay: (days) => `le correctif arrive après ${format.count(days, "jour")} sans lui`,
  fromDayHow: (days) =>
    `Chaque zoo a d'abord joué ${format.count(days, "jour")} sans le correctif, et les jours comptent à partir de là. Les objectifs sont jugés sur des zoos neufs.`,
  mendsAll: (all, mended) =>
    all === mended
      ? "Le correctif atteint tous les objectifs jusqu'ici manqués."
      : `Le correctif atteint les ${all} objectifs, ${mended} de plus qu'aujourd'hui.`,
  editedTargets: (count) =>
    `${format.count(count, "objectif ajouté, retiré ou modifié", "objectifs ajoutés, retirés ou modifiés")}.`,
  sameTables: "Les deux jeux de tables ont les mêmes valeurs.",
  sameGames: "Chaque partie s'est déroulée exactement comme avant.",
  mends: (count) => `Il atteint ${format.count(count, "objectif")} jusqu'ici ${format.plural(count, "manqué")}.`,
  stillMissed: (count) => `${format.count(count, "objectif reste manqué", "objectifs restent manqués")}.`,
  nowMissed: (target) => `Objectif désormais manqué : ${target}.`,
  it: "cela",
  paceUnclear: (noun) => `Pas d'effet net sur ${noun}.`,
  paceSame: (noun) => `Aucun effet sur ${noun}.`,
  mostlyFrom: (cell) => `Cause principale : ${cell}.`,
  fromDespite: (cell, other) => `Cause : ${cell}, malgré ${other}.`,
  noOneCause: "Aucune modification n'en explique nettement l'essentiel à elle seule.",
  brokenBy: (cells, count) =>
    count === 1
      ? `Cause : ${cells}. Cette modification suffit à le faire manquer.`
      : `Causes : ${cells}. Chacune suffit à le faire manquer.`,
  brokenTogether: "Aucune modification ne suffit à le faire manquer : c'est leur combinaison.",
  worseOff: (players) => `Qui y perd : ${players}.`,
  partlyWorseOff: (players) => `Qui y perd sur certains points : ${players}.`,
  worseBy: (players, predicate) => `${players} : cela ${predicate}.`,
  nobodyWorse: (players) => `Pas de perte nette pour : ${players}.`,
  whatIsALoss:
    "Une perte, c'est une progression moindre sur toute la partie, ou plus de morts ou de fins de partie. Les autres baisses ne comptent pas.",
  onlyOne: "Aucun autre profil n'a été simulé.",
  live: (less, more, zoos) =>
    `Sur ${format.count(zoos, "zoo réel", "zoos réels")}, les gains montent pour ${format.number(more)} et baissent pour ${format.number(less)}.`,
  liveHow: "Chacun a été rejoué aux heures de visite de son propriétaire.",
  liveSkipped: (count) => `${format.count(count, "sauvegarde inutilisable", "sauvegardes inutilisables")}.`,
  tuning: {
    already_met: (_cells, targets) =>
      `Les tables atteignent déjà ${targets === 1 ? "l'objectif" : `les ${targets} objectifs`}.`,
    tuned: (cells, targets) =>
      `Changer ${format.count(cells, "valeur")} suffit à atteindre ${targets === 1 ? "l'objectif" : `les ${targets} objectifs`}.`,
    unconfirmed: () => "Les valeurs trouvées n'ont pas tenu sur de nouvelles parties.",
    impossible: () => "Aucune valeur essayée dans le plan n'atteint tous les objectifs.",
  },
  nothingToChange: "Il n'y a rien à changer.",
  confirmed: "Confirmé sur des parties que la recherche n'a jamais vues.",
  onlyJustMet: (target) => `Il a fallu plus de parties pour confirmer : ${target}.`,
  tookMoreRuns: (runs) =>
    `Mesuré sur ${runs} parties. Le nombre habituel laissait un doute : « menagerie verify » peut le manquer.`,
  conflict: (targets) => `Objectifs incompatibles : ${targets}.`,
  outOfReach: (target) => `Hors de portée : ${target}.`,
  closest: (tried) => `Voici l'essai le plus proche, sur ${format.number(tried)}.`,
  alsoMisses: (targets) => `Cet essai manque aussi : ${targets}.`,
  change: (cell, before, after) => `${cell} : ${before} → ${after}.`,
  sections: { changes: "Ce qui change", effects: "Effets" },
  edits: (count) => format.count(count, "modification"),
  cells: (count) => format.count(count, "cellule"),
  everyCell: "Toutes les cellules modifiées",
  varied: "variable",
  columns: { cell: "Valeur", before: "Avant", after: "Après", measure: "Mesure" },
  absent: "absente",
  present: "présente",
  added: (row) => `${row} : ajout.`,
  removed: (row) => `${row} : retrait.`,
  newFormula: "nouvelle formule",
  byPlayer: "Ce que chaque profil y gagne ou y perd, en moyenne",
  others: "Autres mesures, en moyenne",
  causes: {
    title: (noun) => `Ce qui fait bouger ${noun}`,
    subtitle: (players) =>
      `${players}. Effet moyen de chaque modification essayée seule, avec son intervalle à 95 %. Gris : pas d'effet net.`,
    whole: "Tout le correctif",
    together: "Surplus dû à leur combinaison",
    rest: (count) => `${format.count(count, "changement plus petit est omis", "changements plus petits sont omis")}.`,
  },
  was: (now, before) => `${now} (avant : ${before})`,
  before: "Pointillés : avant le changement.",
  ringBefore: "Anneau : avant le changement.",
});
