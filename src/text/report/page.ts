import { FORMATS } from "../format.js";
import { prose } from "../prose.js";

const { en, fr } = FORMATS;

/** What surrounds a report's findings: what was run, and how to read it. */
export const PAGE_TEXT = prose(
  {
    subject: {
      plain: "The game as it stands",
      sweep: (plan: string) => `Sweep of ${plan}`,
      comparison: (before: string, after: string) => `Comparison: ${before} → ${after}`,
      sensitivity: (plan: string) => `Sensitivity to ${plan}`,
      tuning: (plan: string) => `Tuning within ${plan}`,
    },
    shipped: "shipped tables",
    tables: (name: string, changed: number) =>
      `${name}, ${changed === 0 ? "the same as shipped" : `${en.count(changed, "value")} unlike the shipped ones`}`,
    tablesNamed: (name: string) => `tables “${name}”`,
    shippedChanged: (changed: number) => `shipped tables with ${en.count(changed, "value")} changed`,
    games: (games: number, days: number) => `${en.count(games, "simulated game")} of ${en.count(days, "day")}`,
    perCase: (games: string) => `${games} for each case`,
    findings: "Findings",
    more: (count: number) => en.count(count, "more finding"),
    contents: "Sections",
    asToday: "as it is today",
    tones: { good: "Good", bad: "Bad", caution: "Caution", effect: "Finding", none: "No clear effect" },
    method: {
      section: "How to read this",
      players: "Who plays",
      columns: ["Player", "Visits a day", "Length of a visit"],
      simulated: "Simulated players play the game's real rules, and buy what pays back soonest. People will differ.",
      paired: (runs: number, seed: number) =>
        `Each case is played ${en.count(runs, "time")}, with the same luck as the others (seeds from ${seed}), so a difference comes from the change. A range such as “between 3 and 7 h” is a 95% interval, and an effect is clear only if it stands after allowing for the many comparisons made.`,
      parkDay: (time: string) =>
        `A park day is one day on the zoo's own clock, and takes ${time}. A prestige gives up the zoo for DNA, which makes the next one better.`,
      typical: "The typical game is the median. A milestone's time is over the games that reach it.",
    },
    fullReport: "The full, interactive report is index.html.",
  },
  {
    subject: {
      plain: "Le jeu tel qu'il est",
      sweep: (plan) => `Balayage du plan ${plan}`,
      comparison: (before, after) => `Comparaison : ${before} → ${after}`,
      sensitivity: (plan) => `Sensibilité au plan ${plan}`,
      tuning: (plan) => `Réglage selon le plan ${plan}`,
    },
    shipped: "tables d'origine",
    tables: (name, changed) =>
      `${name}, ${changed === 0 ? "aucune valeur ne diffère" : fr.count(changed, "valeur diffère", "valeurs diffèrent")} de l'origine`,
    tablesNamed: (name) => `tables « ${name} »`,
    shippedChanged: (changed) => `tables d'origine avec ${fr.count(changed, "valeur modifiée", "valeurs modifiées")}`,
    games: (games, days) => `${fr.count(games, "partie simulée", "parties simulées")} de ${fr.count(days, "jour")}`,
    perCase: (games) => `${games} par cas`,
    findings: "Constats",
    more: (count) => fr.count(count, "autre constat", "autres constats"),
    contents: "Sections",
    asToday: "aujourd'hui",
    tones: { good: "Bon", bad: "Mauvais", caution: "Attention", effect: "Constat", none: "Pas d'effet net" },
    method: {
      section: "Lire ce rapport",
      players: "Qui joue",
      columns: ["Profil", "Visites par jour", "Durée d'une visite"],
      simulated:
        "Des joueurs simulés jouent avec les vraies règles et achètent ce qui est amorti le plus vite. De vrais joueurs s'en écarteront.",
      paired: (runs, seed) =>
        `Chaque cas est joué ${fr.number(runs)} fois, avec le même hasard que les autres (graines à partir de ${seed}) : un écart vient donc du changement. Une fourchette comme « entre 3 et 7 h » est un intervalle à 95 %, et un effet n'est dit net que s'il résiste au nombre de comparaisons faites.`,
      parkDay: (time) =>
        `Un jour de parc est un jour à l'horloge du zoo, et dure ${time}. Un prestige échange le zoo contre de l'ADN, qui améliore le suivant.`,
      typical: "La partie typique est la médiane. Le délai d'une étape porte sur les parties qui l'atteignent.",
    },
    fullReport: "Le rapport complet et interactif est index.html.",
  },
);
