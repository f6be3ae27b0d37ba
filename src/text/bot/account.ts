import { prose } from "../prose.js";

/** Settings, data, visits and leaderboards. */
export const ACCOUNT = prose(
  {
    settings: {
      language: "Language",
      languages: { auto: "Same as Discord", en: "English", fr: "Français" },
      reminders: "Reminders",
      switches: { on: "On", off: "Off" },
      remindersHelp:
        "A direct message when a baby is grown or critical, or the zoo falls asleep. They switch off if your direct messages are closed.",
      remind: "Remind me",
      stopReminders: "Stop reminders",
      privacy: "Your zoo",
      privacies: { public: "Public", private: "Private" },
      privacyHelp: "A private zoo has no visitors and is on no leaderboard, and only you see my replies.",
      makePrivate: "Make it private",
      makePublic: "Make it public",
      saved: "✅ Saved.",
    },
    data: {
      exported: "This file holds everything that is stored about you.",
      question: "Erase your zoo, DNA, achievements, listings and settings for good? This cannot be undone.",
      erase: "Erase everything",
      erasedTitle: "🗑️ Erased",
      erased: "Nothing is stored about you any more. You are welcome back at any time.",
    },
    visit: {
      cheer: "Cheer",
      invitation: "👏 A cheer draws a few more visitors. You can give this zoo one a day.",
      cheered: "👏 You cheered this zoo! A few more visitors are on their way.",
      asleep: "💤 This zoo is asleep until its owner comes back.",
    },
    ranks: {
      periods: { week: "This week", lifetime: "All time" },
      scopes: { server: "This server", global: "Everyone" },
      empty: "Nobody is on this board yet. Earn a few coins to take first place!",
      absent: "You are not on this board yet.",
      hidden: "Your zoo is private, so it is on no board.",
      resets: "The week ends",
      you: "you",
      visit: "Visit a zoo…",
    },
  },
  {
    settings: {
      language: "Langue",
      languages: { auto: "Comme Discord", en: "English", fr: "Français" },
      reminders: "Rappels",
      switches: { on: "Activés", off: "Désactivés" },
      remindersHelp:
        "Un message privé quand un petit a grandi ou va mal, ou que le zoo s'endort. Ils s'arrêtent si vos messages privés sont fermés.",
      remind: "Activer les rappels",
      stopReminders: "Arrêter les rappels",
      privacy: "Votre zoo",
      privacies: { public: "Public", private: "Privé" },
      privacyHelp:
        "Un zoo privé ne se visite pas, ne figure dans aucun classement, et mes réponses ne sont visibles que par vous.",
      makePrivate: "Rendre privé",
      makePublic: "Rendre public",
      saved: "✅ Enregistré.",
    },
    data: {
      exported: "Ce fichier contient tout ce qui est conservé sur vous.",
      question: "Effacer votre zoo, votre ADN, vos succès, vos annonces et vos réglages ? C'est définitif.",
      erase: "Tout effacer",
      erasedTitle: "🗑️ Effacé",
      erased: "Plus rien n'est conservé sur vous. Revenez quand vous voulez.",
    },
    visit: {
      cheer: "Encourager",
      invitation: "👏 Un encouragement attire quelques visiteurs de plus. Vous pouvez en offrir un par jour à ce zoo.",
      cheered: "👏 Vous avez encouragé ce zoo ! Quelques visiteurs de plus sont en route.",
      asleep: "💤 Ce zoo dort en attendant son propriétaire.",
    },
    ranks: {
      periods: { week: "Cette semaine", lifetime: "Depuis toujours" },
      scopes: { server: "Ce serveur", global: "Tout le monde" },
      empty: "Personne dans ce classement. Quelques pièces suffisent pour prendre la tête !",
      absent: "Vous n'êtes pas encore dans ce classement.",
      hidden: "Votre zoo est privé : il ne figure dans aucun classement.",
      resets: "La semaine se termine",
      you: "vous",
      visit: "Visiter un zoo…",
    },
  },
);
