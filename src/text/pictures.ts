import { FORMATS } from "./format.js";
import { prose } from "./prose.js";

const { en, fr } = FORMATS;

/** The words on the pictures, and their descriptions for those who cannot see them. */
export const PICTURES = prose(
  {
    closed: "Closed",
    level: (level: number) => `Level ${en.number(level)}`,
    freeSlot: "Free slot",
    egg: "Egg",
    arriving: "On its way",

    needsHome: "Needs a home",
    growthBonus: (share: number) => `Growth ${en.signedPercent(share)}`,
    eggsWaiting: (count: number) => `${en.count(count, "egg")} waiting`,
    genes: (charm: number, hardiness: number) => `Charm ${en.number(charm)} · Hardiness ${en.number(hardiness)}`,
    genesUnknown: "Genes unread",
    performance: "Performance",
    charisma: "Charisma",
    radius: "Radius",
    audience: "Audience",
    tipsToday: "Tips today",
    unpaid: "unpaid",
    showReady: "Show ready",
    nextShow: (ticks: number) => `Show in ${en.ticks(ticks)}`,
    backIn: (ticks: number) => `Back in ${en.ticks(ticks)}`,
    tree: "Evolution tree",
    or: "or",
    wardrobe: "Wardrobe",
    visitors: "Visitors",
    animals: "Animals",
    noHistory: "Your story starts here. Come back later to see it grow.",
    alt: {
      daylight: { day: "by day", dusk: "at dusk", night: "by night" },
      park: (name: string, season: string, daylight: string, visitors: number) =>
        `${name} from above, in ${season} ${daylight}, with ${en.count(visitors, "visitor")}.`,
      trouble: (animals: string) => `In need of care: ${animals}.`,
      plot: (plot: string, what: string) => `Plot ${plot}: ${what}.`,
      artists: (artists: string) => `Artists: ${artists}.`,
      nursery: (level: number, slots: string) => `The nursery at level ${en.number(level)}: ${slots}.`,
      egg: (species: string, ticks: number) => `${species} egg, hatching in ${en.ticks(ticks)}`,
      tree: (dna: number) => `The evolution tree, with ${en.number(dna)} DNA to spend.`,
      mascot: (worn: readonly string[]) =>
        worn.length > 0 ? `A smiling tadpole wearing: ${en.list(worn)}.` : "A smiling tadpole with nothing on.",
      wardrobe: (owned: number, total: number) => `It owns ${en.number(owned)} of ${en.count(total, "cosmetic")}.`,
      stats: (name: string) => `A chart of what ${name} has earned over time.`,
    },
  },
  {
    closed: "Fermé",
    level: (level) => `Niveau ${fr.number(level)}`,
    freeSlot: "Place libre",
    egg: "Œuf",
    arriving: "En route",

    needsHome: "Sans enclos",
    growthBonus: (share) => `Croissance ${fr.signedPercent(share)}`,
    eggsWaiting: (count) => `${fr.count(count, "œuf")} en attente`,
    genes: (charm, hardiness) => `Charme ${fr.number(charm)} · Robustesse ${fr.number(hardiness)}`,
    genesUnknown: "Gènes inconnus",
    performance: "Performance",
    charisma: "Charisme",
    radius: "Portée",
    audience: "Public",
    tipsToday: "Pourboires du jour",
    unpaid: "sans salaire",
    showReady: "Spectacle prêt",
    nextShow: (ticks) => `Spectacle dans ${fr.ticks(ticks)}`,
    backIn: (ticks) => `Retour dans ${fr.ticks(ticks)}`,
    tree: "Arbre d'évolution",
    or: "ou",
    wardrobe: "Garde-robe",
    visitors: "Visiteurs",
    animals: "Animaux",
    noHistory: "Votre histoire commence ici. Revenez plus tard pour la voir grandir.",
    alt: {
      daylight: { day: "de jour", dusk: "au crépuscule", night: "de nuit" },
      park: (name, season, daylight, visitors) =>
        `${name} vu du ciel ${daylight} (${season}), avec ${fr.count(visitors, "visiteur")}.`,
      trouble: (animals) => `À soigner : ${animals}.`,
      plot: (plot, what) => `Parcelle ${plot} : ${what}.`,
      artists: (artists) => `Artistes : ${artists}.`,
      nursery: (level, slots) => `La nurserie au niveau ${fr.number(level)} : ${slots}.`,
      egg: (species, ticks) => `œuf (${species}), éclosion dans ${fr.ticks(ticks)}`,
      tree: (dna) => `L'arbre d'évolution, avec ${fr.number(dna)} ADN à dépenser.`,
      mascot: (worn) =>
        worn.length > 0 ? `Un têtard souriant qui porte : ${fr.list(worn)}.` : "Un têtard souriant, sans parure.",
      wardrobe: (owned, total) => `Il possède ${fr.count(owned, "parure")} sur ${fr.number(total)}.`,
      stats: (name) => `La courbe des gains de ${name} au fil du temps.`,
    },
  },
);
