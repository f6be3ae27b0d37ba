import { FORMATS } from "../format.js";
import { prose } from "../prose.js";

const { en, fr } = FORMATS;

/** The words of a comparison, and of a tuning, which ends in one. */
export const COMPARISON_TEXT = prose(
  {
    verdict: {
      identical: () => "The patch changes nothing in play.",
      no_clear_effect: () => "The patch has no clear effect.",
      breaks_targets: (count: number) => `The patch breaks ${en.count(count, "target")}.`,
      better: () => "The patch leaves players better off, and breaks no target.",
      worse: () => "The patch leaves players worse off.",
      mixed: () => "The patch has both gains and losses for players.",
      different: () => "The patch changes the game, with no clear winner or loser.",
    },
    mendsAll: (all: number, mended: number) =>
      all === mended
        ? "The patch meets every target that was missed."
        : `The patch meets all ${all} targets, ${mended} more than today.`,
    editedTargets: (count: number) => `${en.count(count, "target")} added, dropped or edited.`,
    sameTables: "The two sets of tables hold the same values.",
    sameGames: "Every game played out exactly as before.",
    mends: (count: number) => `It meets ${en.count(count, "target")} that ${count === 1 ? "was" : "were"} missed.`,
    stillMissed: (count: number) => `${en.count(count, "target is", "targets are")} still missed.`,
    nowMissed: (target: string) => `${target} now misses its target.`,
    it: "it",
    paceUnclear: (noun: string) => `It has no clear effect on ${noun}.`,
    paceSame: (noun: string) => `It leaves ${noun} where it was.`,
    mostlyFrom: (cell: string) => `Most of that comes from ${cell}.`,
    worseOff: (players: string) => `${players} players are worse off.`,
    partlyWorseOff: (players: string) => `${players} players are worse off in some ways.`,
    worseBy: (players: string, predicate: string) => `${players}: it ${predicate}.`,
    nobodyWorse: "No kind of player is clearly worse off.",
    live: (less: number, more: number, zoos: number) =>
      `Of ${en.count(zoos, "live zoo")}, ${en.number(more)} would earn more and ${en.number(less)} less.`,
    liveHow: "Each was played forward on its owner's own visit times.",
    liveSkipped: (count: number) => `${en.count(count, "save")} could not be used.`,
    tuning: {
      already_met: (_cells: number, targets: number) =>
        `The tables already meet ${targets === 1 ? "the target" : `all ${targets} targets`}.`,
      tuned: (cells: number, targets: number) =>
        `Changing ${en.count(cells, "value")} meets ${targets === 1 ? "the target" : `all ${targets} targets`}.`,
      unconfirmed: () => "The values found did not hold on fresh games.",
      impossible: () => "No values tried within the plan meet every target.",
    },
    nothingToChange: "Nothing needs to change.",
    confirmed: "Confirmed on games that the search never saw.",
    conflict: (targets: string) => `These cannot be met together: ${targets}.`,
    outOfReach: (target: string) => `Out of reach: ${target}.`,
    closest: (tried: number) => `Below is the closest of the ${en.number(tried)} tried.`,
    change: (cell: string, before: string, after: string) => `${cell}: ${before} → ${after}.`,
    sections: { changes: "What changes", effects: "Effects" },
    changedCells: (count: number) => `${en.count(count, "value")} changed`,
    columns: { cell: "Value", before: "Before", after: "After", measure: "Measure" },
    absent: "absent",
    present: "present",
    added: (row: string) => `${row}: added.`,
    removed: (row: string) => `${row}: removed.`,
    newFormula: "a new formula",
    byPlayer: "What each kind of player gets",
    causes: {
      title: (noun: string) => `What moves ${noun}`,
      subtitle: (players: string) =>
        `${players}. Each change tried alone, with its 95% interval. Grey: no clear effect.`,
      whole: "The whole patch",
      together: "Extra from the changes together",
      rest: (count: number) => `${en.count(count, "smaller change")} not shown.`,
    },
    was: (now: string, before: string) => `${now} (was ${before})`,
    before: "Dashed: before the change.",
    ringBefore: "Ring: before the change.",
  },
  {
    verdict: {
      identical: () => "Le correctif ne change rien au jeu.",
      no_clear_effect: () => "Le correctif n'a pas d'effet net.",
      breaks_targets: (count) => `Le correctif fait manquer ${fr.count(count, "objectif")}.`,
      better: () => "Le correctif profite aux joueurs, sans faire manquer d'objectif.",
      worse: () => "Le correctif désavantage les joueurs.",
      mixed: () => "Le correctif apporte aux joueurs des gains et des pertes.",
      different: () => "Le correctif change le jeu, sans gagnant ni perdant net.",
    },
    mendsAll: (all, mended) =>
      all === mended
        ? "Le correctif atteint tout objectif jusqu'ici manqué."
        : `Le correctif atteint les ${all} objectifs, ${mended} de plus qu'aujourd'hui.`,
    editedTargets: (count) =>
      `${fr.count(count, "objectif ajouté, retiré ou modifié", "objectifs ajoutés, retirés ou modifiés")}.`,
    sameTables: "Les deux jeux de tables ont les mêmes valeurs.",
    sameGames: "Chaque partie s'est déroulée exactement comme avant.",
    mends: (count) => `Il atteint ${fr.count(count, "objectif")} jusqu'ici ${fr.plural(count, "manqué")}.`,
    stillMissed: (count) => `${fr.count(count, "objectif reste manqué", "objectifs restent manqués")}.`,
    nowMissed: (target) => `Objectif désormais manqué : ${target}.`,
    it: "cela",
    paceUnclear: (noun) => `Pas d'effet net sur ${noun}.`,
    paceSame: (noun) => `Aucun effet sur ${noun}.`,
    mostlyFrom: (cell) => `Cause principale : ${cell}.`,
    worseOff: (players) => `Qui y perd : ${players}.`,
    partlyWorseOff: (players) => `Qui y perd sur certains points : ${players}.`,
    worseBy: (players, predicate) => `${players} : cela ${predicate}.`,
    nobodyWorse: "Aucun profil de joueur n'y perd nettement.",
    live: (less, more, zoos) =>
      `Sur ${fr.count(zoos, "zoo réel", "zoos réels")}, les gains montent pour ${fr.number(more)} et baissent pour ${fr.number(less)}.`,
    liveHow: "Chacun a été rejoué aux heures de visite de son propriétaire.",
    liveSkipped: (count) => `${fr.count(count, "sauvegarde inutilisable", "sauvegardes inutilisables")}.`,
    tuning: {
      already_met: (_cells, targets) =>
        `Les tables atteignent déjà ${targets === 1 ? "l'objectif" : `les ${targets} objectifs`}.`,
      tuned: (cells, targets) =>
        `Changer ${fr.count(cells, "valeur")} suffit à atteindre ${targets === 1 ? "l'objectif" : `les ${targets} objectifs`}.`,
      unconfirmed: () => "Les valeurs trouvées n'ont pas tenu sur de nouvelles parties.",
      impossible: () => "Aucune valeur essayée dans le plan n'atteint tous les objectifs.",
    },
    nothingToChange: "Il n'y a rien à changer.",
    confirmed: "Confirmé sur des parties que la recherche n'a jamais vues.",
    conflict: (targets) => `Objectifs incompatibles : ${targets}.`,
    outOfReach: (target) => `Hors de portée : ${target}.`,
    closest: (tried) => `Voici l'essai le plus proche, sur ${fr.number(tried)}.`,
    change: (cell, before, after) => `${cell} : ${before} → ${after}.`,
    sections: { changes: "Ce qui change", effects: "Effets" },
    changedCells: (count) => fr.count(count, "valeur modifiée", "valeurs modifiées"),
    columns: { cell: "Valeur", before: "Avant", after: "Après", measure: "Mesure" },
    absent: "absente",
    present: "présente",
    added: (row) => `${row} : ajout.`,
    removed: (row) => `${row} : retrait.`,
    newFormula: "nouvelle formule",
    byPlayer: "Ce que chaque profil y gagne ou y perd",
    causes: {
      title: (noun) => `Ce qui fait bouger ${noun}`,
      subtitle: (players) =>
        `${players}. Chaque changement essayé seul, avec son intervalle à 95 %. Gris : pas d'effet net.`,
      whole: "Tout le correctif",
      together: "Surplus dû à leur combinaison",
      rest: (count) => `${fr.count(count, "changement plus petit est omis", "changements plus petits sont omis")}.`,
    },
    was: (now, before) => `${now} (avant : ${before})`,
    before: "Pointillés : avant le changement.",
    ringBefore: "Anneau : avant le changement.",
  },
);
