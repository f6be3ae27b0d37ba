import type * as english from "../../en/report/audit.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

const rows = (count: number): string => format.count(count, "ligne");
const days = (count: number): string => format.count(count, "jour");

export const AUDIT_TEXT = typeset<typeof english.AUDIT_TEXT>({
  subject: "Audit",
  steps: {
    survey: "Observation de qui prend quoi, et course contre les scripts.",
    rows: "Retrait de chaque ligne, une à une.",
    again: "Une ligne écrase le jeu. Essai des autres sans elle.",
    weigh: "Achat forcé des lignes que personne ne prend, puis pesée de toutes.",
  },
  tables: {
    species: "Espèces",
    buildings: "Bâtiments",
    fittings: "Équipements",
    items: "Objets",
    artists: "Artistes",
    tree: "Arbre",
    rarities: "Recherche",
    nursery: "Nurserie",
    artist_levels: "Niveaux d'artiste",
  },
  named: {
    rarities: (name) => `Recherche « ${name} »`,
    nursery: (level) => `Nurserie niveau ${level}`,
    artist_levels: (level) => `Artiste niveau ${level}`,
  },
  verdicts: {
    dominant: "Dominante",
    trap: "Piège",
    twin: "Doublon",
    ignored: "Délaissée",
    unreached: "Non testée",
    fine: "Saine",
  },
  counted: {
    dominant: (count) => format.count(count, "dominante"),
    trap: (count) => format.count(count, "piège"),
    twin: (count) => format.count(count, "doublon"),
    ignored: (count) => format.count(count, "délaissée"),
    unreached: (count) => format.count(count, "non testée"),
    fine: (count) => format.count(count, "saine"),
  },
  range: (figure, low, high) => `${figure} (de ${low} à ${high})`,
  reasons: {
    outclasses: (worth, rival, its) => `Effet sur la progression : ${worth}, contre ${its} pour ${rival}.`,
    alone: (worth) => `Elle change la progression de ${worth}, et les joueurs ne prennent aucun des autres choix.`,
    hurts: (worth) => `La prendre change la progression de ${worth}.`,
    displaces: (rival, worth) => `La prendre à la place de ${rival} change la progression de ${worth}.`,
    hurtsForced: (worth) => `Les joueurs la prennent peu, ou pas, et l'imposer change la progression de ${worth}.`,
    copy: (others) => `Tous ses chiffres sont identiques à ceux de : ${others}.`,
    lookalike: (other, cells, worth) =>
      `Seule différence avec ${other} : ${cells}, sans effet mesurable sur la progression, ${worth}.`,
    empty: () => "Elle n'apporte rien en échange de son prix.",
    feeble: (worth) => `Même décuplé, son effet ne changerait la progression que de ${worth}.`,
    inert: () => "Même décuplé, son effet ne change aucune partie.",
    passedOver: (worth) =>
      `Personne ne la prend, et l'imposer n'apporte aucun gain significatif : ${worth} de progression.`,
    outOfReach: (span) => `Aucun joueur ne l'a eue à sa portée en ${days(span)}, ou alors trop tard pour en profiter.`,
    locked: (blocker) => `Il faut d'abord ${blocker}, hors de portée de tous les joueurs.`,
    tooLate: (span) => `Elle arrive trop tard dans les ${days(span)} de jeu pour montrer son apport.`,
    seldomReached: (span) =>
      `En ${days(span)}, le joueur type ne l'a jamais à sa portée, et les autres la prennent rarement ou jamais.`,
    rushed: (worth) => `Les joueurs la prennent tard, ou pas, et la précipiter change la progression de ${worth}.`,
    pays: (worth) => `Elle change la progression de ${worth}.`,
    taken: (worth) =>
      `Les joueurs la prennent. Son apport est faible, ou peut tenir au hasard : ${worth} de progression.`,
    missed: (worth) => `Personne ne la prend, alors que l'imposer change la progression de ${worth}.`,
    secondChoice: (worth) =>
      `Les joueurs en préfèrent d'autres, mais elle les remplace sans perte significative : ${worth} de progression.`,
  },
  unmeasured: "Les joueurs la prennent trop rarement pour en mesurer l'apport.",
  setAside: (names) => `Jugement rendu sur des parties sans ${names}, pour que le reste compte.`,
  basis: (players, pairs, span) => `${players}, ${format.count(pairs, "paire")} de parties de ${days(span)}`,
  lookAt: (cells) => `À regarder : ${cells}.`,

  headline: (faults, all, kinds) => `${rows(faults)} sur ${all} à revoir : ${kinds}.`,
  allFine: (all) => `Aucun défaut sur ${format.count(all, "ligne testée", "lignes testées")}.`,
  how: "Chaque ligne atteinte a été jouée avec et sans, sur les mêmes tirages.",
  short: (span) => `En ${days(span)}, une ligne qui rapporte plus tard peut sembler un piège.`,
  fewRuns: (runs) => `Avec ${format.count(runs, "partie")} par ligne, un défaut peut passer pour du hasard.`,
  moreRuns: (runs) => `Une ligne saine peut aussi être accusée. Confirmez avec --runs ${runs} avant d'agir.`,
  rest: (kinds) => `Les autres : ${kinds}.`,
  claims: {
    dominant: (names, count) => `${names} ${count > 1 ? "écrasent" : "écrase"} les autres choix.`,
    trap: (names, count) => `${names} ${count > 1 ? "sont des pièges" : "est un piège"}.`,
    twin: (names) => `${names} sont un même choix sous plusieurs noms.`,
    ignored: (names) => `À portée, mais sans intérêt : ${names}.`,
    unreached: (names) => `Sans test, car aucun joueur n'y arrive à temps : ${names}.`,
  },
  copies: (names) => `${names} sont des copies exactes.`,
  nearCopies: (names, count, cells, bound) =>
    `${names} ne ${count > 1 ? "diffèrent" : "diffère"} que par ${cells}, ce qui change la progression de ${bound} au plus.`,
  overlooked: (names) => `Aucun joueur habituel ne prend ${names}.`,
  noFault: {
    missed:
      "Les joueurs simulés sous-estiment ce choix, qui rapporte quand on l'impose. De vrais joueurs feront peut-être mieux.",
    secondChoice: "Ce n'est pas un défaut : choisir autrement ne change rien de net.",
  },
  howToReach: "Pour aller plus loin, baissez ce chiffre, ou ajoutez --days ou un --player plus assidu.",

  lead: {
    expert: (factor, players, span) =>
      `À visites égales, un script qui anticipe obtient des gains ${factor} en ${days(span)} (${players}).`,
    macro: (factor, players, span) =>
      `Une macro qui ne s'arrête jamais obtient des gains ${factor} en ${days(span)} (${players}).`,
    none: (script, players, span) => `${script} ne prend pas d'avance nette en ${days(span)} (${players}).`,
    figures: (earnings, progress) => `Gains ${earnings}, progression ${progress}.`,
    prestiges: (ahead, usual) => `Prestiges : ${ahead}, contre ${usual}.`,
    source: (source, share) => `${source} : ${share} des pièces en plus.`,
    sooner: (name, time, usual) => `${name} après ${time} au lieu de ${usual}`,
    only: (name, time) => `${name} après ${time}, en plus`,
    holdsOn: (usual) => `il repousse le premier prestige, que les autres prennent après ${usual}`,
    skips: (name) => `sans ${name}`,
    choices: (choices) => `Ses choix : ${choices.join(" ; ")}.`,
  },
  prestige: "Premier prestige",
  pump: {
    holds: (factor, most) =>
      `Un vieux zoo ne peut pas en enrichir un nouveau à l'excès : fortune ${factor} après un jour d'aide, et ${most} est permis.`,
    works: (factor, most) =>
      `Un vieux zoo peut en enrichir un nouveau à l'excès : fortune ${factor} après un jour d'aide, et ${most} est permis.`,
    figures: (players, fed, unfed) =>
      `Pièces et animaux au bout du premier jour (${players}) : ${fed} avec cette aide, ${unfed} sans.`,
    bound: (cell) => `La cellule qui fixe la limite est ${cell}.`,
    section: "Zoo gonflé",
    title: "Pièces et valeur des animaux après un premier jour",
    columns: ["Profil", "Aidé", "Seul", "Rapport"],
    most: (factor) => `${factor} au plus`,
    how: "Un vieux zoo aux pièces et aux animaux sans fin en aide un nouveau toute la journée : ventes aux deux bouts de la fourchette du marché, cadeaux et échanges. Son jumeau a la même chance et passe aux mêmes moments.",
  },

  scorecard: "Lignes",
  score: (fine, tested) => `${format.count(fine, "saine")} sur ${tested}`,
  outOf: (fine, all) => `${fine} sur ${all}`,
  context: (count, pairs) => `${rows(count)}, chacune essayée sur ${format.count(pairs, "graine")} au moins`,
  faults: {
    section: "À revoir",
    title: "Chaque ligne en cause, et pourquoi",
    untested: "Lignes qu'aucun joueur n'a atteintes",
  },
  worth: {
    section: "Apport",
    title: (table) => `${table} : ce que chaque ligne apporte`,
    subtitle:
      "L'avance d'une partie avec la ligne sur la même partie sans elle, avec son intervalle à 95 %. En gris : pas de différence nette.",
    axis: "Effet sur la progression",
    every: (table) => `${table} : toutes les lignes`,
    forced: "imposée",
  },
  scripts: {
    section: "Scripts",
    title: "L'avance que prend un script",
    subtitle: (span) => `Sur ${days(span)}, sur les mêmes tirages, avec l'intervalle à 95 %. ×1 : aucune avance.`,
    axis: "Par rapport au joueur habituel",
    versus: (script, usual, measure) => `${script} contre ${usual} · ${measure}`,
    choices: (script, usual) => `${script} contre ${usual} : où leurs choix divergent`,
    notYet: "pas encore",
  },
  columns: {
    row: "Ligne",
    verdict: "Verdict",
    cell: "Cellule à regarder",
    takers: "Prise dans",
    first: "Premier achat après",
    choice: "Pris après",
  },
  nobody: "aucune partie",
  method: [
    "L'apport d'une ligne est l'avance d'un joueur qui la prend sur le même joueur, sur les mêmes tirages, qui n'y a pas droit. Une ligne que personne ne prend est imposée. La progression est le total déjà gagné, en moyenne sur le temps écoulé depuis l'achat : le dernier jour ne pèse pas plus qu'un autre.",
    "Un piège coûte nettement 5 % de progression ou plus. Une ligne dominante apporte plusieurs fois plus que les autres choix. Un doublon est identique à une autre ligne, ou n'en diffère que par un détail sans effet mesurable. Une ligne délaissée est à portée, mais personne ne la prend ou elle ne fait presque rien. Une ligne non testée n'a jamais été atteinte.",
    "L'apport se compte en pièces. Une ligne faite pour la collection, ou pour protéger les animaux, peut valoir d'être gardée quel que soit son verdict.",
  ],
});
