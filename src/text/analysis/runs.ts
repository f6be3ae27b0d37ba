import { FORMATS } from "../format.js";
import { catalogue } from "../language.js";

const { en, fr } = FORMATS;

/** What the terminal says while runs are made. */
export const RUN_TEXT = catalogue(
  {
    progress: (runs: number, planned: number) => `${en.number(runs)} of ${en.count(planned, "run")}`,
    timeLeft: (seconds: number) => `about ${en.duration(Math.max(1, seconds))} left`,
    stepLeft: (seconds: number) => `about ${en.duration(Math.max(1, seconds))} left in this step`,
    finished: (runs: number, seconds: number) => `${en.count(runs, "run")} in ${en.duration(Math.max(1, seconds))}.`,
    tooManyRuns: (runs: number, limit: number, seconds: number, workers: number) =>
      `This needs ${en.count(runs, "run")}, and the limit is ${en.number(limit)}. They would take about ` +
      `${en.duration(Math.max(1, seconds))} on ${en.count(workers, "thread")}.\n` +
      `Ask for fewer --runs, players or values, or raise the limit with --max-runs ${runs}.`,
    interrupted: "Stopped. To carry on from the finished runs, give the same command with --resume.",
    couldResume: "An interrupted command left finished runs for this folder. --resume would use them.",
    resumed: (runs: number) =>
      runs > 0
        ? `Resumed: ${en.count(runs, "run")} did not have to be made again.`
        : "Nothing to resume: no finished run was kept for these tables and flags.",
    noJournal: (path: string) => `Warning: ${path} cannot be written, so an interruption would lose the finished runs.`,
    searching: (targets: string[]) => `Searching for values that meet ${en.list(targets)}.`,
    confirming: "Confirming on fresh seeds.",
    conflict: "No values meet them all. Finding which targets conflict.",
  },
  {
    progress: (runs, planned) => `${fr.count(runs, "partie")} sur ${fr.number(planned)}`,
    timeLeft: (seconds) => `encore ${fr.duration(Math.max(1, seconds))} environ`,
    stepLeft: (seconds) => `encore ${fr.duration(Math.max(1, seconds))} environ pour cette étape`,
    finished: (runs, seconds) => `${fr.count(runs, "partie")} en ${fr.duration(Math.max(1, seconds))}.`,
    tooManyRuns: (runs, limit, seconds, workers) =>
      `Il faudrait ${fr.count(runs, "partie")}, et la limite est de ${fr.number(limit)}. Cela prendrait environ ` +
      `${fr.duration(Math.max(1, seconds))} sur ${fr.count(workers, "cœur")}.\n` +
      `Réduisez --runs, les profils ou les valeurs, ou relevez la limite avec --max-runs ${runs}.`,
    interrupted: "Arrêté. Pour repartir des parties terminées, relancez la même commande avec --resume.",
    couldResume: "Une commande interrompue a laissé des parties pour ce dossier. --resume les réutiliserait.",
    resumed: (runs) =>
      runs > 0
        ? `Reprise : ${fr.count(runs, "partie")} de moins à rejouer.`
        : "Rien à reprendre : aucune partie n'a été gardée pour ces tables et ces options.",
    noJournal: (path) => `Attention : impossible d'écrire ${path}. Une interruption perdrait les parties terminées.`,
    searching: (targets) => `Recherche de valeurs qui respectent ${fr.list(targets)}.`,
    confirming: "Confirmation sur de nouvelles graines.",
    conflict: "Aucune valeur ne les respecte tous. Recherche des objectifs en conflit.",
  },
);
