import type * as english from "../../en/analysis/watch.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const WATCH_TEXT = typeset<typeof english.WATCH_TEXT>({
  open: (url) => `Ouvrez ${url}`,
  watching: (paths) => `Suivi : ${format.list(paths)}. Enregistrez pour relancer ; Ctrl-C pour arrêter.`,
  portTaken: (port) =>
    `Le port ${port} est pris, ou interdit. Choisissez-en un autre avec --port, ou retirez l'option.`,
  foreign: "Cette page ne répond qu'à l'adresse affichée par menagerie.",
  unchanged: "Rien n'a changé. Enregistrez une table, ou essayez une valeur.",
  playing: "Premières parties en cours…",
  rough: (runs, planned, width) =>
    `Provisoire : ${format.count(runs, "partie")} sur ${format.number(planned)}, marges ${format.number(width, 1)} fois plus larges qu'à la fin.`,
  checking: (runs) =>
    `Provisoire : ${format.count(runs, "partie")}. Restent les objectifs, les causes et la suite du jeu…`,
  final: (runs) => `Définitif : ${format.count(runs, "partie")}.`,
  lastGood: (runs) => `Voici le dernier résultat valable, sur ${format.count(runs, "partie")}.`,
  noneYet: "Aucune partie n'a encore été jouée.",
  page: {
    title: "Suivi",
    purpose: "Le rapport va s'afficher ici, et suivra chaque enregistrement des tables.",
    tryValue: "Essayer une valeur",
    close: "Fermer",
    find: "Chercher une cellule : pourboire, prix…",
    nothingFound: "Aucune cellule ne contient ces mots.",
    saved: "Enregistré :",
    asSaved: "Valeur enregistrée",
    remove: "Ne plus essayer cette cellule",
    copy: "Copier",
    copied: "Copié",
    writesNothing: "Aucune table n'est modifiée. Pour garder une valeur, saisissez-la dans votre tableur.",
    problems: "À corriger avant de pouvoir jouer :",
    stopped: "Menagerie est arrêté : cette page ne suit plus les tables.",
  },
});
