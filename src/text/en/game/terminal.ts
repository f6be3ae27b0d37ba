import { format } from "../language.js";

/** The words that only the terminal game needs. A menu item is its key, then its label. */
export const TERMINAL = {
  tagline: "Hatch eggs, raise babies, delight the crowd.",
  resume: "Resume",
  reopen: "Open a new zoo, keeping your DNA and discoveries",
  newGame: "New game",
  quit: "Quit",
  overwrite: (name: string) => `This erases ${name} and all its DNA. Start a new game?`,
  defaultName: "My Zoo",
  askZooName: (fallback: string) => `What is your zoo called? (Enter: ${fallback})`,
  welcome: "Welcome! Type a number to act, or a letter to look around. Time moves only when you do.",
  goodbye: (path: string) => `Saved in ${path}. See you soon!`,
  yesOrNo: "(y/n)",
  /** What a player may type, in lower case. Every language's words are understood. */
  answers: { yes: ["y", "yes"], no: ["n", "no"] },
  pause: "Press Enter to go on.",
  unknown: (typed: string) => `"${typed}" is not on the menu. Type what stands before an option.`,
  elsewhere: (typed: string, page: string, key: string) =>
    `"${typed}" is not on the menu. Look under ${page} [${key}].`,
  notAnAnswer: (typed: string) => `"${typed}" will not do here. Type 0 to go back.`,
  notYet: (typed: string) => `"${typed}" was not done: this screen only waits to be read.`,
  several: (typed: string, options: string[]) =>
    `"${typed}" could be ${format.list(options, "or")}. Type what stands before the one that you mean.`,
  keyOrCount: (typed: string, key: string) =>
    `"${typed}" could begin with a count or with option ${key}. Type ${key} alone, or ${key} and then the count.`,
  notDone: (typed: string, label: string) => `Nothing was done: "${typed}" does not go with ${label}.`,
  takesNothing: (key: string) => `Type ${key} alone.`,
  takesCount: (key: string) => `Type ${key} alone. A count goes after it, in figures.`,
  takesText: (key: string) => `Type ${key}, then your answer.`,
  oneAtATime: "It asks first, so it is done one at a time. Leave out the count.",
  noMost: "It costs no coins, so your purse sets no limit. Type how many times.",
  allOrMost: "To repeat it while you can pay, type max.",
  stoppedShort: (done: number, asked: number) => `Stopped after ${format.number(done)} of ${format.number(asked)}.`,
  mostAtOnce: (most: number) => `An action is repeated ${format.number(most)} times at most. Ask again for more.`,
  rounded: (ticks: number) => `Time passes ${format.ticks(1)} at a time, so that makes ${format.ticks(ticks)}.`,
  repeated: (times: number, change: number) =>
    `Done ${format.number(times)} times. Coins: ${format.signedAmount(change)}.`,
  waited: (ticks: number, change: number) =>
    `You watched over the zoo for ${format.ticks(ticks)}. Coins: ${format.signedAmount(change)}.`,
  askWait: (fallback: number, most: number) =>
    `Stay for how long? Minutes, or as 1h30, up to ${format.ticks(most)}. (Enter: ${format.ticks(fallback)})`,
  askLeave: (fallback: number, most: number) =>
    `Leave for how long? Hours, or as 45min, up to ${format.ticks(most)}. (Enter: ${format.ticks(fallback)})`,
  askQuantity: "How many? A number, or max for all you can afford. (Enter: 1, or 0 to cancel)",
  askName: "What name? (Enter: no change)",
  askPlot: (plots: string) => `On which plot? Free: ${plots}. (Enter: the nearest to the gate, or 0 to cancel)`,
  askTile: "Which path tile? Type its x,y from the map. (Enter: no change)",
  nowhereToMove: "There is nowhere else to go. Build another enclosure first.",
  otherPark: "Choose a park",
  otherCompanion: "Keep another animal",
  moreAnimals: (count: number) => `…and ${format.number(count)} more in Animals [a]`,
  otherTile: "Pick a tile on the map",
  map: "Map of the park",
  legend: { paved: "path", mud: "mud", bridge: "bridge", water: "water", gate: "gate", artist: "artist" },
  menu: {
    today: ["d", "Today"],
    animals: ["a", "Animals"],
    nursery: ["n", "Nursery"],
    shop: ["s", "Shop"],
    buildings: ["b", "Buildings"],
    staff: ["t", "Staff"],
    research: ["r", "Research"],
    prestige: ["p", "Prestige"],
    tree: ["e", "Evolution"],
    mascot: ["m", "Mascot"],
    achievements: ["c", "Achievements"],
    album: ["u", "Album"],
    stats: ["i", "Stats"],
    wait: ["w", "Wait"],
    leave: ["l", "Leave"],
    help: ["?", "Help"],
    quit: ["q", "Quit"],
    back: ["0", "Back"],
    zoo: ["z", "Zoo"],
    more: ["+", "Next page"],
  } satisfies Record<string, [key: string, label: string]>,
  /** Words that a player may type on any screen for what is on one page. */
  topics: {
    animals: "move sell pair breed favourite",
    shop: "buy",
    buildings: "build upgrade demolish heater shade map",
    staff: "hire promote dismiss keeper artist show",
    stats: "why earnings income",
  },
  help: [
    "Animals draw visitors, who pay at the gate and at your stalls. Keep them fed, warm and amused, hatch more, and build. When the zoo has earned enough, a prestige trades it for DNA.",
    "",
    "Type a number, a letter, or a word of a label, such as feed. Letters work on every screen. A figure after a number repeats it: 5 20 gives twenty tours, and so does 20 tours. In the shop, rations 5 buys five, and rations max all you can afford.",
    "",
    "Each action takes one tick. Looking around takes no time. Enter goes back, or lets a tick pass on the zoo's screen. w 20 stays twenty minutes at full pay; l 8 leaves for eight hours and brings the away report.",
    "",
    "The game is saved after every turn.",
  ],
  files: {
    unreadable: (path: string, code: string) => `${path}: cannot be read (${code}). Give --save the path of a file.`,
    diskFull: (path: string) => `${path}: the disk is full, so the last turn is not saved. Make room on it.`,
    unwritable: (path: string, code: string) =>
      `${path}: cannot be written (${code}), so the last turn is not saved. Give --save a place you can write to.`,
    broken: (path: string, detail: string) =>
      `${path}: this save is broken, and was left untouched (${detail}). Restore a copy, or pick another file with --save.`,
    mismatched: (path: string, detail: string) =>
      `${path}: this save does not agree with itself or with these tables, and was left untouched (${detail}). Use the --balance it was played with, or pick another file with --save.`,
    newer: (path: string, version: number) =>
      `${path}: this save comes from a newer Menagerie (format ${version}), and was left untouched. Update Menagerie, or pick another file with --save.`,
  },
};
