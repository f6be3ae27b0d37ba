import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  diffTables,
  encodeTables,
  FORMATS,
  loadTables,
  tableFiles,
  withOverrides,
  writeOutput,
} from "../../src/tables/index.js";
import { packArchive } from "../../src/tables/workbook/pack.js";
import { writeWorkbook } from "../../src/tables/workbook/write.js";
import { CARNIVAL, tablesWithEvents, WEEKEND } from "../support/events.js";
import { scratch } from "../support/scratch.js";
import { FROZEN } from "../support/zoo.js";
import { load, partsOf, planOf, refusal } from "./support.js";

const seconds = (iso) => Date.parse(iso) / 1000;
const EIGHT_COLUMNS =
  "id,name_en,name_fr,stat,factor,from,until,note\nfair,Fair,Foire,tips,150%,2027-03-06,2027-03-06,";
const EVENING = "evening,Evening,Soirée,egg_price,0.75,2027-03-04 18:00,2027-03-04 21:30,yearly,";

async function reloaded(files) {
  const folder = join(scratch(), "tables");
  writeOutput(folder, files);
  return loadTables({ balance: folder });
}

/** A workbook whose one event has these serial numbers as its dates, in this format. */
function workbookWith(from, until, format, properties = "") {
  const rows = [
    ["id", "name_en", "name_fr", "stat", "factor", "from", "until"],
    ["fair", "Fair", "Foire", "tips", 2, { share: from }, { share: until }],
  ];
  const archive = partsOf(writeWorkbook([{ name: "events", rows }]));
  const edited = (xml) => xml.replace("0.0#######%", format).replace("<bookViews>", `${properties}<bookViews>`);
  return { "zoo.xlsx": packArchive([...archive].map(([name, xml]) => [name, edited(xml)])) };
}

