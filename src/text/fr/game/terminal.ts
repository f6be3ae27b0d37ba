import type * as english from "../../en/game/terminal.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const TERMINAL = typeset<typeof english.TERMINAL>({
  tagline: "Faites éclore des œufs, élevez les petits, régalez la foule.",
  resume: "Reprendre",
  reopen: "Ouvrir un nouveau zoo, en gardant ADN et découvertes",
  newGame: "Nouvelle partie",
  quit: "Quitter",
  overwrite: (name) => `Cela efface « ${name} » et tout son ADN. Commencer une nouvelle partie ?`,
  defaultName: "Mon zoo",
  askZooName: (fallback) => `Comment s'appelle votre zoo ? (Entrée : ${fallback})`,
  welcome: "Bienvenue ! Tapez un chiffre pour agir, une lettre pour explorer. Le temps n'avance qu'avec vous.",
  goodbye: (path) => `Partie enregistrée dans ${path}. À bientôt !`,
  yesOrNo: "(o/n)",
  answers: { yes: ["o", "oui"], no: ["n", "non"] },
  pause: "Appuyez sur Entrée pour continuer.",
  unknown: (typed) => `« ${typed} » n'est pas au menu. Tapez l'un des chiffres ou l'une des lettres.`,
  notAnAnswer: (typed) => `« ${typed} » ne convient pas ici. Tapez 0 pour revenir en arrière.`,
  notYet: (typed) => `« ${typed} » n'a pas été fait : cet écran attend seulement d'être lu.`,
  several: (typed, options) =>
    `« ${typed} » peut désigner ${format.list(options, "or")}. Tapez le chiffre ou la lettre de votre choix.`,
  keyOrCount: (typed, key) =>
    `« ${typed} » commence par une quantité, ou par le choix ${key} ? Tapez ${key} seul, ou ${key} puis la quantité.`,
  notDone: (typed, label) => `Rien n'a été fait : « ${typed} » ne va pas avec « ${label} ».`,
  takesNothing: (key) => `Tapez ${key} seul.`,
  takesCount: (key) => `Tapez ${key} seul. Une quantité se met après, en chiffres.`,
  takesText: (key) => `Tapez ${key}, puis votre réponse.`,
  oneAtATime: "Cette action demande confirmation : une seule à la fois. Ne mettez pas de nombre.",
  noMost: "Cela ne coûte aucune pièce : votre bourse ne fixe pas de limite. Tapez combien de fois.",
  allOrMost: "Pour répéter tant que vous pouvez payer, tapez max.",
  stoppedShort: (done, asked) => `Arrêté après ${format.number(done)} sur ${format.number(asked)}.`,
  mostAtOnce: (most) => `Une action se répète ${format.number(most)} fois au plus. Redemandez pour continuer.`,
  rounded: (ticks) => `Le temps passe par tranches de ${format.ticks(1)} : cela fait ${format.ticks(ticks)}.`,
  repeated: (times, change) => `Répété ${format.number(times)} fois. Pièces : ${format.signedAmount(change)}.`,
  waited: (ticks, change) =>
    `Vous avez veillé sur le zoo pendant ${format.ticks(ticks)}. Pièces : ${format.signedAmount(change)}.`,
  askWait: (fallback, most) =>
    `Rester combien de temps ? En minutes, ou 1h30, jusqu'à ${format.ticks(most)}. (Entrée : ${format.ticks(fallback)})`,
  askLeave: (fallback, most) =>
    `Partir combien de temps ? En heures, ou 45min, jusqu'à ${format.ticks(most)}. (Entrée : ${format.ticks(fallback)})`,
  askQuantity: "Combien ? Un nombre, ou max pour tout ce que vous pouvez payer. (Entrée : 1, ou 0 pour annuler)",
  askName: "Quel nom ? (Entrée : ne rien changer)",
  askPlot: (plots) =>
    `Sur quelle parcelle ? Libres : ${plots}. (Entrée : la plus proche du portail, ou 0 pour annuler)`,
  askTile: "Quelle case d'allée ? Tapez ses x,y d'après le plan. (Entrée : ne rien changer)",
  nowhereToMove: "Aucun autre endroit où aller. Construisez d'abord un enclos.",
  otherPark: "Choisir un parc",
  otherCompanion: "Garder un autre animal",
  moreAnimals: (count) => `…et ${format.number(count)} de plus dans Animaux [a]`,
  otherTile: "Choisir une case sur le plan",
  map: "Plan du parc",
  legend: { paved: "allée", mud: "boue", bridge: "pont", water: "eau", gate: "portail", artist: "artiste" },
  menu: {
    today: ["j", "Aujourd'hui"],
    animals: ["a", "Animaux"],
    nursery: ["n", "Nurserie"],
    shop: ["b", "Boutique"],
    buildings: ["c", "Constructions"],
    staff: ["e", "Équipe"],
    research: ["r", "Recherche"],
    prestige: ["p", "Prestige"],
    tree: ["v", "Évolution"],
    mascot: ["m", "Mascotte"],
    achievements: ["s", "Succès"],
    album: ["l", "Album"],
    stats: ["i", "Statistiques"],
    wait: ["t", "Attendre"],
    leave: ["d", "Partir"],
    help: ["?", "Aide"],
    quit: ["q", "Quitter"],
    back: ["0", "Retour"],
    zoo: ["z", "Zoo"],
    more: ["+", "Page suivante"],
  },
  help: [
    "Les animaux attirent les visiteurs, qui paient leur entrée et dépensent à vos stands. Nourrissez-les, gardez-les au chaud, amusez-les, faites éclore des œufs et construisez. Quand le zoo a assez rapporté, un prestige l'échange contre de l'ADN.",
    "",
    "Tapez un chiffre, une lettre, ou un mot du libellé, comme nourrir. Les lettres marchent sur tous les écrans. Un second nombre répète l'action : 5 20 donne vingt visites guidées, comme 20 visites. À la boutique, rations 5 en achète cinq, et rations max autant que vous pouvez payer.",
    "",
    "Chaque action prend un tour d'horloge ; explorer ne prend pas de temps. Entrée revient en arrière, ou laisse passer un tour sur l'écran du zoo. t 20 attend vingt minutes à plein rendement ; d 8 part huit heures et affiche le bilan de l'absence.",
    "",
    "La partie est enregistrée après chaque tour.",
  ],
  files: {
    unreadable: (path, code) => `${path} : lecture impossible (${code}). Donnez à --save le chemin d'un fichier.`,
    diskFull: (path) => `${path} : le disque est plein, le dernier tour n'est pas enregistré. Libérez de la place.`,
    unwritable: (path, code) =>
      `${path} : écriture impossible (${code}), le dernier tour n'est pas enregistré. Donnez à --save un emplacement accessible en écriture.`,
    broken: (path, detail) =>
      `${path} : cette sauvegarde est abîmée, et n'a pas été modifiée (${detail}). Restaurez une copie, ou choisissez un autre fichier avec --save.`,
    mismatched: (path, detail) =>
      `${path} : cette sauvegarde est incohérente ou ne correspond pas à ces tables, et n'a pas été modifiée (${detail}). Reprenez le --balance d'origine, ou choisissez un autre fichier avec --save.`,
    newer: (path, version) =>
      `${path} : cette sauvegarde vient d'une version plus récente de Menagerie (format ${version}), et n'a pas été modifiée. Mettez Menagerie à jour, ou choisissez un autre fichier avec --save.`,
  },
});
