import type * as english from "../../en/game/animals.js";
import { of, typeset } from "../grammar.js";
import { format } from "../language.js";

export const ANIMALS = typeset<typeof english.ANIMALS>({
  animals: "Animaux",
  none: "Pas encore d'animaux.",
  census: (animals, babies) =>
    format.count(animals, "animal", "animaux") + (babies > 0 ? `, dont ${format.count(babies, "petit")}` : ""),
  nursery: "nurserie",
  arrives: (when) => `arrive ${when}`,
  growing: (stage, share, when) => `${stage}, ${format.percent(share)}, adulte ${when}`,
  notGrowing: (stage, share) => `${stage}, ${format.percent(share)}, croissance en pause`,
  needsHome: (biome) => `attend une place en enclos ${of(biome)}`,
  resting: "fait la sieste, loin du public",
  listed: (price) => `en vente à ${format.coins(price)}`,
  comfort: (feels, range) => `Il fait ${format.degrees(feels)} ici ; à l'aise de ${range}`,
  wrongBiome: (biome) => `Ce n'est pas son milieu (${biome})`,
  coat: (coat) => `Coloris : ${coat}`,
  genes: (charm, hardiness) => `charme ${format.number(charm)}, robustesse ${format.number(hardiness)}`,
  genesUnknown: "autres gènes à analyser au laboratoire",
  value: (amount) => `Vaut ${format.coins(amount)}`,

  favourite: "Un favori : il ne peut pas être vendu",
  pairedWith: (mate) => `En couple avec ${mate}`,
  charmToCome: (charm) => `Gagne jusqu'à ${format.number(charm)} de charme en grandissant à la nurserie`,

  pair: "Couple",
  mateFor: (name) => `Un partenaire pour ${name}`,
  pairHint:
    "Votre unique couple a des petits où qu'il vive, s'il reste une place à la nurserie. Un coloris rare se transmet souvent. Mettez l'un des deux en favori pour garder le couple et lui réserver une place.",
  crowdedOut: "Aucune place pour leur petit. Faites de l'un d'eux un favori : les œufs en laisseront une.",
  noMate: "Il lui faut un adulte de son espèce et de l'autre sexe.",
  noPair: "Unissez deux adultes, depuis la fiche de l'un d'eux, pour des petits et des coloris rares.",
  eggOdds: (odds) => `Coloris rares d'un œuf : ${odds}`,
  babyOdds: (odds) => `Coloris rares : ${odds}`,
  withLab: (odds) => `Une fois les deux analysés : ${odds}`,
  labBest: "Si les deux sont analysés, le petit hérite du meilleur charme et de la meilleure robustesse.",
  eggs: "Œufs",
  hatches: (when) => `éclot ${when}`,
  stray: (species) => `Petit adopté (${species})`,
  eggWaits: "attend une place",
  slots: (used, slots) => `${format.count(used, "place occupée", "places occupées")} sur ${format.number(slots)}`,
  babies: "À la nurserie",
  emptyNursery: "Tout est calme. Un œuf de la boutique y mettrait de l'animation.",
  perks: {
    slots: (slots) => format.count(slots, "place"),
    growth: (share) => `croissance ${format.signedPercent(share)}`,
    relief: (share) => `dégâts du chaud et du froid ${format.signedPercent(-share)}`,
    protocol: "protocole de soins",
  },
  fee: (amount) => `Chaque petit coûte ${format.coins(amount)} par heure.`,
});
