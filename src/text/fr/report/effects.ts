import type * as english from "../../en/report/effects.js";
import { openingOf } from "../../phrases.js";
import { typeset } from "../grammar.js";

export const EFFECT_TEXT = typeset<typeof english.EFFECT_TEXT>({
  subject: {
    doubling: (cell) => `doubler ${cell}`,
    halving: (cell) => `diviser par deux ${cell}`,
    raisingBy: (cell, share) => `augmenter ${cell} de ${share}`,
    loweringBy: (cell, share) => `baisser ${cell} de ${share}`,
    raisingTo: (cell, value) => `porter ${cell} à ${value}`,
    loweringTo: (cell, value) => `ramener ${cell} à ${value}`,
    setting: (cell, value) => `régler ${cell} sur « ${value} »`,
    variant: (name) => `la variante « ${name} »`,
    it: "en outre, cela",
  },
  predicate: {
    sooner: (noun, amount) => `avance ${noun} de ${amount}`,
    later: (noun, amount) => `retarde ${noun} de ${amount}`,
    more: (noun, amount) => `augmente ${noun} de ${amount}`,
    less: (noun, amount) => `réduit ${noun} de ${amount}`,
    times: (noun, factor) => `multiplie ${noun} par ${factor}`,
    fromTo: (noun, before, after) => `fait passer ${noun} de ${before} à ${after}`,
    outOfReach: (noun, days) => `repousse ${noun} au-delà du jour ${days} dans chaque partie`,
    reach: (noun, before, after, runs, days) =>
      `permet d'atteindre ${noun} d'ici au jour ${days} dans ${after} ${after > 1 ? "parties" : "partie"} sur ${runs}, contre ${before} aujourd'hui`,
  },
  amount: {
    sooner: (amount) => `${amount} plus tôt`,
    later: (amount) => `${amount} plus tard`,
    more: (amount) => `${amount} de plus`,
    less: (amount) => `${amount} de moins`,
  },
  between: (low, high) => `entre ${openingOf(low, high)} et ${high}`,
  timesAsMuch: (factor) => `${factor} fois plus`,
  exactly: (amount) => `${amount} dans chaque partie`,
  unclear: "pas d'effet net",
  unclearRange: (range) => `pas d'effet net : ${range}`,
  perhapsChance: (range) => `${range}, peut-être par hasard`,
  tooFew: "trop peu de parties pour conclure",
  same: "inchangé",
  never: "jamais atteint",
  nothing: "rien à mesurer",
  reached: (reached, runs) => `atteint ${reached} fois sur ${runs}`,
  reachedBoth: (before, after, runs, pairs) =>
    `atteint ${before} fois sur ${runs} avant, ${after} après${pairs > 0 ? ` ; paires comparées : ${pairs}` : ""}`,
  players: (name) => `Profil ${name}`,
  onAverage: (players) => `${players}, en moyenne`,
  onMetric: (noun, reading) => `Sur ${noun}, ${reading}.`,
  lastDay:
    "Ce total peut tenir seulement à la date du dernier prestige : « menagerie compare » joue plus loin pour trancher.",
  today: "Aujourd'hui",
});
