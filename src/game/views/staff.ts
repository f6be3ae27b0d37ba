import {
  ACTION_DECLARATIONS,
  type Artist,
  artistState,
  artistStats,
  COIN,
  hireFor,
  KEEPER,
  type Keeper,
  NURSERY,
  offerFor,
  parkOf,
  performanceOf,
  sellsSouvenirs,
  stockOf,
  talentFactor,
  troupeLevel,
} from "../../sim/index.js";
import { FORMATS, PARK, SCHEDULE_TEXT, WORDS } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { choiceFor, offeredChoices, spotNoun } from "./choices.js";
import { type Choice, type Entry, entry, type View } from "./view.js";
import { emojiIn, employeeOf, facts, nameIn, rowOf, typed, type Viewer, whenReally } from "./viewer.js";

function keeperEntry(viewer: Viewer, { id, name, inNursery, unpaid }: Keeper): Entry {
  const { zoo, balance, language } = viewer;
  const { expedition } = zoo.legacy;
  const away = expedition?.keeper === id ? expedition.returns - zoo.time.tick : 0;
  const words = PARK[language];
  return entry({
    key: String(id),
    emoji: ACTION_DECLARATIONS.hire.emoji,
    title: typed(viewer, name),
    status: away > 0 ? words.exploring(whenReally(viewer, away)) : unpaid ? words.unpaid : words.working,
    tone: unpaid ? "warning" : "good",
    details: [
      facts(WORDS[language].keeper, inNursery ? spotNoun(viewer, NURSERY) : words.rounds),
      words.keeperJob,
      words.wage(balance.settings.keeperWage * COIN),
    ],
    choices: offeredChoices(viewer, { employee: id }),
  });
}

/** "tickets +12%". Null for a kind with no talent. */
function talentText({ balance, language }: Viewer, kind: string, level: number): string | null {
  const row = rowOf(balance.artists, kind);
  if (!row?.talent) return null;
  return `${SCHEDULE_TEXT[language].stats[row.talent]}\u00a0${FORMATS[language].signedPercent(talentFactor(row, level) - 1, 1)}`;
}

function goodiesLines(viewer: Viewer): string[] {
  const { zoo, balance, language } = viewer;
  const left = (zoo.goodies?.until ?? 0) - zoo.time.tick;
  const used =
    balance.settings.goodiesTime &&
    balance.items.some(({ kind }) => kind === "goodies") &&
    sellsSouvenirs(zoo, balance);
  return [
    ...(zoo.goodies && left > 0 ? [PARK[language].goodiesSelling(whenReally(viewer, left))] : []),
    ...(used ? [PARK[language].goodies(stockOf(zoo, balance, "goodies"))] : []),
  ];
}

function artistEntry(viewer: Viewer, artist: Artist): Entry {
  const { zoo, balance, language } = viewer;
  const words = PARK[language];
  const { id: employee, level, spot, unpaid } = artist;
  const stats = artistStats(artist, balance);
  const state = artist.showMinutes > 0 ? "show" : artistState(artist, zoo, balance);
  const next = level < balance.artistLevels.length ? artistStats({ ...artist, level: level + 1 }, balance) : null;
  const talent = ({ charisma, radius, tipFactor, showAppeal }: typeof stats): string =>
    facts(
      words.talent(charisma, radius),
      tipFactor > 1 && words.tipBonus(tipFactor - 1),
      showAppeal > stats.showAppeal && words.betterShow,
    );
  const strength = talentText(viewer, artist.kind, level);
  return entry({
    key: String(employee),
    emoji: emojiIn(balance.artists, artist.kind),
    title: typed(viewer, artist.name),
    status: unpaid ? words.unpaid : WORDS[language].artistStates[state],
    tone: unpaid || spot === null ? "warning" : state === "idle" || state === "break" ? "plain" : "good",
    details: [
      facts(nameIn(viewer, balance.artists, artist.kind), spot === null ? words.nowhere : spotNoun(viewer, spot)),
      ...(strength ? [words.strength(strength)] : []),
      FORMATS[language].labelled(capitalised(words.level(level)), talent(stats)),
      ...(next ? [words.nextLevel(talent(next))] : []),
      facts(words.tipsToday(artist.tipsToday), words.form(performanceOf(artist, parkOf(zoo, balance)))),
      words.wage(stats.wage * COIN),
      ...goodiesLines(viewer),
    ],
    choices: offeredChoices(viewer, { employee }, ({ type }) => type !== "assign"),
  });
}

const employeeEntry = (viewer: Viewer, employee: Keeper | Artist): Entry =>
  "kind" in employee ? artistEntry(viewer, employee) : keeperEntry(viewer, employee);

function jobEntry(viewer: Viewer, job: string): Entry {
  const { zoo, balance, language } = viewer;
  const words = PARK[language];
  const hire = choiceFor(viewer, hireFor(job, parkOf(zoo, balance)));
  const stats = job === KEEPER ? null : artistStats({ kind: job, level: 1 }, balance);
  const strength = talentText(viewer, job, 1);
  const needed = rowOf(balance.artists, job)?.troupeLevel ?? 0;
  return entry({
    key: job,
    emoji: hire.emoji,
    title: stats ? nameIn(viewer, balance.artists, job) : WORDS[language].keeper,
    status: facts(hire.price, needed > troupeLevel(zoo) && words.needsTroupe(needed)),
    tone: hire.refusal ? "muted" : "plain",
    details: [
      facts(
        strength && words.strength(words.perLevel(strength)),
        stats ? words.artistJob[stats.animalEffect] : words.keeperJob,
      ),
      words.wage((stats?.wage ?? balance.settings.keeperWage) * COIN),
      ...(stats ? [capitalised(words.talent(stats.charisma, stats.radius))] : []),
    ],
    choices: [hire],
  });
}

/** `team`, whose keys are employees' ids, and `jobs`. An artist is hired straight onto the best free spot. */
export function staffView(viewer: Viewer): View {
  const { zoo, balance, language } = viewer;
  const words = PARK[language];
  const team = [...zoo.keepers, ...zoo.artists].map((employee) => employeeEntry(viewer, employee));
  const jobs = [KEEPER, ...balance.artists.map(({ id }) => id)].map((job) => jobEntry(viewer, job));
  const ranked = balance.artists.some((kind) => kind.troupeLevel || kind.talent);
  return {
    emoji: "🎭",
    title: words.staff,
    lines: [facts(words.teamSize(team.length, balance.settings.employeeCap), ranked && words.troupe(troupeLevel(zoo)))],
    sections: [
      { id: "team", title: words.team, lines: team.length === 0 ? [words.nobodyHired] : [], entries: team },
      { id: "jobs", title: words.forHire, lines: ranked ? [words.troupeHint] : [], entries: jobs },
    ],
    choices: [],
  };
}

/** One keeper or artist. Null when they have left. */
export function employeeView(viewer: Viewer, id: number): View | null {
  const employee = employeeOf(viewer, id);
  if (!employee) return null;
  const { emoji, title, status, details, choices } = employeeEntry(viewer, employee);
  return { emoji, title, lines: [facts(details[0], status), ...details.slice(1)], sections: [], choices };
}

/** Where an employee could go: for an artist the free stages and the best tile by each plot, largest audience first, then nowhere. */
export const spotChoices = (viewer: Viewer, employee: number): Choice[] =>
  offeredChoices(
    viewer,
    { type: "assign", employee },
    (action) => offerFor(viewer.zoo, viewer.balance, action).refusal?.code !== "ALREADY_THERE",
  ).filter((choice, _, all) => all.find(({ label }) => label === choice.label) === choice);