describe("events.csv", () => {
  it("loads with eight columns and no warning, and the same date twice is that whole day", async () => {
    const { balance, warnings } = await load({ "events.csv": EIGHT_COLUMNS });
    const dates = { from: seconds("2027-03-06"), until: seconds("2027-03-07"), repeat: null };
    expect(balance.events).toEqual([
      { id: "fair", nameEn: "Fair", nameFr: "Foire", stat: "tips", factor: 1.5, ...dates },
    ]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ["+50%", 1.5],
    ["-20%", 0.8],
    ["50%", 0.5],
  ])("reads the factor %s as %d", async (text, factor) => {
    const { balance } = await tablesWithEvents(`a,A,A,tips,${text},2027-03-06,2027-03-07,,`);
    expect(balance.events[0].factor).toBe(factor);
  });

  it.each([
    [
      "20.00%",
      [
        'events.csv, row 2, factor: "20.00%" is read as x0.2, a cut. A spreadsheet drops the sign of a gain: write x1.2 for that, or x0.2 to keep the cut.',
      ],
    ],
    ["+20%", []],
    ["-20%", []],
    ["120%", []],
    ["x0.2", []],
  ])("doubt a factor of %s only if it may have lost its plus", async (factor, warnings) => {
    expect((await tablesWithEvents(`a,A,A,tips,${factor},2027-03-06,2027-03-07,,`)).warnings).toEqual(warnings);
  });

  it("may have no rows, and older tables without it have no events and no warning about it", async () => {
    expect([(await tablesWithEvents()).balance.events, FROZEN.balance.events]).toEqual([[], []]);
    expect(FROZEN.warnings.join()).not.toContain("events");
  });

  it.each([
    ["tips,2,2027-03-07,2027-03-06,", "until: the event would never run, from 2027-03-07 until 2027-03-06."],
    [
      "tips,2,2027-12-30,2027-01-02,yearly",
      "until: the event would never run, from 2027-12-30 until 2027-01-02. Put until after from, in the next year",
    ],
    ["tips,2,2027-03-07 18:00,2027-03-07 18:00,", "until: the event would never run"],
    ["tips,2,2027-03-01,2027-03-08,weekly", "until: the event runs from 2027-03-01 until 2027-03-08, so it would not"],
    ["tips,2,2027-03-01,2028-03-01,yearly", "until: the event runs from 2027-03-01 until 2028-03-01, so it would not"],
    ["tips,2,2028-02-29,2028-03-02,yearly", "from: 29 February does not come every year."],
    ["tips,2,2028-02-20,2028-02-29,yearly", "until: 29 February does not come every year."],
    ["tips,2,03/04/2027,2027-05-01,yearly", 'from: "03/04/2027" could be 3 Apr 2027 or 4 Mar 2027'],
    ["growth,0,2027-03-06,2027-03-07,", "factor: babies would have no time at which they are adult."],
    ["tips,150,2027-03-06,2027-03-07,", 'factor: "150" is too high.'],
    ["tip,2,2027-03-06,2027-03-07,", 'stat: "tip" is not one of the choices. Did you mean tips?'],
  ])("refuses %s", async (cells, cause) => {
    const message = await refusal(tablesWithEvents(`fair,Fair,Foire,${cells},`));
    expect(message.split("\n")).toEqual([expect.stringContaining(`events.csv, row 2, ${cause}`)]);
  });

  it("takes a repeat that lasts just until the next", async () => {
    const always = ["a,A,A,tips,2,2027-03-01,2027-03-07,weekly,", "b,B,B,tips,2,2028-01-01,2028-12-31,yearly,"];
    expect((await tablesWithEvents(...always)).balance.events).toHaveLength(2);
  });

  it("warns that an end at a spreadsheet's 00:00 leaves that day out", async () => {
    const { balance, warnings } = await tablesWithEvents("a,A,A,tips,2,2027-03-06 00:00:00,2027-03-07 00:00:00,,");
    expect(balance.events[0].until).toBe(seconds("2027-03-07"));
    expect(warnings).toEqual([
      expect.stringContaining("Write 2027-03-06 to mean that, or 2027-03-07 to take that day"),
    ]);
    expect((await tablesWithEvents("a,A,A,tips,2,2027-03-06,2027-03-07T00:00Z,,")).warnings).toEqual([]);
  });

  it.each([
    [46_452, 46_453, "dd/mm/yyyy", "", "2027-03-06", "2027-03-08"],
    [44_990, 44_991, "m/d/yy", '<workbookPr date1904="1"/>', "2027-03-06", "2027-03-08"],
    [46_452.75, 46_452.8958333333, "d/m/yy h:mm", "", "2027-03-06T18:00Z", "2027-03-06T21:30Z"],
  ])("reads a workbook's dates %d and %d as %s %s", async (from, until, format, properties, ...expected) => {
    const [event] = (await load(workbookWith(from, until, format, properties))).balance.events;
    expect([event.from, event.until]).toEqual(expected.map(seconds));
  });
});

describe("an event's dates", () => {
  it.each(FORMATS)("survive being written as %s, as does the empty table", async (format) => {
    const tables = await tablesWithEvents(WEEKEND, EVENING);
    expect((await reloaded(await encodeTables(tables, format))).balance.events).toEqual(tables.balance.events);
    const empty = await reloaded(await encodeTables(await tablesWithEvents(), format));
    expect([empty.data.events.label, empty.warnings]).toEqual([expect.stringMatching(/^(?!shipped).*events/), []]);
  });

  it.each([
    ["CSV", { "events.csv": EIGHT_COLUMNS }],
    ["a workbook", workbookWith(46_452, 46_452, "dd/mm/yyyy")],
  ])("are written back into %s, with a column that it lacked", async (_, files) => {
    const set = ["factor=3", "from=2027-03-04 18:00", "until=2027-03-07", "repeat=weekly"];
    const tuned = await load(files, { set: set.map((cell) => `events.fair.${cell}`) });
    expect((await reloaded(await tableFiles(tuned))).balance.events).toMatchObject([
      { factor: 3, from: seconds("2027-03-04T18:00Z"), until: seconds("2027-03-08"), repeat: "weekly" },
    ]);
  });

  it("are listed as they are written, when they change and when the row is new", async () => {
    const tables = await tablesWithEvents(CARNIVAL);
    const longer = withOverrides(tables, ["events.carnival.until=2027-03-09"]);
    expect([...diffTables(await tablesWithEvents(), tables), ...diffTables(tables, longer)]).toMatchObject([
      { address: "events.carnival", before: null, after: "tickets, x2, 2027-03-06, 2027-03-07" },
      { address: "events.carnival.until", before: "2027-03-07", after: "2027-03-09" },
    ]);
  });

  it("can be listed in a plan, but neither ranged over nor multiplied", async () => {
    const tables = await tablesWithEvents(CARNIVAL);
    const plan = await planOf("cell,values\nevents.carnival.from,2027-03-01 | 25/02/2027 18:00", tables);
    expect(plan.factors[0].levels.map(({ text }) => text)).toEqual(["2027-03-01", "2027-02-25T18:00Z"]);
    const ranged = planOf("cell,min,max\nevents.carnival.from,2027-03-01,2027-03-05", tables);
    expect(await refusal(ranged)).toContain("has no range. List its values");
    expect(await refusal(() => withOverrides(tables, ["events.carnival.from=*2"]))).toContain("can be multiplied");
  });

  it("blame the --set that moves the start past the end, or that names an event when there is none", async () => {
    const tables = await tablesWithEvents(CARNIVAL);
    expect(await refusal(() => withOverrides(tables, ["events.carnival.from=2027-04-01"]))).toMatch(
      /^--set events.carnival.from=2027-04-01: the event would never run/,
    );
    const none = await tablesWithEvents();
    expect(await refusal(() => withOverrides(none, ["events.*.factor=3"]))).toContain("events.csv has no rows");
  });
});
