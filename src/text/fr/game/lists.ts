import type * as english from "../../en/game/lists.js";
import { typeset } from "../grammar.js";
import { format } from "../language.js";

const animals = (count: number): string => format.count(count, "animal", "animaux");

export const LIST_TEXT = typeset<typeof english.LIST_TEXT>({
  headings: {
    advised: "Tout cela d'un seul geste",
    swap: "Remplacer votre animal le moins attirant",
    upgrades: "Améliorer tant que vos pièces le permettent",
  },
  labels: { advised: "Tout faire", swap: "Remplacer le moins attirant", upgrades: "Tout améliorer" },
  costs: (amount) => `coûte ${format.coins(amount)}`,
  brings: (amount) => `rapporte ${format.coins(amount)}`,
  forAlbum: (species) => `nouveau pour l'album : ${species.join(", ")}`,
  done: "C'est fait",
  buy: "Acheter",
  fit: "Installer",
  pair: "Former un couple",
  rehouse: "Reloger",
  plain: (species) => `${species} ordinaire`,
  fretful: (animal) => `${animal} qui supporte mal les petits`,
  showBabies: (count, losesCharm) =>
    `Sortir ${format.count(count, "petit")} de la nurserie pour attirer la foule${losesCharm ? " (moins de charme à l'âge adulte)" : ""}`,
  phrases: {
    feed: (count) => `Nourrir ${animals(count)}`,
    play: (count) => `Jouer avec ${animals(count)}`,
    rest: (count) => `Mettre ${animals(count)} à la sieste`,
    heal: (count) => `Soigner ${animals(count)}`,
    analyse: (count) => `Analyser au labo les gènes ${count === 1 ? "d'un animal" : `de ${animals(count)}`}`,
    assign: (count) => `Mieux placer ${format.count(count, "employé")}`,
    promote: (count) => `Accorder ${format.count(count, "promotion")} aux artistes`,
    show: () => "Donner un grand spectacle",
    collect: () => "Déballer les trouvailles de l'expédition",
    research: () => "Étudier des espèces plus rares",
    buyHeritage: (count) => `Augmenter tous les gains avec ${format.count(count, "niveau", "niveaux")} de patrimoine`,
  },
});
