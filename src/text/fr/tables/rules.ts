import type { Harm } from "../../../sim/model/events.js";
import type * as english from "../../en/tables/rules.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

const HARMS: Record<Harm, string> = {
  hunger: "faim",
  stress: "stress",
  sickness: "maladie",
  cold: "froid",
  heat: "chaleur",
};

export const RULES = typeset<typeof english.RULES>({
  unknownReference: (id, table, hint) => `${id} n'est pas un identifiant de ${table}. ${hint}`,
  period: (from, until) => `du ${from} au ${until}`,
  frozenGrowth: (least) => `les bébés ne deviendraient jamais adultes. Pour growth, écrivez x${least} ou plus.`,
  neverRuns: (period) =>
    `l'événement n'aurait jamais lieu, ${period}. Mettez until après from, l'année suivante s'il passe le Nouvel An ; pour un jour entier, écrivez deux fois la même date, sans heure.`,
  leapDay: "le 29 février ne revient pas chaque année. Prenez le 28 février ou le 1er mars.",
  outlastsRepeat: (period, repeat) =>
    `l'événement dure ${period}, et ne serait pas fini quand il se répète (${repeat}). Écrivez dans until la fin de sa première occurrence, ou videz repeat.`,
  offMap: (id, side) => `${id} dépasse ${side} cases, le côté de la plus grande carte. Déplacez-le ou réduisez-le.`,
  overlapsArea: (id, other) =>
    `${id} recouvre ${other}. Rien ne peut partager une case avec une parcelle ou la nurserie, ni couvrir l'entrée. Déplacez l'un des deux.`,
  noGate: "aucune ligne n'est de type gate. Ajoutez-en une.",
  noGateIn: (park) =>
    `aucune ligne du parc ${park} n'est de type gate. Ajoutez-en une, avec ${park} dans sa colonne park.`,
  sameShortId: (id, short) => `${id} s'affiche ${short}, qui est une autre ligne de son parc. Renommez l'une des deux.`,
  addRow: "Ajoutez cette ligne, ou videz la cellule.",
  foundNowhere: "seule une espèce locale se découvre en expédition. Indiquez son parc, ou videz la cellule.",
  noTalent: "la cellule est vide. Indiquez la grandeur que talent_bonus augmente, ou videz-le aussi.",
  noRival: "player_lead demande ici un profil. Indiquez celui à devancer.",
  unusedRival: "seule la statistique player_lead s'en sert. Videz la cellule.",
  secondArea: (id, kind) =>
    `${id} est déjà de type ${kind}, et une carte n'en a qu'un. Modifiez ou supprimez l'un des deux.`,
  addPlot: "Ajoutez-en une à la carte.",
  notAPlot: (id, hint) => `${id} n'est pas une parcelle de ce parc. ${hint}`,
  loopSpecies: (count) => ` (${count} espèces le permettent)`,
  moneyLoop: (species, buy, sell, others) =>
    `les tables créent de l'argent sans fin : un adulte ${species} aux meilleurs gènes s'achète ${buy} et se vend ${sell}${others}. Augmentez adult_premium, ou baissez resale_share, charm_factor ou l'attrait de la meilleure robe.`,
  zooTooLarge: (room, limit) =>
    `un zoo aurait de la place pour ${room < 1e15 ? format.number(room) : room.toExponential(0)} animaux, et la limite est de ${format.number(limit)}. Baissez enclosure_room, ou le max_count ou le max_level des enclos.`,
  lacksRows: (ids) => `il n'y a pas de ligne pour ${ids}. Il en faut une pour chacun.`,
  levelOutOfPlace: (id, level) =>
    `${id} est à la place du niveau ${level}. Numérotez les lignes 1, 2, 3 et ainsi de suite, dans l'ordre.`,
  notRising: (value, before) =>
    `${value} ne dépasse pas ${before}, à la ligne précédente. Rangez les lignes par ordre croissant.`,
  reversedTemperatures: (min, max) =>
    `min_temperature vaut ${min}, plus que max_temperature, qui vaut ${max}. Changez l'une des deux.`,
  lateFirstStage: (growth) => `${growth} laisse un nouveau-né sans stade. La première ligne commence à 0.`,
  lateFirstAbsence: (time) => `${time} laisse de côté le début d'une absence. La première ligne est à 0.`,
  fewerSlots: (slots, before) => `${slots} est moins qu'au niveau précédent. Écrivez le total, ${before} ou plus.`,
  noWeight: "tous les poids valent 0, donc aucun coloris ne peut être tiré. Augmentez-en un.",
  noRation: "aucune ligne n'est de type ration, donc rien ne pourrait être nourri. Ajoutez-en une.",
  keeperTaken: "« keeper » désigne l'autre métier. Choisissez un autre identifiant.",
  noDegrees: (id) => `la cellule est vide. Écrivez les degrés que compense un ${id}.`,
  noEnclosure: "aucune ligne n'est de type enclosure, et un nouveau zoo a besoin d'un enclos. Ajoutez-la.",
  noFirstEnclosure: "0 est trop bas, car un nouveau zoo en a un. Écrivez 1 ou plus.",
  noWare: "la cellule est vide. Écrivez ce que vend ce stand : drink, snack ou souvenir.",
  unusedWare: (ware) => `${ware} ne sert pas, car seul un stand vend. Videz la cellule.`,
  noUpgradeCost: "la cellule est vide. Écrivez une formule de level, ou mettez max_level à 1.",
  noEffect: "la cellule est vide. Écrivez une formule de level.",
  reversedHours: (first, last) => `${first} vient après last_hour, qui vaut ${last}. Changez l'une des deux.`,
  tooManyVisits: (visits, length) =>
    `${visits} visites de ${length} ne tiennent pas dans une journée. Baissez l'une des deux valeurs.`,
  noBounds: "min et max sont vides, donc l'objectif ne pourrait jamais être manqué. Remplissez l'un des deux.",
  reversedBounds: "il dépasse max, donc l'objectif ne pourrait jamais être atteint. Échangez les deux.",
  mustBeBelow: (id, value, other, limit) =>
    `${id} vaut ${value} et doit rester sous ${other}, qui vaut ${limit}. Changez l'un des deux.`,
  mustBeAtMost: (id, value, other, limit) =>
    `${id} vaut ${value} et ne doit pas dépasser ${other}, qui vaut ${limit}. Changez l'un des deux.`,
  ownParent: (id) => `${id} est son propre parent`,
  parentCycle: (ids) => `${ids} dépendent les uns des autres en boucle`,
  neverBought: (cause) => `${cause}, ce qui empêche tout achat. Videz ou changez un parent.`,
  excludesItself: (id) => `${id} est le nœud lui-même ou son parent. Nommez un autre nœud, ou videz la cellule.`,
  oneWayExclusion: (id, rival) =>
    `${id} exclut ${rival}, mais pas l'inverse. Écrivez ${id} ici, ou videz les deux cellules.`,
  effectOverAll: (value, effect) =>
    `${value} dépasse 100 %, ce que ${effect} ne permet pas. Écrivez une part telle que 0.15 ou 15%.`,
  partTick: (address, written, runs, tick) =>
    `${address} vaut ${written} mais dure ${runs}, car le jeu avance par tours entiers de ${tick} secondes.`,
  likewise: (rows) => `De même pour ${rows}.`,
  adult: "adulte",
  theNursery: "la nurserie",
  itsEnclosure: (biome) => `son enclos ${biome}`,
  healthyAnimal: (species, stage, home) => `un animal ${species} en bonne santé (${stage}, dans ${home})`,
  widenTemperatures: "Élargissez sa plage de températures",
  slowHarm: "Ralentissez ce mal dans settings",
  diesAway: (animal, cause, time, season, mend) =>
    `${animal} meurt de ${HARMS[cause as Harm]} après ${time} d'absence en saison ${season}, avant que le zoo s'endorme. ${mend}, sauf si c'est voulu.`,
  noPath: (id) => `aucune allée ne mène de l'entrée à la parcelle ${id}. Tracez-en une à côté.`,
  cannotFeed: (pay, price) =>
    `une visite guidée rapporte ${pay} et une ration coûte ${price}, donc un joueur sans pièces ne peut pas nourrir tout de suite. Montez-le à ${price}, sauf si c'est voulu.`,
  newbornsPay: (times) =>
    `un nouveau-né moyen se vend ${times} fois le prix de son œuf, donc faire éclore pour revendre rapporte. Baissez baby_premium ou resale_share, sauf si c'est voulu.`,
  cheapEggsPay: (factor, least) =>
    `avec des œufs à x${factor} au total, un nouveau-né moyen se vend plus cher que son œuf, donc faire éclore pour revendre rapporte. Restez à x${least} ou plus, sauf si c'est voulu.`,
  repeatedEvent: (id, first) =>
    `${id} a la même stat et les mêmes dates que ${first}, donc les deux se multiplient. Supprimez-en un, sauf si c'est voulu.`,
  notAMetric: (name, hint) => `${name} n'est pas une mesure. ${hint}`,
  notAStatistic: (name, hint) => `${name} n'est pas une statistique. ${hint}`,
  beforeFourthWeek: (days, least) => `${days} jours s'achèvent avant la quatrième semaine. Écrivez ${least} ou plus.`,
  wholeDays: (metric, days) => `${metric} se mesure sur des jours entiers. Écrivez ${days}.`,
  oneBranch: "branch_lead demande au moins deux lignes dans branches.csv.",
  orUnitOfTime: ", ou donnez à la mesure une unité de temps dans metrics.csv",
  percentBound: (metric, value) =>
    `${metric} n'est pas une part, donc ce pourcentage serait la simple valeur ${value}. Pour une part de la référence, écrivez *${value}.`,
  negativeShare: "une part ne peut pas être négative. Pour 3 % de moins que la référence, écrivez *0.97.",
  notATime: (otherwise) => `ceci ne se mesure pas en temps réel. Écrivez un simple nombre${otherwise}.`,
  boundOverAll: (value) =>
    `${value} est plus qu'une part ne peut valoir. Écrivez ${value}% si c'est ce que vous voulez dire.`,
  minOverMax: (min, max) => `${min} dépasse le max, ${max}. Échangez-les.`,
  unknownTarget: (id, hint) => `il n'y a pas d'objectif ${id}. ${hint}`,
});
