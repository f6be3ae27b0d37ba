import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";

const TABLES = fileURLToPath(new URL("tables", import.meta.url));
/** `helps` can only help, `tenfold` multiplies an effect that players can reach by ten, and `harms` is a control. */
const PATCHES: { kind: "helps" | "tenfold" | "harms"; set: string }[] = parse(
  readFileSync(new URL("patches.csv", import.meta.url)),
  { columns: true },
);
/** Just after the first prestige, where the day on which a run stops matters most. */
const DAYS = 7;

function count(name, results, isRight) {
  const wrong = results.filter((result) => !isRight(result)).map(({ set }) => set);
  return {
    name,
    figure: `${results.length - wrong.length} of ${results.length}${wrong.length > 0 ? ` (not ${wrong.join(", ")})` : ""}`,
    target: "all",
    met: results.length > 0 && wrong.length === 0,
  };
}

/** Whether `compare` gives the right sign to patches whose sign is known. Each verdict goes to standard error. */
export default async function verdicts({ quick, build }) {
  // The worker threads need the built files.
  const built = (path: string) => import(pathToFileURL(join(build, path)).href);
  const { loadTables, withOverrides } = await built("tables/index.js");
  const { choosePlayers } = await built("analysis/choices.js");
  const { DEFAULTS } = await built("analysis/defaults.js");
  const { Lab } = await built("analysis/runs/lab.js");
  const { localExecutor } = await built("analysis/runs/executors.js");
  const { runComparison } = await built("analysis/studies/compare.js");

  const before = await loadTables({ balance: TABLES });
  const players = choosePlayers(before, quick ? ["regular"] : []);
  const trial = { players, days: DAYS, runs: quick ? 8 : 16, seed: DEFAULTS.seed, start: DEFAULTS.start };
  const workers = availableParallelism();
  const executor = await localExecutor(workers);
  const lab = new Lab({ executor, workers });
  const results = [];
  try {
    for (const { kind, set } of PATCHES) {
      // With no targets, since a broken one would hide the verdict on the players.
      const request = { ...trial, before, after: withOverrides(before, [set]), goals: [] };
      let { study } = await runComparison(lab, request);
      const reach = kind === "tenfold" && study.unused[0]?.reach;
      // An effect that comes later must be seen by doing as the report says.
      if (reach)
        ({ study } = await runComparison(lab, {
          ...request,
          players: choosePlayers(before, [reach.player]),
          days: reach.days,
        }));
      const percent = ({ mean, before }) => `${((100 * mean) / before).toFixed(1)}%`;
      const figures = study.standings.map(({ player, playedOn }, index) => {
        const first = percent(study.after.players[index].metrics.progress.difference);
        return `${player} ${first}${playedOn ? `, then ${percent(playedOn.progress)}` : ""}`;
      });
      if (study.expert) figures.push(`expert ${percent(study.expert.progress)}`);
      console.error(
        `${kind} ${set}, ${study.days} days: ${study.unused[0]?.why ?? study.verdict} (${figures.join("; ")})`,
      );
      results.push({ ...study, kind, set });
    }
  } finally {
    await executor.close();
  }
  const of = (...kinds) => results.filter(({ kind }) => kinds.includes(kind));
  return [
    count(
      "Helpful patches that are a loss for no player",
      of("helps", "tenfold"),
      ({ worseOff }) => worseOff.length === 0,
    ),
    count("Tenfold effects that are seen", of("tenfold"), ({ verdict }) => ["better", "different"].includes(verdict)),
    count("Tenfold effects that are called a gain", of("tenfold"), ({ verdict }) => verdict === "better"),
    count("Harmful patches that are called a loss", of("harms"), ({ verdict }) => verdict === "worse"),
  ];
}
