import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { keyOf } from "../../src/game/online/records.js";
import { hasPicture, quantile, withBot } from "./running.js";
import { playedSave, userOf, withZoos } from "./zoos.js";

const A_SECOND = 20;
const DAYS_PLAYED = [1, 2, 3, 4, 5, 7, 10, 14, 21];
const BURST = 200;
const MEMORY_GROWTH_LIMIT = 1.15;
/** Has no factor in common with the number of zoos, so each interaction goes to another one, far from the last. */
const STRIDE = 7919;

/** In megabytes. On Linux it leaves out the store's file, whose pages the system maps and takes back as it likes. */
function memoryOf({ pid }) {
  const status = `/proc/${pid}/status`;
  const kilobytes = existsSync(status)
    ? /RssAnon:\s*(\d+)/.exec(readFileSync(status, "utf8"))[1]
    : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return Number(kilobytes) / 1024;
}

/** Players who each come once, and a count of those whose action the store lacks. */
function trafficOn(discord, store, zoos) {
  const actors = [];
  let players = 0;
  const next = () => userOf((players++ * STRIDE) % zoos);
  const act = (...command) => {
    actors.push(next());
    return discord.slash(actors.at(-1), ...command);
  };
  const tour = () => act("zoo", "tour");
  const view = () => discord.slash(next(), "zoo", "view");
  const buy = () => act("shop", "buy", { item: "ration" });
  const board = () => discord.slash(next(), "leaderboard");
  const suggest = () => discord.autocomplete(next(), "animal", "view", "animal");
  return {
    tour,
    mix: [view, tour, buy, view, board, tour, view, suggest, buy, tour],
    async lost() {
      const saves = await Promise.all(actors.splice(0).map((user) => store.get(keyOf(user, "save"))));
      return saves.filter(({ zoo }) => zoo.legacy.actions !== 1).length;
    },
  };
}

async function steady(discord, child, traffic, seconds) {
  const [started, pending, memory] = [performance.now(), [], []];
  for (let sent = 0; sent < seconds * A_SECOND; sent++) {
    await sleep(Math.max(0, started + (sent * 1000) / A_SECOND - performance.now()));
    pending.push(traffic.mix[sent % traffic.mix.length]());
    memory.push(memoryOf(child));
  }
  const results = await Promise.all(pending);
  const acks = results.map(({ ackMs }) => ackMs ?? Infinity);
  const [faults, lost] = [discord.violations.splice(0).length, await traffic.lost()];
  const shed = results.filter(({ message }) => message?.embeds[0]?.footer?.text.startsWith("No picture")).length;
  // The first third is the warming up.
  const third = Math.floor(memory.length / 3);
  const [middle, last] = [memory.slice(third, 2 * third), memory.slice(2 * third)].map((part) => quantile(part, 0.5));
  const speed = `acknowledged in ${quantile(acks, 0.5).toFixed(0)} ms, at worst ${quantile(acks, 1).toFixed(0)} ms`;
  return [
    {
      name: `${A_SECOND} interactions a second for ${seconds} s`,
      figure: `${faults} late or refused, ${lost} lost, ${shed} pictures shed; ${speed}`,
      target: "none late, none lost",
      met: faults === 0 && lost === 0,
    },
    {
      name: "Memory in the last third of that, against the middle third",
      figure: `${(last / middle).toFixed(2)}x (${last.toFixed(0)} MB against ${middle.toFixed(0)} MB)`,
      target: `at most ${MEMORY_GROWTH_LIMIT}x`,
      met: last <= MEMORY_GROWTH_LIMIT * middle,
    },
  ];
}

async function burst(discord, traffic) {
  const results = await Promise.all(Array.from({ length: BURST }, traffic.tour));
  const [faults, lost] = [discord.violations.length, await traffic.lost()];
  const shed = results.filter((result) => !hasPicture(result)).length;
  const slowest = Math.max(...results.map(({ ackMs }) => ackMs ?? Infinity));
  const recovered = hasPicture(await traffic.tour());
  return {
    name: `A burst of ${BURST} actions at once`,
    figure: `${faults} late or refused, ${lost} lost, ${shed} pictures shed; acknowledged in ${slowest.toFixed(0)} ms at worst`,
    target: "pictures shed and back afterwards, none late, none lost",
    met: faults === 0 && lost === 0 && shed > 0 && recovered,
  };
}

/** The real bot on 10,000 zoos, under steady traffic and then a burst. */
export default async function load({ quick, build }) {
  const [zoos, seconds] = quick ? [1000, 15] : [10_000, 60];
  // Zoos of different ages, so that the pictures differ as real ones do.
  const saves = DAYS_PLAYED.map((days, seed) => playedSave("regular", days, seed));
  for (const { zoo } of saves) {
    zoo.inventory.ration = 1;
    zoo.legacy.actions = 0;
  }
  return withZoos(zoos, saves, (store) =>
    withBot(build, store, async (discord, child) => {
      const traffic = trafficOn(discord, store, zoos);
      const figures = [...(await steady(discord, child, traffic, seconds)), await burst(discord, traffic)];
      return figures.map((figure) => ({ ...figure, name: `${figure.name} (${zoos.toLocaleString("en")} zoos)` }));
    }),
  );
}
