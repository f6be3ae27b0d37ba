import type * as english from "../../en/report/pacing.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

const days = (count: number): string => format.count(count, "jour");
const things = (count: number, span: number): string =>
  `${["aucune nouveauté", "une seule nouveauté"][count] ?? `${count} nouveautés`} en ${days(span)}`;

export const PACING_TEXT = typeset<typeof english.PACING_TEXT>({
  section: "Rythme",
  games: (runs, span) => `${format.count(runs, "partie")} de ${days(span)} par profil`,
  kinds: { species: "Espèces", tree: "Évolutions", parks: "Parcs", cosmetics: "Parures" },
  aKind: { species: "une espèce", tree: "une évolution", parks: "un parc", cosmetics: "une parure" },
  whatIsNew: (kinds) => `Une nouveauté est ${kinds}.`,
  things,
  stretch: (after, count, span) => `après le jour ${after}, ${things(count, span)}`,
  wall: (players, stretch) => `${players} : un mur ${stretch}.`,
  unmet: (names) => `Hors d'atteinte : ${names}.`,
  basis: (runs, span) => `Valeurs médianes, d'après ${format.count(runs, "partie")} de ${days(span)}.`,
  noWall: (span) => `Aucun mur n'apparaît en ${days(span)} de jeu.`,
  tooShort: (span) => `Les parties s'arrêtent après ${days(span)} : un mur peut se trouver au-delà.`,
  soFar: (players, met, all, wait) =>
    `${players} : ${format.count(met, "nouveauté")} sur ${all} à ce stade, et jusqu'à ${wait} d'attente.`,
  lookFurther: (span) => `Pour voir plus loin, relancez avec --days ${span}.`,
  loops: (first, last) => `Le premier cycle de prestige dure ${first}, et le dernier ${last}.`,
  loopsWho: (players, count, span, since) =>
    `${players} : ${count} prestiges en ${days(span)}${since ? `, dont aucun depuis ${since}` : ""}.`,
  coins: (amount) => `${amount}${/M/.test(amount) ? " de" : ""} pièces`,
  idle: (players, amounts, day) => `${players} : ${amounts} sans emploi au jour ${day}.`,
  idleIncome: (time) => `La caisse contient ${time} de revenus.`,
  idleDna: "C'est plus d'ADN que n'en coûte la plus chère des évolutions.",
  timeline: (players) => `${players} : la date de chaque première fois`,
  timelineSubtitle: "La partie médiane. Un gros point réunit plusieurs premières fois.",
  tooShortToTell: "trop court pour le dire",
  theWall: "Le mur",
  otherFirsts: "Autres premiers achats",
  prestige: (rank) => `Prestige ${rank}`,
  outOf: (met, all) => `${met} sur ${all}`,
  everyFirst: "Délai médian avant chaque première fois",
  first: "Première fois",
  atOnce: "d'emblée",
  daily: {
    newThings: { title: "Les nouveautés découvertes, jour après jour", axis: "Nouveautés" },
    idleCoins: { title: "Les pièces qui dorment", axis: "Pièces non dépensées" },
    idleDna: { title: "L'ADN qui dort", axis: "ADN non dépensé" },
  },
  idleSubtitle: "Après la dernière visite du jour.",
  loopsTitle: "La durée de chaque cycle de prestige",
  loopsSubtitle: "Les cycles que la plupart des parties terminent.",
  loopsAxis: "Prestige",
  loopDays: "Jours depuis le précédent",
  none: "aucun",
  afterDay: (day) => `jour ${day}`,
  lastLoop: "Dernier cycle de prestige",
  openLoop: (time) => `puis ${time} sans prestige`,
  atTheEnd: (what) => `${what} à la fin`,
  ofIncome: (time) => `${time} de revenus`,
});
