import type { Mood, Slot } from "../sim/balance.js";
import type { Harm } from "../sim/events.js";
import type { Sex, Sink, Source } from "../sim/zoo.js";
import { catalogue } from "./language.js";

const ENGLISH_MOODS: Record<Mood, string> = {
  happy: "happy",
  calm: "calm",
  bored: "bored",
  tired: "tired",
  hungry: "hungry",
  cold: "cold",
  hot: "too hot",
  sick: "sick",
  critical: "critical",
};

const FRENCH_MOODS: Record<Mood, Record<Sex, string>> = {
  happy: { male: "heureux", female: "heureuse" },
  calm: { male: "calme", female: "calme" },
  bored: { male: "s'ennuie", female: "s'ennuie" },
  tired: { male: "fatigué", female: "fatiguée" },
  hungry: { male: "affamé", female: "affamée" },
  cold: { male: "a froid", female: "a froid" },
  hot: { male: "a chaud", female: "a chaud" },
  sick: { male: "malade", female: "malade" },
  critical: { male: "en danger", female: "en danger" },
};

/** The game's own vocabulary: what no table names. */
export const WORDS = catalogue(
  {
    mood: (mood: Mood, _sex?: Sex): string => ENGLISH_MOODS[mood],
    gauges: { health: "Health", hunger: "Hunger", stress: "Stress", energy: "Energy", fun: "Fun", growth: "Growth" },
    sexes: { female: "female", male: "male" } satisfies Record<Sex, string>,
    harms: {
      hunger: "hunger",
      cold: "cold",
      heat: "heat",
      stress: "stress",
      sickness: "sickness",
    } satisfies Record<Harm, string>,
    slots: {
      hat: "Hat",
      eyes: "Eyes",
      body: "Body",
      tail: "Tail",
      accessory: "Accessory",
    } satisfies Record<Slot, string>,
    books: {
      tickets: "Tickets",
      stalls: "Stalls",
      tips: "Tips",
      clicks: "Guided tours",
      sales: "Sales",
      opening: "Starting coins",
      animals: "Animals",
      supplies: "Supplies",
      buildings: "Buildings",
      hiring: "Hiring",
      wages: "Wages",
      nursery: "Nursery",
      care: "Care",
      science: "Science",
    } satisfies Record<Source | Sink, string>,
    artistStates: { idle: "idle", performing: "performing", break: "on a break", show: "special show" },
    nodeStates: {
      held: "held",
      affordable: "within reach",
      open: "needs more DNA",
      locked: "locked",
      excluded: "ruled out",
    },
    adult: "Adult",
    keeper: "Keeper",
    nursery: "Nursery",
    dna: "DNA",
  },
  {
    mood: (mood, sex = "male") => FRENCH_MOODS[mood][sex],
    gauges: { health: "Santé", hunger: "Faim", stress: "Stress", energy: "Énergie", fun: "Joie", growth: "Croissance" },
    sexes: { female: "femelle", male: "mâle" },
    harms: { hunger: "faim", cold: "froid", heat: "chaleur", stress: "stress", sickness: "maladie" },
    slots: { hat: "Chapeau", eyes: "Yeux", body: "Corps", tail: "Queue", accessory: "Accessoire" },
    books: {
      tickets: "Entrées",
      stalls: "Stands",
      tips: "Pourboires",
      clicks: "Visites guidées",
      sales: "Ventes",
      opening: "Mise de départ",
      animals: "Animaux",
      supplies: "Fournitures",
      buildings: "Bâtiments",
      hiring: "Embauches",
      wages: "Salaires",
      nursery: "Nurserie",
      care: "Soins",
      science: "Science",
    },
    artistStates: { idle: "en attente", performing: "en scène", break: "en pause", show: "grand spectacle" },
    nodeStates: {
      held: "acquis",
      affordable: "à portée",
      open: "ADN insuffisant",
      locked: "verrouillé",
      excluded: "exclu",
    },
    adult: "Adulte",
    keeper: "Soigneur",
    nursery: "Nurserie",
    dna: "ADN",
  },
);
