import type * as english from "../../en/game/today.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

export const TODAY = typeset<typeof english.TODAY>({
  title: "Aujourd'hui",
  nothing: "Cette partie n'a ni quêtes, ni expéditions, ni limites quotidiennes.",
  renews: (when) => `Nouvelle journée ${when}.`,

  quests: "Quêtes",
  questsDone: (done, all) => `Quêtes ${format.number(done)}/${format.number(all)}`,
  done: "terminée",
  streak: (days) => `Série de ${format.count(days, "jour")}`,
  noStreak: "Terminez une quête pour lancer une série",
  gifts: (share) => `cadeaux ${format.signedPercent(share)}`,
  grace: (days) =>
    days === 0
      ? "Une quête par jour la prolonge."
      : `Elle pardonne ${days === 1 ? "un jour manqué" : `${format.number(days)} jours manqués`}.`,

  expedition: "Expédition",
  expeditionHint: "Un soigneur quitte son poste, et voyage même quand le zoo dort.",
  away: (when) => `retour ${when}`,
  back: "de retour, le sac à déballer",
  expeditionAway: (when) => `retour d'expédition ${when}`,
  expeditionBack: "l'expédition est rentrée",
  eggChance: (share) => (share >= 1 ? "un œuf" : `${format.percent(share)} de chances d'un œuf`),
  coatLuck: (share) => `rare à ${format.percent(share)}`,
  searching: (ticks) => `Prochaine espèce locale après encore ${format.ticks(ticks)} d'expédition.`,

  allowance: "Reste aujourd'hui",
  paidTime: "Temps de gains",
  paidTimeHint: "Seule la part payée d'une absence est décomptée",
  tours: "Visites guidées",
  timeLow: (ticks) => `Encore ${format.ticks(ticks)} de gains aujourd'hui.`,
  timeSpent: "Le temps de gains du jour est épuisé : la croissance et la recherche attendent.",
  toursLow: (tours) => `Encore ${format.count(tours, "visite")} aujourd'hui.`,
  toursSpent: "Plus de visites aujourd'hui.",
});
