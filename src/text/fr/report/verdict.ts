import type * as english from "../../en/report/verdict.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

const gap = (gain: boolean): string => (gain ? "L'avance" : "Le retard");

export const VERDICT_TEXT = typeset<typeof english.VERDICT_TEXT>({
  progressMeans: "La progression est la moyenne, sur toute la partie, des gains déjà cumulés.",
  over: (predicate, days) => `${predicate} sur ${format.count(days, "jour")}`,
  forPlayers: (predicate, players) => `${predicate} pour le profil ${players}`,
  playedOn: {
    lasts: (gain, days) => `${gain ? "Le gain" : "La perte"} persiste si l'on joue jusqu'au jour ${days}.`,
    fades: (gain, day, days) => `${gap(gain)} du jour ${day} ne se confirme pas si l'on joue jusqu'au jour ${days}.`,
    turns: (gain, day, days) =>
      `${gap(gain)} du jour ${day} devient ${gain ? "une perte" : "un gain"} si l'on joue jusqu'au jour ${days}.`,
    atFirst: (players, day, noun, change) => `${players}, au jour ${day} : ${change} sur ${noun}.`,
    inTheEnd: (days, range) => `Progression sur ${format.count(days, "jour")} : ${range}.`,
  },
  expert: {
    agrees: (gain) => `Un joueur qui anticipe y ${gain ? "gagne" : "perd"} aussi.`,
    disagrees: (gain, players) => `Un joueur qui anticipe y ${gain ? "perd" : "gagne"}, contrairement à : ${players}.`,
    unsure: (gain) => `Un joueur qui anticipe ne confirme pas ${gain ? "ce gain" : "cette perte"}.`,
    alone: (gain) => `Un joueur qui anticipe y ${gain ? "gagne" : "perd"}.`,
    leaning: (players) =>
      `Ces profils préfèrent une autre branche et y viennent tard : ${players}. Videz leur colonne branch dans players.csv pour qu'ils choisissent selon la valeur.`,
    found: (players, games, days, range) =>
      `${players}, progression sur ${format.count(games, "partie")} de ${format.count(days, "jour")} : ${range}.`,
    habits: "Le verdict tient peut-être aux choix des joueurs simulés, et non au correctif.",
  },
  unused: {
    unreached: (cell, days) => `Non testé : aucun joueur n'a atteint ${cell} en ${format.count(days, "jour")}.`,
    passed_over: (cell) => `Non testé : aucun joueur n'a choisi ${cell}, pourtant à portée.`,
    not_run: (cell) => `Non testé : le profil dont dépend ${cell} n'a pas joué.`,
    used: (cell, days) =>
      `Modifier ${cell} reste sans effet en ${format.count(days, "jour")}, bien que des joueurs en aient fait usage.`,
    unknown: (cell) => `Modifier ${cell} reste sans effet sur les parties jouées.`,
    soNothing: (cell) => `Ces parties n'apprennent rien sur ${cell}.`,
    same: "Essayé seul, ce changement laisse chaque partie exactement comme avant.",
    couldHave: (day) => `Un joueur qui s'y obstine l'obtient au jour ${day}.`,
    takenOn: (day) => `Premier achat au jour ${day}.`,
    actsLater: (flags) => `Son effet vient plus tard : pour le voir, relancez avec ${flags}.`,
    perhaps: (days) =>
      `Il n'est peut-être pas testé, si personne ne l'a rencontré en ${format.count(days, "jour")} : essayez un autre --player.`,
    reach: (flags) => `Pour l'atteindre, relancez avec ${flags}.`,
    cheapen: "Pour l'atteindre, baissez avec --set son prix, ou celui de ce qui précède.",
    audit: "Pour le tester, baissez son prix ou renforcez-le avec --set ; menagerie audit le mesure en l'imposant.",
    more: (cells) => `Sans effet non plus sur les parties jouées : ${cells}.`,
  },
  limits: {
    names: {
      purse: "Plafond de la caisse",
      lifetime: "Plafond des gains cumulés",
      plots: "Nombre de parcelles",
      nursery: "Dernier niveau de la nurserie",
      artist_levels: "Dernier niveau des artistes",
    },
    purse: (coins) => `Les revenus butent sur le plafond de la caisse (${coins}).`,
    purseWhen: (day, share) => `la caisse est pleine dès le jour ${day}, à ${share} des visites`,
    purseMeans: "Dès lors, les gains mesurent ce plafond et non les tables.",
    some: (count) => (count === 1 ? "Une limite est atteinte." : `${count} limites sont atteintes.`),
    from: (day) => `dès le jour ${day}`,
    columns: ["Limite atteinte", "Dès le jour", "Part des visites"],
    onAverageFor: (cut, players) => `${cut} en moyenne (${players})`,
    ofPaidTime: (share) => `${share} du temps payé`,
    ofPerformances: (share) => `${share} des prestations`,
  },
});
