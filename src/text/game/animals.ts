import { FORMATS } from "../format.js";
import { a, of, prose } from "../prose.js";

const { en, fr } = FORMATS;

/** Animals, eggs and the nursery. */
export const ANIMALS = prose(
  {
    animals: "Animals",
    none: "No animals yet.",
    census: (animals: number, babies: number) =>
      en.count(animals, "animal") + (babies > 0 ? `, including ${en.count(babies, "baby", "babies")}` : ""),
    nursery: "the nursery",
    arrives: (when: string) => `arrives ${when}`,
    growing: (stage: string, share: number, when: string) => `${stage}, ${en.percent(share)}, adult ${when}`,
    notGrowing: (stage: string, share: number) => `${stage}, ${en.percent(share)}, growth paused`,
    needsHome: (biome: string) => `waiting for room in ${a(biome)} enclosure`,
    resting: "resting, off show",
    listed: (price: number) => `on the market for ${en.coins(price)}`,
    comfort: (feels: number, range: string) => `It is ${en.degrees(feels)} here, and it can bear ${range}`,
    wrongBiome: (biome: string) => `Out of place here: it belongs in the ${biome}`,
    coat: (coat: string) => `Coat: ${coat}`,
    genes: (charm: number, hardiness: number) => `charm ${en.number(charm)}, hardiness ${en.number(hardiness)}`,
    genesUnknown: "other genes unknown until the lab reads them",
    value: (amount: number) => `Worth ${en.coins(amount)}`,

    eggs: "Eggs",
    hatches: (when: string) => `hatches ${when}`,
    eggWaits: "waiting for a slot",
    slots: (used: number, slots: number) => `${en.number(used)} of ${en.count(slots, "slot")} in use`,
    babies: "In the nursery",
    emptyNursery: "All is quiet. An egg from the shop would change that.",
    perks: {
      slots: (slots: number) => en.count(slots, "slot"),
      growth: (share: number) => `growth ${en.signedPercent(share)}`,
      relief: (share: number) => `harm from heat and cold ${en.signedPercent(-share)}`,
      protocol: "care protocol",
    },
    fee: (amount: number) => `Each baby costs ${en.coins(amount)} an hour.`,
  },
  {
    animals: "Animaux",
    none: "Pas encore d'animaux.",
    census: (animals, babies) =>
      fr.count(animals, "animal", "animaux") + (babies > 0 ? `, dont ${fr.count(babies, "petit")}` : ""),
    nursery: "nurserie",
    arrives: (when) => `arrive ${when}`,
    growing: (stage, share, when) => `${stage}, ${fr.percent(share)}, adulte ${when}`,
    notGrowing: (stage, share) => `${stage}, ${fr.percent(share)}, croissance en pause`,
    needsHome: (biome) => `attend une place en enclos ${of(biome)}`,
    resting: "fait la sieste, loin du public",
    listed: (price) => `en vente à ${fr.coins(price)}`,
    comfort: (feels, range) => `Il fait ${fr.degrees(feels)} ici ; à l'aise de ${range}`,
    wrongBiome: (biome) => `Ce n'est pas son milieu (${biome})`,
    coat: (coat) => `Coloris : ${coat}`,
    genes: (charm, hardiness) => `charme ${fr.number(charm)}, robustesse ${fr.number(hardiness)}`,
    genesUnknown: "autres gènes à analyser au laboratoire",
    value: (amount) => `Vaut ${fr.coins(amount)}`,

    eggs: "Œufs",
    hatches: (when) => `éclot ${when}`,
    eggWaits: "attend une place",
    slots: (used, slots) => `${fr.count(used, "place occupée", "places occupées")} sur ${fr.number(slots)}`,
    babies: "À la nurserie",
    emptyNursery: "Tout est calme. Un œuf de la boutique y mettrait de l'animation.",
    perks: {
      slots: (slots) => fr.count(slots, "place"),
      growth: (share) => `croissance ${fr.signedPercent(share)}`,
      relief: (share) => `dégâts du chaud et du froid ${fr.signedPercent(-share)}`,
      protocol: "protocole de soins",
    },
    fee: (amount) => `Chaque petit coûte ${fr.coins(amount)} par heure.`,
  },
);
