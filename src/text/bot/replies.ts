import { FORMATS } from "../format.js";
import { of, prose } from "../prose.js";

const { en, fr } = FORMATS;

type Notice = { title: string; text: string };

/** What the bot says when it has no zoo to show: notices, forms and reminders. */
export const REPLIES = prose(
  {
    soon: (seconds: number) => `in ${en.duration(seconds)}`,
    noPicture: "No picture this time. Everything else went through.",
    notices: {
      ambiguous: {
        title: "🤔 Which one?",
        text: "Several go by that name. Type the command again, and pick from its list.",
      },
      stale: {
        title: "⏱️ That button was out of date",
        text: "Your zoo had changed since, so this press did nothing. The message is now up to date.",
      },
      outdated: { title: "⏱️ That is from an older version", text: "Nothing was done. Open your zoo to carry on." },
      restarting: {
        title: "🔧 Back in a moment",
        text: "The bot is restarting, so nothing was done. Try again shortly.",
      },
      tryAgain: {
        title: "🔌 The zoo cannot be reached",
        text: "Your zoo is safe. Please try again in a moment, starting with a look at it.",
      },
      unreadable: {
        title: "🧰 Your save cannot be read",
        text: "It is kept untouched, and the bot's host has been told. You can take a copy meanwhile.",
      },
      fault: {
        title: "🧰 Something went wrong",
        text: "The bot's host has been told. Open your zoo to see where it stands.",
      },
      unshown: {
        title: "📭 The reply did not get through",
        text: "Anything you did is saved, so there is no need to do it again. Open your zoo to see it.",
      },
      stranger: { title: "🔒 These buttons are someone else's", text: "You can visit their zoo, or go to your own." },
      exists: { title: "🏡 You have a zoo already", text: "It is the same one in every server. You can rename it." },
      noSuchZoo: { title: "🌱 No zoo there yet", text: "That player has not opened one. Why not invite them?" },
      privateZoo: {
        title: "🔒 That zoo is private",
        text: "Its owner has closed it to visitors. Try the leaderboard.",
      },
      ownZoo: { title: "👏 Nice try", text: "A cheer has to come from a visitor. Ask a friend!" },
      closedZoo: { title: "🚧 That zoo has closed", text: "You can cheer it once its owner opens a new one." },
      alreadyCheered: { title: "👏 Cheered already", text: "You can cheer each zoo once a day." },
      tooManyCheers: { title: "👏 Out of cheers", text: "You have cheered a great many zoos today." },
      noData: { title: "🗂️ Nothing is stored about you", text: "There is no zoo and no setting under your account." },
      staleDeletion: {
        title: "⏱️ That question was about an earlier zoo",
        text: "Nothing was erased. Ask again if you want this one gone too.",
      },
    } satisfies Record<string, Notice>,
    refused: "✋ Not now",
    nextCheer: "Next cheer",
    welcome: {
      title: "🦓 Your zoo is waiting",
      text: "Hatch eggs, raise babies and draw a crowd, a few minutes at a time. It keeps earning while you are away.",
      opened: "🎉 The gates are open! The buttons below are all you need: the green one is always a good next step.",
      defaultName: (player: string) => `${player}'s Zoo`,
      fallbackName: "My Zoo",
    },
    forms: {
      nameZoo: (limit: number) => ({ title: "Rename your zoo", label: `Its name, up to ${limit} characters` }),
      nameAnimal: (limit: number) => ({ title: "Rename this animal", label: `Its name, up to ${limit} characters` }),
      askPrice: (min: number, max: number) => ({
        title: "Name your price",
        label: `From ${en.number(min)} to ${en.count(max, "coin")}`,
      }),
    },
    reminder: {
      grown: (name: string) => `🌱 ${name} has grown up.`,
      critical: (name: string) => `🚨 ${name} is in danger and needs care now.`,
      asleep: "💤 Your zoo has fallen asleep. It earns nothing until you look in.",
      footer: "You asked for these reminders.",
    },
  },
  {
    soon: (seconds) => `dans ${fr.duration(seconds)}`,
    noPicture: "Pas d'image cette fois. Tout le reste est bien passé.",
    notices: {
      ambiguous: {
        title: "🤔 Lequel ?",
        text: "Plusieurs portent ce nom. Retapez la commande, et choisissez dans sa liste.",
      },
      stale: {
        title: "⏱️ Ce bouton était périmé",
        text: "Votre zoo avait changé entre-temps : cet appui n'a rien fait. Le message est maintenant à jour.",
      },
      outdated: {
        title: "⏱️ Cela date d'une ancienne version",
        text: "Rien n'a été fait. Ouvrez votre zoo pour continuer.",
      },
      restarting: {
        title: "🔧 De retour dans un instant",
        text: "Le bot redémarre : rien n'a été fait. Réessayez sous peu.",
      },
      tryAgain: {
        title: "🔌 Le zoo est injoignable",
        text: "Votre zoo ne risque rien. Réessayez dans un instant, en commençant par y jeter un œil.",
      },
      unreadable: {
        title: "🧰 Votre sauvegarde est illisible",
        text: "Elle reste intacte, et l'hébergeur du bot est prévenu. Vous pouvez en prendre une copie.",
      },
      fault: {
        title: "🧰 Un problème est survenu",
        text: "L'hébergeur du bot est prévenu. Ouvrez votre zoo pour faire le point.",
      },
      unshown: {
        title: "📭 La réponse s'est perdue",
        text: "Ce que vous avez fait est enregistré : inutile de recommencer. Ouvrez votre zoo pour le voir.",
      },
      stranger: {
        title: "🔒 Ces boutons sont à quelqu'un d'autre",
        text: "Vous pouvez visiter son zoo, ou aller dans le vôtre.",
      },
      exists: {
        title: "🏡 Vous avez déjà un zoo",
        text: "C'est le même sur tous les serveurs. Vous pouvez le renommer.",
      },
      noSuchZoo: { title: "🌱 Pas encore de zoo", text: "Cette personne n'en a pas ouvert. Et si vous l'invitiez ?" },
      privateZoo: { title: "🔒 Ce zoo est privé", text: "Il est fermé aux visites. Voyez plutôt le classement." },
      ownZoo: { title: "👏 Bien essayé", text: "Les encouragements viennent des visiteurs. Demandez à un ami !" },
      closedZoo: { title: "🚧 Ce zoo a fermé", text: "Vous pourrez l'encourager dès sa réouverture." },
      alreadyCheered: { title: "👏 Déjà encouragé", text: "Vous pouvez encourager chaque zoo une fois par jour." },
      tooManyCheers: { title: "👏 Plus de voix", text: "Vous avez encouragé beaucoup de zoos aujourd'hui." },
      noData: { title: "🗂️ Rien n'est conservé sur vous", text: "Votre compte n'a ni zoo ni réglage." },
      staleDeletion: {
        title: "⏱️ La question portait sur un ancien zoo",
        text: "Rien n'a été effacé. Redemandez si vous voulez aussi effacer celui-ci.",
      },
    },
    refused: "✋ Pas maintenant",
    nextCheer: "Prochain encouragement",
    welcome: {
      title: "🦓 Votre zoo vous attend",
      text: "Faites éclore des œufs, élevez des petits et attirez la foule, quelques minutes à la fois. Le zoo rapporte même en votre absence.",
      opened: "🎉 Les portes sont ouvertes ! Les boutons suffisent pour jouer : le vert est toujours un bon choix.",
      defaultName: (player) => `Zoo ${of(player)}`,
      fallbackName: "Mon zoo",
    },
    forms: {
      nameZoo: (limit) => ({ title: "Renommer votre zoo", label: `Son nom, ${limit} caractères au plus` }),
      nameAnimal: (limit) => ({ title: "Renommer cet animal", label: `Son nom, ${limit} caractères au plus` }),
      askPrice: (min, max) => ({
        title: "Fixez votre prix",
        label: `De ${fr.number(min)} à ${fr.count(max, "pièce")}`,
      }),
    },
    reminder: {
      grown: (name) => `🌱 ${name} a atteint l'âge adulte.`,
      critical: (name) => `🚨 ${name} est en danger et a besoin de soins.`,
      asleep: "💤 Votre zoo s'est endormi. Il ne rapporte plus rien jusqu'à votre retour.",
      footer: "Vous avez demandé ces rappels.",
    },
  },
);

/** The notices that need no more than their words. */
export type NoticeName = keyof (typeof REPLIES)["en"]["notices"];
