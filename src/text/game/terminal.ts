import { FORMATS } from "../format.js";
import { prose } from "../prose.js";

const { en, fr } = FORMATS;

/** The words that only the terminal game needs. A menu item is its key, then its label. */
export const TERMINAL = prose(
  {
    tagline: "Hatch eggs, raise babies, delight the crowd.",
    resume: "Resume",
    reopen: "Open a new zoo, keeping your DNA and discoveries",
    newGame: "New game",
    quit: "Quit",
    overwrite: (name: string) => `This erases ${name} and all its DNA. Start a new game?`,
    defaultName: "My Zoo",
    askZooName: (fallback: string) => `What is your zoo called? (Enter: ${fallback})`,
    welcome: "Welcome! Type a number to act, or a letter to look around. Time moves only when you do.",
    goodbye: (path: string) => `Saved in ${path}. See you soon!`,
    yesOrNo: "(y/n)",
    pause: "Press Enter to go on.",
    unknown: (typed: string) => `"${typed}" is not on the menu. Type what stands before an option.`,
    notAnAnswer: (typed: string) => `"${typed}" will not do here. Type 0 to go back.`,
    repeated: (times: number, change: number) => `Done ${en.number(times)} times. Coins: ${en.signedAmount(change)}.`,
    waited: (ticks: number, change: number) =>
      `You watched over the zoo for ${en.ticks(ticks)}. Coins: ${en.signedAmount(change)}.`,
    askWait: (fallback: number, most: number) =>
      `Stay for how long? Minutes, or as 1h30, up to ${en.ticks(most)}. (Enter: ${en.ticks(fallback)})`,
    askLeave: (fallback: number, most: number) =>
      `Leave for how long? Hours, or as 45min, up to ${en.ticks(most)}. (Enter: ${en.ticks(fallback)})`,
    askQuantity: "How many? (Enter: 1, or 0 to cancel)",
    askName: "What name? (Enter: no change)",
    askPlot: (plots: string) => `On which plot? Free: ${plots}. (Enter: the nearest to the gate, or 0 to cancel)`,
    askTile: "Which path tile? Type its x,y from the map. (Enter: no change)",
    nowhereToMove: "There is nowhere else to go. Build another enclosure first.",
    otherCompanion: "Keep another animal",
    moreAnimals: (count: number) => `…and ${en.number(count)} more under a, Animals.`,
    otherTile: "Pick a tile on the map",
    map: "Map of the park",
    legend: { paved: "path", mud: "mud", bridge: "bridge", water: "water", gate: "gate", artist: "artist" },
    menu: {
      animals: ["a", "Animals"],
      nursery: ["n", "Nursery"],
      shop: ["s", "Shop"],
      buildings: ["b", "Buildings"],
      staff: ["t", "Staff"],
      research: ["r", "Research"],
      prestige: ["p", "Prestige"],
      tree: ["e", "Evolution"],
      mascot: ["m", "Mascot"],
      achievements: ["c", "Achievements"],
      album: ["u", "Album"],
      stats: ["i", "Stats"],
      wait: ["w", "Wait"],
      leave: ["l", "Leave"],
      help: ["?", "Help"],
      quit: ["q", "Quit"],
      back: ["0", "Back"],
      zoo: ["z", "Zoo"],
      more: ["+", "Next page"],
    } satisfies Record<string, [key: string, label: string]>,
    help: [
      "Animals draw visitors, who pay at the gate and at your stalls. Keep them fed, warm and amused, hatch more, and build. When the zoo has earned enough, a prestige trades it for DNA.",
      "",
      "Type a number, a letter, or a word of a label, such as feed. Letters work on every screen. A figure after a number repeats it: 5 20 gives twenty tours.",
      "",
      "Each action takes one tick. Looking around takes no time. Enter goes back, or lets a tick pass on the zoo's screen. w 20 stays twenty minutes at full pay; l 8 leaves for eight hours and brings the away report.",
      "",
      "The game is saved after every turn.",
    ],
    files: {
      unreadable: (path: string, code: string) => `${path}: cannot be read (${code}). Give --save the path of a file.`,
      unwritable: (path: string, code: string) =>
        `${path}: cannot be written (${code}), so the last turn is not saved. Give --save a place you can write to.`,
      broken: (path: string, detail: string) =>
        `${path}: this save is broken, and was left untouched (${detail}). Restore a copy, or pick another file with --save.`,
      mismatched: (path: string, detail: string) =>
        `${path}: this save does not agree with itself or with these tables, and was left untouched (${detail}). Use the --balance it was played with, or pick another file with --save.`,
      newer: (path: string, version: number) =>
        `${path}: this save comes from a newer Menagerie (format ${version}), and was left untouched. Update Menagerie, or pick another file with --save.`,
    },
  },
  {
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
    pause: "Appuyez sur Entrée pour continuer.",
    unknown: (typed) => `« ${typed} » n'est pas au menu. Tapez l'un des chiffres ou l'une des lettres.`,
    notAnAnswer: (typed) => `« ${typed} » ne convient pas ici. Tapez 0 pour revenir en arrière.`,
    repeated: (times, change) => `Répété ${fr.number(times)} fois. Pièces : ${fr.signedAmount(change)}.`,
    waited: (ticks, change) =>
      `Vous avez veillé sur le zoo pendant ${fr.ticks(ticks)}. Pièces : ${fr.signedAmount(change)}.`,
    askWait: (fallback, most) =>
      `Rester combien de temps ? En minutes, ou 1h30, jusqu'à ${fr.ticks(most)}. (Entrée : ${fr.ticks(fallback)})`,
    askLeave: (fallback, most) =>
      `Partir combien de temps ? En heures, ou 45min, jusqu'à ${fr.ticks(most)}. (Entrée : ${fr.ticks(fallback)})`,
    askQuantity: "Combien ? (Entrée : 1, ou 0 pour annuler)",
    askName: "Quel nom ? (Entrée : ne rien changer)",
    askPlot: (plots) =>
      `Sur quelle parcelle ? Libres : ${plots}. (Entrée : la plus proche du portail, ou 0 pour annuler)`,
    askTile: "Quelle case d'allée ? Tapez ses x,y d'après le plan. (Entrée : ne rien changer)",
    nowhereToMove: "Aucun autre endroit où aller. Construisez d'abord un enclos.",
    otherCompanion: "Garder un autre animal",
    moreAnimals: (count) => `… et ${fr.count(count, "autre")} sous a, Animaux.`,
    otherTile: "Choisir une case sur le plan",
    map: "Plan du parc",
    legend: { paved: "allée", mud: "boue", bridge: "pont", water: "eau", gate: "portail", artist: "artiste" },
    menu: {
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
      "Tapez un chiffre, une lettre, ou un mot du libellé, comme nourrir. Les lettres marchent sur tous les écrans. Un second nombre répète l'action : 5 20 donne vingt visites guidées.",
      "",
      "Chaque action prend un tour d'horloge ; explorer ne prend pas de temps. Entrée revient en arrière, ou laisse passer un tour sur l'écran du zoo. t 20 attend vingt minutes à plein rendement ; d 8 part huit heures et affiche le bilan de l'absence.",
      "",
      "La partie est enregistrée après chaque tour.",
    ],
    files: {
      unreadable: (path, code) => `${path} : lecture impossible (${code}). Donnez à --save le chemin d'un fichier.`,
      unwritable: (path, code) =>
        `${path} : écriture impossible (${code}), le dernier tour n'est pas enregistré. Donnez à --save un emplacement accessible en écriture.`,
      broken: (path, detail) =>
        `${path} : cette sauvegarde est abîmée, et n'a pas été modifiée (${detail}). Restaurez une copie, ou choisissez un autre fichier avec --save.`,
      mismatched: (path, detail) =>
        `${path} : cette sauvegarde est incohérente ou ne correspond pas à ces tables, et n'a pas été modifiée (${detail}). Reprenez le --balance d'origine, ou choisissez un autre fichier avec --save.`,
      newer: (path, version) =>
        `${path} : cette sauvegarde vient d'une version plus récente de Menagerie (format ${version}), et n'a pas été modifiée. Mettez Menagerie à jour, ou choisissez un autre fichier avec --save.`,
    },
  },
);

export type TerminalWords = (typeof TERMINAL)["en"];
