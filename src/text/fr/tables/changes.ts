import type * as english from "../../en/tables/changes.js";
import { typeset } from "../grammar.js";

export const CHANGES = typeset<typeof english.CHANGES>({
  unknownRow: (table, id, hint) => `${table} n'a pas de ligne ${id}. ${hint}`,
  seeSettings: "Ce sont les identifiants de settings.csv.",
  unknownSetting: (id, hint) => `il n'y a pas de réglage ${id}. ${hint}`,
  bareSetting: (text, id) => `${text} n'est pas une adresse. Écrivez settings.${id}.`,
  unknownTable: (name, hint) => `il n'y a pas de table ${name}. ${hint}`,
  notAnAddress: (text) =>
    `${text} n'est pas une adresse. Écrivez table.ligne.colonne (species.panda.price) ou settings.id.`,
  unknownColumn: (table, name, hint) => `${table} n'a pas de colonne modifiable ${name}. ${hint}`,
  emptyTable: (table) =>
    `${table} n'a aucune ligne. Ajoutez la ligne à vos propres tables, et désignez-les avec --balance.`,
  toScale: "Pour multiplier la valeur actuelle, écrivez *2 pour le double ou *0.9 pour un dixième de moins.",
  numberOrList: (text) =>
    `${text} peut être un nombre ou une liste. Écrivez un nombre sans séparateur ; les valeurs d'un plan se séparent par |.`,
  plusSign: (text, hint) =>
    `${text} peut s'ajouter à la valeur actuelle, la multiplier ou la remplacer. Écrivez la nouvelle valeur sans +. ${hint}`,
  mayBeRelative: (text, address, value, hint) =>
    `${text} fixe ${address} à ${value}, quelle que soit sa valeur actuelle. ${hint}`,
  powerOfPower: (text) =>
    `${text} est lu comme a ^ (b ^ c), alors qu'un tableur lit (a ^ b) ^ c. Ajoutez des parenthèses pour trancher.`,
  cannotMultiply: "seuls un nombre, une durée ou une formule peuvent être multipliés.",
  theResult: "le résultat",
  noValue: "il manque la valeur. Écrivez ADRESSE=VALEUR, comme dans settings.tip_chance=10%.",
  setAgain: (later, address) => `sans effet, car ${later} fixe ensuite ${address} de nouveau.`,
  targetsAsPlan: (path) =>
    `on dirait des objectifs, car un plan a une colonne cell ou variant. Écrivez --targets ${path}.`,
  tableAsPlan: (path) => `on dirait une table, car un plan a une colonne cell ou variant. Écrivez --balance ${path}.`,
  variesMetrics:
    "un plan ne peut pas faire varier metrics.csv, car toutes ses variantes sont mesurées de même. Donnez-y une ligne à chaque formule.",
  badProduct: (text, id, cause) => `avec ${text} sur ${id}, ${cause}`,
  multipliesEarlier: (earlier, address) =>
    `cela multiplie ce que ${earlier} donne à ${address}, qui ne prend donc aucune des deux valeurs telle quelle.`,
  overwritesEarlier: (earlier, address) =>
    `cela écrase ce que ${earlier} donne à ${address}, qui n'est donc jamais joué. Gardez l'une des deux, sauf si c'est voulu.`,
  halfRange: "la cellule est vide. Une plage demande min et max.",
  noRange: (address) => `${address} n'est pas un nombre, et n'a donc pas de plage. Listez ses valeurs, séparées par |.`,
  mixedRange: (min, max) =>
    `de ${min} à ${max}, ce n'est pas une plage pour cette cellule. Écrivez deux multiplicateurs, tels que *0.8 et *1.2.`,
  reversedRange: (min, max) => `${min} dépasse max, qui vaut ${max}. Échangez les deux.`,
  looksLikeList: (text) =>
    `${text} ressemble à une liste. Séparez ses valeurs par |, et écrivez les décimales avec un point et les milliers sans séparateur.`,
  oneValue: (text, value) => `${text} est lu comme la seule valeur ${value}. Séparez les valeurs d'une liste par |.`,
  valueBesideRange: (value) =>
    `une grille n'essaie que ${value}, et non min et max. Séparez les valeurs d'une liste par |, ou videz cette cellule.`,
  stepsBesideValues: "la ligne liste ses valeurs, et ne prend donc pas de steps. Videz l'une des deux cellules.",
  nothingToTry: "la ligne n'a rien à essayer. Listez des valeurs séparées par |, ou donnez min et max.",
  variedTwice: (address, row) => `${address} varie déjà à la ligne ${row}. Gardez l'une des deux lignes.`,
  errorAsName: (name) => `${name} est une erreur laissée par le tableur. Donnez un nom à la variante.`,
  longVariant: (name, limit) => `${name} est trop long. Tenez-vous à ${limit} caractères.`,
  repeatedVariant: (name, row) => `${name} est déjà le nom de la ligne ${row}. Donnez à chaque variante le sien.`,
  baselineTaken: "« baseline » désigne les tables inchangées, qui sont toujours jouées. Choisissez un autre nom.",
  noAddress: "aucune colonne n'est une adresse. Ajoutez-en une telle que settings.tip_chance.",
  repeatedAddress: (address) => `${address} a déjà une colonne. Supprimez l'une des deux.`,
  emptyVariant: (name) => `${name} ne change aucune cellule, et répète donc la référence.`,
  unplayable: (values, lines) => [`Le plan mène à des tables injouables, avec ${values} :`, ...lines].join("\n"),
  sweepWouldStop: (plan, lines) => `sweep refuserait ${plan}. ${lines.join("\n")}`,
  editsNotRun: (folder) =>
    `vos modifications dans ${folder} ne sont pas jouées. Pour les jouer, ajoutez --balance ${folder}.`,
});
