import { FORMATS } from "../format.js";
import { prose } from "../prose.js";

const { en, fr } = FORMATS;

/** A heading, and what it says. */
type Point = [heading: string, text: string];

/** The pages of /help. The privacy notice says what docs/privacy.md does. */
export const HELP = prose(
  {
    play: {
      title: "How to play",
      points: (sleepAfter: number): Point[] => [
        ["🥚 Raise", "Eggs hatch in the nursery. Feed the babies, and they grow up and go on show."],
        ["🎟️ Earn", "Happy animals draw visitors, who pay for tickets, stalls and street artists."],
        [
          "🌙 Come back",
          `Away, the zoo earns less and less, then sleeps after ${en.duration(sleepAfter)}. Asleep, nothing can go wrong.`,
        ],
        ["⚠️ Heed warnings", "The zoo tells you of any harm to come, with a button that mends it."],
        ["🧬 Evolve", "A prestige trades your zoo for DNA, which makes every later zoo better."],
        ["👏 Make friends", "Visit a zoo to cheer it, and trade animals on the market."],
      ],
      tip: "In doubt, press the green button.",
    },
    commands: { title: "Commands", tip: "Buttons reach everything too." },
    privacy: {
      title: "Privacy",
      points: [
        [
          "What is stored",
          "Your Discord id, your zoo and the names in it, your settings and language, the times of your recent visits and actions, the servers you play in, and the zoos you cheered today. Never your messages.",
        ],
        [
          "Why",
          "To run your zoo, the market, leaderboards and reminders. The host may replay zoos, without ids or names, to balance the game.",
        ],
        [
          "Who sees it",
          "Other players can visit your zoo and see it on leaderboards and the market, unless you make it private. Nothing is sold or passed on.",
        ],
        [
          "Your say",
          "Export or delete it all whenever you like. It is kept until you do; the host's backups may hold it a little longer.",
        ],
        [
          "A problem?",
          "For a correction, or to report a name or a fault, contact the host named on the bot's profile.",
        ],
      ] as Point[],
    },
  },
  {
    play: {
      title: "Comment jouer",
      points: (sleepAfter) => [
        [
          "🥚 Élevez",
          "Les œufs éclosent à la nurserie. Nourrissez les petits : ils grandissent et rejoignent un enclos.",
        ],
        ["🎟️ Gagnez", "Des animaux heureux attirent des visiteurs, qui paient entrées, stands et artistes de rue."],
        [
          "🌙 Revenez",
          `Sans vous, le zoo rapporte de moins en moins, puis s'endort après ${fr.duration(sleepAfter)}. Endormi, il ne risque rien.`,
        ],
        ["⚠️ Suivez les alertes", "Le zoo annonce tout danger à venir, avec le bouton qui l'écarte."],
        ["🧬 Évoluez", "Un prestige échange votre zoo contre de l'ADN, qui améliore tous les suivants."],
        ["👏 Entre amis", "Visitez un zoo pour l'encourager, et échangez des animaux au marché."],
      ],
      tip: "Dans le doute, appuyez sur le bouton vert.",
    },
    commands: { title: "Commandes", tip: "Les boutons mènent partout, eux aussi." },
    privacy: {
      title: "Confidentialité",
      points: [
        [
          "Ce qui est conservé",
          "Votre identifiant Discord, votre zoo et ses noms, vos réglages et votre langue, l'heure de vos dernières visites et actions, les serveurs où vous jouez et les zoos encouragés aujourd'hui. Jamais vos messages.",
        ],
        [
          "Pourquoi",
          "Pour faire tourner votre zoo, le marché, les classements et les rappels. L'hébergeur peut rejouer des zoos, sans identifiant ni nom, pour équilibrer le jeu.",
        ],
        [
          "Qui le voit",
          "Les autres joueurs peuvent visiter votre zoo et le voir aux classements et au marché, sauf s'il est privé. Rien n'est vendu ni transmis.",
        ],
        [
          "Vos droits",
          "Exportez ou supprimez tout quand vous voulez. Tout est conservé d'ici là ; les sauvegardes de l'hébergeur peuvent le garder un peu plus.",
        ],
        [
          "Un problème ?",
          "Pour une correction, ou pour signaler un nom ou une panne, contactez l'hébergeur indiqué sur le profil du bot.",
        ],
      ],
    },
  },
);
