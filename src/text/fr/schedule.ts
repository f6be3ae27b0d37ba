import type * as english from "../en/schedule.js";
import { typeset } from "./grammar.js";
import { format } from "./language.js";

const neverIn = (count: number, days: number): string =>
  `${count === 1 ? "n'a" : "n'ont"} jamais lieu dans la période simulée (${format.count(days, "jour")})`;

export const SCHEDULE_TEXT = typeset<typeof english.SCHEDULE_TEXT>({
  stats: {
    tips: "pourboires",
    tickets: "entrées",
    stalls: "ventes des stands",
    arrivals: "arrivées",
    growth: "croissance",
    egg_price: "prix des œufs",
    tours: "visites guidées",
    production: "tous les gains",
    appeal: "attrait",
    drinks: "ventes de boissons",
    souvenirs: "ventes de souvenirs",
    hunger: "faim",
    building_price: "prix des bâtiments",
    rare_coats: "coloris rares",
    gifts: "cadeaux",
  },
  running: (event, when) => `${event}, se termine ${when}`,
  also: (names) => `Aussi en cours : ${names}`,
  more: (count) => format.count(count, "autre"),
  starts: (event) => `Début d'événement. ${event}.`,
  underWay: (event) => `Événement en cours. ${event}.`,
  ends: (name) => `Fin d'événement : ${name}.`,
  shaded: "Zones colorées : événements programmés.",
  days: (from, until) => `Du ${from} au ${until}`,
  runsBegin: (date) => `début des parties le ${date}`,
  idle: (names, count, days) => `${names} ${neverIn(count, days)}.`,
  sometimesIdle: (names, count, days) => `Avec certaines des dates essayées, ${names} ${neverIn(count, days)}.`,
  toTest: (name, date, flag) => `Pour tester ${name} (${date}), ajoutez ${flag}.`,
  maybeAsleep: "L'événement tombe peut-être quand les zoos dorment, ou avant qu'ils aient ce qu'il multiplie.",
  liveClock: "Les zoos réels gardent leur propre horloge : retirez --from-store.",
});
