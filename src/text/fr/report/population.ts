import type * as english from "../../en/report/population.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const POPULATION_TEXT = typeset<typeof english.POPULATION_TEXT>({
  section: "Population",
  remark: "d'après des hypothèses",
  assumed: "Moyennes, si les joueurs sont tels que players.csv le suppose.",
  assuming: (claim) => `Selon les hypothèses retenues, ${claim}.`,
  left: (left, all, day) =>
    `${format.count(left, "joueur")} sur ${format.number(all)} ${format.plural(left, "joue", "jouent")} encore au jour ${day}`,
  allGone: (all, day) => `sur ${format.number(all)} joueurs, il n'en reste aucun au jour ${day}`,
  against: (left, today) => `${left}, ${today === null ? "comme" : `contre ${format.number(today)}`} aujourd'hui`,
  makes: (all, coins, today) => `les pièces gagnées pour ${format.number(all)} joueurs passent de ${today} à ${coins}`,
  half: (day) => `La moitié est partie au jour ${day}.`,
  coins: (made, spent) => `Pièces gagnées en tout : ${made} ; dépensées : ${spent}.`,
  nobodyQuits: (days) =>
    `Personne n'abandonne en ${format.count(days, "jour")} ; des parties plus longues en diraient plus.`,
  scaled: (total) => `Les parts totalisent ${total}, et sont ramenées à ${format.percent(1)}.`,
  absent: (names, share) =>
    `Hors du compte, faute d'avoir joué : ${names} (${share} des joueurs). Nommez chaque profil avec --player pour les inclure.`,
  onlyPopulation: "Les parts et les attentes tolérées sont des hypothèses sur les joueurs, pas des règles du jeu.",
  sameGames: "Elles font bouger la population, et laissent chaque partie telle quelle.",
  noPopulation:
    "Pour en voir une, lancez report, sweep ou compare sur des zoos neufs, avec un profil qui a une part dans players.csv.",
  empty: "vide",
  everyone: "Tous les joueurs",
  series: { playing: "Joueurs restants", made: "Pièces gagnées", spent: "Pièces dépensées" },
  coinsTitle: (all) => `Pièces gagnées et dépensées pour ${format.number(all)} joueurs au départ`,
  tableTitle: (all) => `Pour ${format.number(all)} joueurs au départ, en moyenne`,
  columns: {
    kind: "Profil",
    assumedShare: "Part des profils joués",
    wait: "Attente tolérée",
    leftOn: (day) => `Restants au jour ${day}`,
  },
  anyWait: "sans limite",
  byVariant: (measure, all, day) => `${measure} au jour ${day}, pour ${format.number(all)} joueurs`,
  how: (runs, days) =>
    `Ces chiffres découlent de deux hypothèses de players.csv, share et quits_after, et d'aucun vrai joueur. Un joueur abandonne pour de bon quand il perd la partie, ou quand l'attente d'une nouveauté devient trop longue. Personne ne part pour une autre raison, et personne n'arrive.\nLe calcul repose sur ${format.count(runs, "partie")} de ${format.count(days, "jour")} par profil ; tous les autres chiffres du rapport portent sur des parties jouées jusqu'au bout.`,
  asToday: "Les courbes par jour et le tableau montrent les tables d'aujourd'hui.",
});
