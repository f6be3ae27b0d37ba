import type * as english from "../../en/tables/files.js";
import { typeset } from "../grammar.js";

export const FILES = typeset<typeof english.FILES>({
  noSuchFile: "ce fichier ou ce dossier n'existe pas. Vérifiez le chemin.",
  fileInPath: "une partie de ce chemin est un fichier, et non un dossier. Vérifiez le chemin.",
  notAFolder: "c'est un fichier, et non un dossier. Choisissez un autre chemin.",
  isAFolder: "c'est un dossier, et non un fichier.",
  denied: "l'accès est refusé.",
  deniedOrOpen: "l'accès est refusé, ou un autre programme l'a ouvert.",
  openElsewhere: "un autre programme l'a ouvert. Fermez-le dans ce programme.",
  readOnly: "le disque est en lecture seule.",
  notAFile: "ce n'est pas un fichier. Donnez un fichier CSV ou un classeur .xlsx.",
  largeFile: (size, limit) =>
    `le fichier fait ${size} ; la limite est de ${limit}. Supprimez les lignes, les colonnes et les images inutiles.`,
  tooManyRows: (limit) => `il y a plus de ${limit} lignes, ce qui est la limite. Supprimez les lignes inutiles.`,
  unclosedQuote: `un guillemet (") ouvre une cellule et n'est jamais refermé. Fermez-le ou retirez-le.`,
  notText: "ce n'est pas un fichier texte. Enregistrez-le en CSV (UTF-8) ou en classeur .xlsx.",
  tooManyColumns: (limit) => `elle a plus de ${limit} colonnes, ce qui est la limite.`,
  largeWorkbook: (size, limit) =>
    `décompressé, le classeur fait ${size} ; la limite est de ${limit}. Supprimez les feuilles, les lignes et les images inutiles.`,
  tooManyCells: (limit) =>
    `la feuille couvre plus de ${limit} cellules, ce qui est la limite. Supprimez les colonnes éloignées.`,
  sheet: (file, name) => `${file}, feuille ${name}`,
  notAWorkbook:
    "ce n'est pas un classeur .xlsx, ou il est endommagé ou protégé par un mot de passe. Enregistrez-le de nouveau en .xlsx ou en CSV.",
  unreadableKind: (extension) =>
    `les fichiers ${extension} ne peuvent pas être lus. Enregistrez-le en .xlsx ou en CSV.`,
  whichSheet: (name) => `on ne sait pas quelle feuille lire. Nommez-la ${name}.`,
  ignoredKind: (extension) =>
    `ignoré, car les fichiers ${extension} ne peuvent pas être lus. Pour l'utiliser, enregistrez-le en .xlsx ou en CSV.`,
  ignoredName: (table) =>
    `ignoré, car le nom d'une table finit par .csv ou .xlsx. Pour l'utiliser, enregistrez-le sous ${table}.csv.`,
  sameTable: (other) => `${other} contient la même table. Retirez l'une des deux.`,
  ignoredSheet: "ignoré, car ce n'est pas une table.",
  unknownFile: (name, hint) =>
    `il n'y a pas de table ${name}. ${hint} Pour garder ce fichier à part, commencez son nom par _.`,
  noTables: "il n'y a là aucune table, telle que species.csv. `menagerie init DIR` en écrit un jeu pour commencer.",
  unknownColumns: (names, count) =>
    count > 1 ? `les colonnes inconnues ${names} sont ignorées.` : `la colonne inconnue ${names} est ignorée.`,
  missingColumn: (name) => `la colonne ${name} manque. Ajoutez-la à l'en-tête.`,
  renameColumn: (name, others) => `la colonne ${name} manque. Ajoutez-la à l'en-tête, ou donnez ce nom à ${others}.`,
  repeatedHeader: (header, letters) =>
    `${header} est déjà l'en-tête de la colonne ${letters}. Renommez ou supprimez l'une des deux.`,
  misspeltHeader: (header, meant) =>
    `${header} ressemble à ${meant} mal écrit. Écrivez ${meant}, ou donnez à votre propre colonne un nom plus distinct.`,
  headerWithUnit: (header, meant) =>
    `${header} en dit plus que le nom de la colonne, ce qui peut changer le sens de ses cellules. Écrivez ${meant} seul, et mettez l'unité dans chaque cellule.`,
  beyondColumns: (text, delimiter) =>
    `${text} se trouve après la dernière colonne. Mettez entre guillemets une valeur qui contient ${delimiter}.`,
  splitNumber: (text, delimiter) =>
    `${text} ressemble à un nombre coupé en deux cellules. Mettez entre guillemets une valeur qui contient ${delimiter}, ou ajoutez un mot à la note.`,
  notUnicode: (encoding) =>
    `il n'est pas en Unicode : il a été lu en ${encoding}, et ses accents peuvent être faux. Pour en être sûr, enregistrez en CSV UTF-8.`,
  mayBeStale:
    "son classeur a été enregistré sans recalcul, et ses formules peuvent montrer d'anciens résultats. Recalculez-le et enregistrez-le.",
  zeroFormulas: (cell) =>
    `toutes ses formules, comme ${cell}, sont enregistrées à 0, comme par un programme qui ne les calcule pas. Sauf si 0 est juste, recalculez (Ctrl+Maj+F9) et enregistrez.`,
  commentedRow: (text) =>
    `elle commence par ${text}, et elle est sautée comme un commentaire. Ôtez le # pour la garder, ou faites-le suivre d'une espace pour le confirmer.`,
  noHeader: "aucune ligne n'est un en-tête",
  emptySheet: "la table est vide",
  needsHeader: (cause, columns) => `${cause}. Il faut une ligne avec les colonnes ${columns}.`,
  totalsRow: (text) =>
    `${text} ressemble à une ligne de totaux. Supprimez-la, ou commencez-la par # pour en faire un commentaire.`,
  heading: (text) =>
    `${text} est seul sur sa ligne, qui est sautée comme un intertitre. Commencez-la par # pour le confirmer.`,
  emptyKey: "la cellule est vide. Remplissez-la, ou commencez la ligne par # pour en faire un commentaire.",
  loneKey: (text) => `${text} est seul sur sa ligne. Complétez-la, ou commencez-la par # si c'est un intertitre.`,
  namelessColumns: (letters) => `colonne ${letters} ignorée, faute d'en-tête.`,
  noRows: "l'en-tête n'est suivi d'aucune ligne. Ajoutez-en au moins une.",
  settingValue: (id) => `valeur de ${id}`,
  deleteSetting: "Supprimez la ligne, ou mettez # devant son identifiant.",
  notASetting: (id, hint) => `${id} n'est pas un réglage. ${hint}`,
  settingsLike: (count, some) => `${count} réglages (${some})`,
  lacks: (settings) => `il y manque ${settings}.`,
  lacksShipped: (settings) => `il y manque ${settings} : la valeur d'origine est utilisée.`,
  shareOverAll: (text, read) => `${text} est lu comme ${read}. Écrivez le signe % pour lever le doute.`,
  mayHaveLostPlus: (text, cut, gain) =>
    `${text} est lu comme ${cut}, une baisse. Un tableur efface le signe d'une hausse : écrivez ${gain} si c'en est une, ou ${cut} pour garder la baisse.`,
  endsAtMidnight: (text, before, after) =>
    `${text} finit quand ce jour commence. Écrivez ${before} si c'est voulu, ou ${after} pour inclure ce jour.`,
  badTranslation: (cause) => `${cause} Le nom anglais le remplace.`,
  repeatedId: (id, row) => `${id} est déjà l'identifiant de la ligne ${row}. Donnez à chaque ligne le sien.`,
  lostEmoji:
    "ses emoji ont été enregistrés comme des points d'interrogation, et ceux d'origine les remplacent. Enregistrez-le en CSV UTF-8 pour garder les vôtres.",
  shippedFile: (name) => `${name} d'origine`,
  orphanRows: (count, ids) =>
    `${count === 1 ? "une de ses lignes est ignorée" : `${count} de ses lignes sont ignorées`}, car vos tables n'ont pas ${ids}. Pour les avoir, copiez ces lignes depuis menagerie init.`,
  orphanTargets: (players) =>
    `il n'y a pas de profil ${players}, donc les objectifs d'origine qui s'y rapportent sont laissés de côté.`,
  frozenFormula: (address, value) =>
    `la formule de ${address} peut suivre une cellule modifiée, mais les parties ont été jouées avec ${value}. Le classeur écrit contient cette valeur à la place de la formule.`,
});
