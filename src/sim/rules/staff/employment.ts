import { priceOf } from "../../kit/money.js";
import type { Balance } from "../../model/balance.js";
import type { Reason } from "../../model/refusals.js";
import { nurseryOf, rowsOf } from "../../model/rows.js";
import type { Artist, Keeper, Zoo } from "../../model/zoo.js";
import { declareAction, isReason, no, type Planned } from "../action.js";
import { NURSERY } from "../animals/nursery.js";
import { freshName } from "../naming.js";
import type { Park } from "../park.js";
import type { Step } from "../step.js";
import { artistStats } from "./artists.js";
import { letGo, moveArtist } from "./performance.js";
import { bestSpot, freeSpots, spotProblem } from "./spots.js";
import { troupeLevel } from "./talents.js";

export const KEEPER = "keeper";
/** Offered to an artist besides every free stage. */
const TILES_OFFERED = 5;

export const vacancies = (zoo: Zoo, { settings }: Balance): number =>
  settings.employeeCap - zoo.keepers.length - zoo.artists.length;

const keeperById = (zoo: Zoo, id: number): Keeper | undefined => zoo.keepers.find((keeper) => keeper.id === id);

export function artistById(zoo: Zoo, id: number): Artist | Reason {
  return (
    zoo.artists.find((artist) => artist.id === id) ?? no(keeperById(zoo, id) ? "NOT_AN_ARTIST" : "UNKNOWN_EMPLOYEE")
  );
}

function recruit(step: Step): { id: number; name: string } {
  const [id, name] = [step.zoo.legacy.nextId++, freshName(step.zoo, step.balance)];
  step.emit({ type: "EMPLOYEE_HIRED", employee: id, name });
  return { id, name };
}

export const freshArtist = ({ id, name }: Pick<Artist, "id" | "name">, kind: string): Artist => ({
  id,
  name,
  kind,
  level: 1,
  spot: null,
  unpaid: false,
  setMinutes: 0,
  breakMinutes: 0,
  showMinutes: 0,
  showSnacks: false,
  cooldownMinutes: 0,
  afterShow: null,
  tipsToday: 0,
});

function postProblem(post: string, zoo: Zoo, balance: Balance): Reason | null {
  if (post !== NURSERY) return no("INVALID_TILE");
  return nurseryOf(zoo, balance).careProtocol ? null : no("NO_CARE_PROTOCOL");
}

/** An artist is hired straight onto the free spot with the largest audience. */
export function hireFor(job: string, park: Park): { type: "hire"; job: string; spot?: string } {
  const kind = rowsOf(park.balance).artists.find(job);
  const spot = kind && bestSpot(park, artistStats({ kind: job, level: 1 }, park.balance).radius);
  return spot ? { type: "hire", job, spot } : { type: "hire", job };
}

/** `job` is "keeper" or a row of `artists`. An artist with no spot starts idle. */
export const hireAction = declareAction({
  emoji: "👷",
  shape: { job: "id", spot: "id?" },
  choices: (park) => [KEEPER, ...park.balance.artists.map(({ id }) => id)].map((job) => hireFor(job, park)),
  plan({ zoo, balance }, { job, spot }) {
    const { keeperCost, employeeCap } = balance.settings;
    const kind = rowsOf(balance).artists.find(job);
    if (!kind && job !== KEEPER) return no("UNKNOWN_CHOICE");
    const full: Reason | null =
      vacancies(zoo, balance) > 0 ? null : { code: "EMPLOYEE_CAP_REACHED", limit: employeeCap };
    const level = kind?.troupeLevel ?? 0;
    const early: Reason | null = troupeLevel(zoo) < level ? { code: "TROUPE_TOO_SMALL", level } : null;
    return {
      cost: { sink: "hiring", price: priceOf(kind?.hireCost ?? keeperCost) },
      blocked: full ?? early ?? (spot === undefined ? null : (kind ? spotProblem : postProblem)(spot, zoo, balance)),
      apply(step) {
        const { id, name } = recruit(step);
        const artist = kind && freshArtist({ id, name }, kind.id);
        if (artist) zoo.artists.push(artist);
        else zoo.keepers.push({ id, name, inNursery: spot !== undefined, unpaid: false });
        if (artist) moveArtist(step, artist, spot ?? null);
      },
    };
  },
});

function planPost(keeper: Keeper, post: string | null, zoo: Zoo, balance: Balance): Planned {
  const inNursery = post !== null;
  return {
    blocked:
      (post === null ? null : postProblem(post, zoo, balance)) ??
      (keeper.inNursery === inNursery ? no("ALREADY_THERE") : null),
    apply() {
      keeper.inNursery = inNursery;
    },
  };
}

function spotsOffered(artist: Artist, park: Park): (string | null)[] {
  const spots = freeSpots(park, artistStats(artist, park.balance).radius, artist);
  const bestTiles = spots.filter((spot) => !spot.stage).slice(0, TILES_OFFERED);
  return [...spots.filter((spot) => spot.stage || bestTiles.includes(spot)).map(({ id }) => id), null];
}

/** An artist's spot is a stage's plot or a path tile as "x,y"; a keeper's is "nursery". Null unassigns. */
export const assignAction = declareAction({
  emoji: "📍",
  shape: { employee: "number", spot: "place" },
  choices: (park) => [
    ...park.zoo.artists.flatMap((artist) => spotsOffered(artist, park).map((spot) => ({ employee: artist.id, spot }))),
    ...park.zoo.keepers.map(({ id, inNursery }) => ({ employee: id, spot: inNursery ? null : NURSERY })),
  ],
  plan({ zoo, balance }, { employee, spot }) {
    const keeper = keeperById(zoo, employee);
    if (keeper) return planPost(keeper, spot, zoo, balance);
    const artist = artistById(zoo, employee);
    if (isReason(artist)) return artist;
    if (artist.spot === spot) return no("ALREADY_THERE");
    return {
      blocked: spot === null ? null : spotProblem(spot, zoo, balance),
      apply(step) {
        if (artist.showMinutes > 0) artist.afterShow = { type: "move", spot };
        else moveArtist(step, artist, spot);
      },
    };
  },
});

export const dismissAction = declareAction({
  emoji: "👋",
  shape: { employee: "number" },
  choices: ({ zoo }) => [...zoo.artists, ...zoo.keepers].map(({ id }) => ({ employee: id })),
  plan({ zoo }, action) {
    const employee = keeperById(zoo, action.employee) ?? artistById(zoo, action.employee);
    if (isReason(employee)) return employee;
    return {
      asksFirst: true,
      apply(step) {
        if ("showMinutes" in employee && employee.showMinutes > 0) employee.afterShow = { type: "leave" };
        else letGo(step, employee);
      },
    };
  },
});

export const promoteAction = declareAction({
  emoji: "⭐",
  shape: { employee: "number" },
  choices: ({ zoo }) => zoo.artists.map(({ id }) => ({ employee: id })),
  plan({ zoo, balance }, action) {
    const artist = artistById(zoo, action.employee);
    if (isReason(artist)) return artist;
    const next = balance.artistLevels[artist.level];
    if (!next) return no("MAX_LEVEL");
    return {
      cost: { sink: "hiring", price: priceOf(next.cost) },
      apply() {
        artist.level++;
      },
    };
  },
});
