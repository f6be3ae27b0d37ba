import type * as english from "../../en/report/page.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const PAGE_TEXT = typeset<typeof english.PAGE_TEXT>({
  subject: {
    plain: "Le jeu tel qu'il est",
    sweep: (plan) => `Balayage du plan ${plan}`,
    comparison: (before, after) => `Comparaison : ${before} → ${after}`,
    patch: (tables, edits) => `Comparaison : ${tables}, ${edits ? `avant et après ${edits}` : "sans modification"}`,
    sensitivity: (plan) => `Sensibilité au plan ${plan}`,
    tuning: (plan) => `Réglage selon le plan ${plan}`,
  },
  shipped: "tables d'origine",
  tables: (name, changed) =>
    `${name}, ${changed === 0 ? "aucune valeur ne diffère" : format.count(changed, "valeur diffère", "valeurs diffèrent")} de l'origine`,
  tablesNamed: (name) => `tables « ${name} »`,
  shippedChanged: (changed) => `tables d'origine avec ${format.count(changed, "valeur modifiée", "valeurs modifiées")}`,
  sameWith: (edits) => (edits ? `les mêmes, avec ${edits}` : "les mêmes"),
  games: (games, days) =>
    `${format.count(games, "partie simulée", "parties simulées")} de ${format.count(days, "jour")}`,
  perCase: (games) => `${games} par cas`,
  warnings: (count) => `${format.count(count, "avertissement")} sur les données`,
  findings: "Constats",
  more: (count) => format.count(count, "autre constat", "autres constats"),
  contents: "Sections",
  asToday: "aujourd'hui",
  tones: { good: "Bon", bad: "Mauvais", caution: "Attention", effect: "Constat", none: "Pas d'effet net" },
  figure: {
    values: "Valeurs",
    link: "Lien",
    copied: "Lien copié",
    save: {
      png: "Enregistrer l'image en PNG",
      svg: "Enregistrer l'image en SVG",
      csv: "Enregistrer les données en CSV",
    },
    keys: "Les flèches du clavier lisent les valeurs une à une.",
    columns: { name: "Nom", low: "Borne basse", high: "Borne haute", inWords: "Tel qu'affiché" },
  },
  method: {
    section: "Lire ce rapport",
    players: "Qui joue",
    columns: ["Profil", "Visites par jour", "Durée d'une visite"],
    simulated:
      "Des joueurs simulés jouent avec les vraies règles et achètent ce qui est amorti le plus vite. De vrais joueurs s'en écarteront.",
    paired: (runs, seed) =>
      `Chaque cas est joué ${format.number(runs)} fois, avec le même hasard que les autres (graines à partir de ${seed}) : un écart vient donc du changement. Une fourchette comme « entre 3 et 7 h » est un intervalle à 95 %, et un effet n'est dit net que s'il résiste au nombre de comparaisons faites.`,
    parkDay: (time) =>
      `Un jour de parc est un jour à l'horloge du zoo, et dure ${time}. Un prestige échange le zoo contre de l'ADN, qui améliore le suivant.`,
    typical:
      "Un écart est une moyenne sur les parties ; un niveau est, sauf mention, celui de la partie médiane : les deux peuvent donc différer. Le délai d'une étape porte sur les parties qui l'atteignent.",
  },
  fullReport: "Le rapport complet et interactif est index.html.",
});
