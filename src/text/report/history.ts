import { FORMATS } from "../format.js";
import { catalogue } from "../language.js";

const { en, fr } = FORMATS;

export const HISTORY_TEXT = catalogue(
  {
    title: (coins: string) => `${coins} earned in all`,
    subtitle: "Each ring is a prestige.",
    coins: "Coins earned",
    elapsed: { minutes: "Minutes played", hours: "Hours since the start", days: "Days since the start" },
    dna: (count: number) => `${en.number(count)} DNA`,
  },
  {
    title: (coins: string) => `Gains cumulés\u00a0: ${coins}`,
    subtitle: "Chaque anneau est un prestige.",
    coins: "Pièces gagnées",
    elapsed: { minutes: "Minutes de jeu", hours: "Heures depuis le début", days: "Jours depuis le début" },
    dna: (count: number) => `${fr.number(count)} ADN`,
  },
);
