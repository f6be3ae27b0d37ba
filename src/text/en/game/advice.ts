import type { Harm } from "../../../sim/model/events.js";
import { midSentence } from "../../phrases.js";
import { format } from "../language.js";

type ByHarm = Record<Harm, string>;

const THREATS: ByHarm = {
  hunger: "Hunger",
  cold: "The cold",
  heat: "The heat",
  stress: "Stress",
  sickness: "Sickness",
};

/** Harm to come, and what is worth doing next. */
export const ADVICE = {
  others: (count: number) => format.count(count, "other"),
  harming: (cause: Harm, who: string) => `${THREATS[cause]} is harming ${who}.`,
  willHarm: (cause: Harm, who: string, when: string) => `${THREATS[cause]} will start to harm ${who} ${when}.`,
  willKill: (name: string, when: string) => `Without help, ${name} will die ${when}!`,
  babyToCome: (species: string) => `the coming baby ${species}`,
  comeBackForBaby: "Look in once it is here.",
  willClose: "If nothing is done, the zoo will close: game over!",
  stakes: (cost: number, reputation: number) =>
    `A death costs ${format.number(cost)} reputation. You have ${format.number(reputation)}, and at 0 the game is over.`,
  babyStakes: (factor: number) => `A baby's death on show costs ${format.number(factor)} times as much.`,
  noMend: {
    hunger: "Feed as soon as you can.",
    cold: "Find a warmer home, or keep a potion ready.",
    heat: "Find a cooler home, or keep a potion ready.",
    stress: "Look for a wrong biome, a clown nearby, or a baby in its enclosure.",
    sickness: "A keeper or a potion can cure it.",
  } satisfies ByHarm,
  reopen: "Every keeper has a bad season. Try again, with all that you have learnt.",
  feed: "Tummies are rumbling.",
  restock: "Rations are running low.",
  heal: "Someone needs treatment.",
  play: "Happy animals draw more visitors. Time to play!",
  toys: "Toys amuse the animals without tiring them.",
  thenFill: (step: string) => `${step}, then bring in a new animal`,
  otherwise: (advice: string) => `If you would rather not: ${advice}`,
  rest: "Tired animals draw fewer visitors. A nap would help.",
  empty: "No animals, no visitors. It all starts again with an egg.",
  home: (name: string) => `${name} needs an enclosure to be seen by visitors.`,
  makeRoom: (name: string, resident: string) => `${name} is waiting for a home, and would outdraw ${resident}.`,
  upset: (name: string, resident: string) =>
    `${name} is waiting for a home, and would draw more than ${resident}, who cannot bear a baby for long.`,
  keeper: "A keeper would feed the animals while you are away, and can heal them.",
  spot: (name: string) => `${name} needs a spot to earn tips.`,
  audience: (name: string) => `${name} would have a larger audience elsewhere.`,
  temper: (name: string) => `${name} would not be comfortable there in every season.`,
  calm: (name: string) => `${name} is getting stressed.`,
  showBaby: (name: string) => `${name} is old enough to go on show, and babies draw a crowd.`,
  surplus: (name: string) => `There is no room for ${name}, and every animal on show there draws more visitors.`,
  nursery: "A better nursery raises babies faster.",
  post: "A keeper in the nursery would shield the babies from heat and cold.",
  roof: "A roof would keep the winter off the stage.",
  lab: "A lab could read your animals' genes, which makes them more appealing.",
  analyse: "An animal whose genes are known draws more visitors.",
  collect: "Your collection is not complete yet.",
  album: "Its first hatchling goes in your album, which raises all earnings for good.",
  heritage: "You have DNA to spare, and heritage raises the earnings of every zoo.",
  pair: "A chosen pair has babies more often, and hands down its coats.",
  goodies: "Goodies would sell more souvenirs after a special show.",
  returned: "Your keeper is back from the expedition, with a full bag.",
  explore: "An expedition goes on while you are away, and brings back finds.",
  search: "This park has natives still to find, and expeditions search for them.",
  rethink: "With the DNA you have now, other nodes would make your zoo grow faster.",
  show: "A special show would draw the crowd to the stalls nearby.",
  evolve: (node: string, effect: string) => `You have the DNA for ${node}. ${effect}.`,
  opens: (node: string) => `It opens the way to ${node}.`,
  prestige: (dna: number) => `A prestige would earn ${format.number(dna)} DNA, and a faster zoo.`,
  research: "A study would bring rarer species to the shop.",
  centre: "A research centre would open the way to rarer species.",
  steps: (labels: string[]) => labels.map(midSentence).join(", then "),
  invest: (plan: string, perHour: number) => `To earn about ${format.coins(perHour)} more an hour, ${plan}.`,
  saveUp: (plan: string, missing: number) => `${format.coins(missing)} to go until your next goal: ${plan}.`,
  saveLife: (plan: string, missing: number) =>
    `Keep your coins to save a life: ${format.coins(missing)} to go, then ${plan}.`,
  tour: "All is well. A guided tour earns a little extra.",
  relax: "All is well. The zoo earns while you are away.",
};
