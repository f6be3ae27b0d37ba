import type { PlayerProfile, Tables } from "../../tables/index.js";
import { type Option, optionsIn, pathTo } from "../audit/anatomy.js";
import { findDominant, forceTheRest, openCases } from "../audit/inquiry.js";
import { leadIn, type Race } from "../audit/leads.js";
import { tryPump } from "../audit/pump.js";
import { judgeRows } from "../audit/rows.js";
import type { Survey, World } from "../audit/survey.js";
import { Bench } from "../audit/trials.js";
import type { Case } from "../audit/verdicts.js";
import { weigh } from "../audit/weighing.js";
import { expertOf, macroOf, typicalPlayer } from "../choices.js";
import { itemAt } from "../records.js";
import type { Audit } from "../results.js";
import type { Batch, Lab } from "../runs/lab.js";
import { playerResult, setupOf, type Trial } from "./summaries.js";

export type AuditStep = "survey" | "rows" | "again" | "weigh";

export interface AuditRequest extends Trial {
  tables: Tables;
  /** False leaves out `expert` and `macro`. */
  leads?: boolean;
  /** False leaves out the pump. */
  pump?: boolean;
  onStep?: (step: AuditStep) => void;
}

const RACE_DAYS = 7;

/** Long runs, and those of the two costly players, get a part of the seeds. Two are the fewest with an interval. */
const partOf = (runs: number, part: number): number => Math.min(runs, Math.max(2, Math.ceil(runs * part)));

function batchFor(request: AuditRequest, player: PlayerProfile, days: number, runs: number): Batch {
  return { balance: request.tables.balance, seed: request.seed, start: request.start, player, days, runs };
}

function racesFor({ tables, players, days, runs, leads = true }: AuditRequest): Race[] {
  if (!leads) return [];
  const time = ({ visits, visitLength }: PlayerProfile): number => visits * visitLength;
  const [expert, macro, usual] = [expertOf(tables), macroOf(tables), typicalPlayer(tables)];
  const [keenest = usual] = players.filter(({ id }) => id !== macro.id).sort((a, b) => time(b) - time(a));
  const short = Math.min(days, RACE_DAYS);
  return [
    { kind: "macro", ahead: macro, usual: keenest, days: short, runs: partOf(runs, 2 / 3) },
    { kind: "expert", ahead: expert, usual, days: short, runs },
  ];
}

const watching = (request: AuditRequest, runs: number, shuns?: string[]): Batch[] =>
  request.players.map((player) => ({
    ...batchFor(request, { ...player, shuns }, request.days, runs),
    leavesTrail: true,
  }));

async function surveyOf(lab: Lab, request: AuditRequest, runs: number, shuns?: string[]): Promise<Survey> {
  const samples = await lab.samples(watching(request, runs, shuns));
  return request.players.map((player, index) => ({ player, sample: itemAt(samples, index) }));
}

/** Tries every row. A runaway makes sound rows look useless, so they are judged without it, unless they need it. */
async function tryRows(lab: Lab, request: AuditRequest, whole: World): Promise<[Case[], Survey[]]> {
  const { runs, onStep } = request;
  const [bench, { options }] = [new Bench(lab, request), whole];
  onStep?.("rows");
  const opened = await openCases(bench, options, whole, runs);
  const dominant = (await findDominant(bench, opened, whole.tables, runs)).map(({ option }) => option);
  const surveys = [whole.survey];
  let apart: Case[] = [];
  if (dominant.length > 0) {
    onStep?.("again");
    const setAside = dominant.map(({ address }) => address);
    const calm = { ...whole, setAside, survey: await surveyOf(lab, request, partOf(runs, 1 / 4), setAside) };
    const isFree = (option: Option): boolean =>
      ![option, ...pathTo(option, options)].some((row) => dominant.includes(row));
    apart = await openCases(bench, options.filter(isFree), calm, runs);
    await forceTheRest(bench, apart, calm, runs);
    await weigh(bench, apart, calm, runs);
    surveys.push(calm.survey);
  } else onStep?.("weigh");
  const cases = opened.map((one) => apart.find(({ option }) => option === one.option) ?? one);
  const rest = cases.filter((one) => !apart.includes(one));
  await forceTheRest(bench, rest, whole, runs);
  await weigh(bench, rest, whole, runs);
  await findDominant(bench, cases, whole.tables, runs);
  return [cases, surveys];
}

/** Finds who takes each row, what it is worth, how far a script gets ahead, and what a pump can do. */
export async function runAudit(lab: Lab, request: AuditRequest): Promise<Audit> {
  const { tables, players, days, runs, onStep } = request;
  const [races, surveyRuns] = [racesFor(request), partOf(runs, 1 / 2)];
  const racing = races.flatMap((race) =>
    [race.ahead, race.usual].map((player) => batchFor(request, player, race.days, race.runs)),
  );
  onStep?.("survey");
  // Asked for together, the few long runs keep every thread busy.
  await lab.samples([...racing, ...watching(request, surveyRuns)]);
  const [raced, survey] = [await lab.samples(racing), await surveyOf(lab, request, surveyRuns)];
  const typical = players.find(({ id }) => id === typicalPlayer(tables).id) ?? itemAt(players, 0);
  const world = { tables, options: optionsIn(tables), days, typical, setAside: [], survey };
  const [cases, surveys] = await tryRows(lab, request, world);
  const scripts = raced.flatMap(({ firsts }) => firsts);
  const setup = setupOf(tables, request, []);
  return {
    kind: "audit",
    ...setup,
    profiles: [...new Set([...setup.profiles, ...races.map(({ ahead }) => ahead)])],
    survey: survey.map(({ player, sample }) => playerResult(player.id, sample)),
    rows: judgeRows(cases, surveys, scripts),
    leads: races.map((race, index) => leadIn(race, itemAt(raced, 2 * index), itemAt(raced, 2 * index + 1))).reverse(),
    ...(request.pump !== false && { pump: await tryPump(tables, request) }),
  };
}
