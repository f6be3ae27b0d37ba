import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/sim/kit/formula.js";
import * as types from "../../src/tables/cells/cell-type.js";
import { COMMAND_LINE, conventionOf } from "../../src/tables/cells/convention.js";
import { readCell } from "../../src/tables/cells/read.js";
import { formatValue } from "../../src/tables/index.js";
import { Fault } from "../../src/tables/problems.js";

const TYPES = {
  number: types.number(-1e12, 1e12, "coins"),
  whole: types.whole(1, 10),
  dna: types.whole(0, 1000, "DNA"),
  share: types.share(),
  bonus: types.bonus,
  factor: types.factor(),
  duration: types.duration(),
  boolean: types.yesOrNo,
  formula: types.formula("level", 1, 50),
  bound: types.bound,
  id: types.id,
  name: types.name,
  emoji: types.emoji,
  colour: types.colour,
  choice: types.choice(["critical_chance", "idle"]),
};

/** `beside` is what the rest of the file holds. */
const read = (type, text, beside = []) => readCell(text, TYPES[type], conventionOf([text, ...beside]));

describe("a cell", () => {
  it.each([
    [
      "number",
      1250,
      [
        "1250",
        "1250.0",
        "1.25E+03",
        "1,25E+03",
        "1,250.00",
        "1.250,00",
        "1 250",
        "1\u00a0250",
        "1\u202f250",
        "1'250",
        "1.25K",
        "+1250",
        "$1,250.00",
        "1 250,00 €",
      ],
    ],
    ["number", 0.25, ["0.25", ".25", "0,25", "0,250"]],
    ["number", -3, ["-3", "\u22123", "-3,0", "(3)", "－３"]],
    ["number", 1_250_000, ["1,250,000", "1.250.000", "1.25M"]],
    [
      "number",
      1_500_000,
      ["1.5 million", "1,5 millions", "1.5 Mio", "1500 thousand", "1.5M coins", "1,5 million de pièces"],
    ],
    ["number", 3e9, ["3bn", "3 billion", "3b", "3 Md", "3 milliards", "0.003T"]],
    ["number", 115, ["114.99999999999999", "115,00000000000001", "115 coins"]],
    ["dna", 80, ["80 DNA", "80 ADN"]],
    ["whole", 3, ["3.0000000000000004", "2.9999999999999996"]],
    ["share", 1, ["1.0000000000000002"]],
    ["share", 0, ["-2.7755575615628914e-17"]],
    ["share", 1 / 3, ["0.3333333333333333"]],
    [
      "duration",
      93_600,
      [
        "1 day, 2:00:00",
        "1 days 02:00:00",
        "1.02:00:00",
        "1:02:00:00",
        "1d 2:00",
        "P1DT2H",
        "PT26H",
        "1 day and 2 hours",
        "1 jour, 2 heures",
        "25:59:59.999999",
      ],
    ],
    ["duration", 1_209_600, ["2 weeks", "2w", "P2W"]],
    ["id", "2", ["2.0"]],
    ["share", 0.125, ["12.5%", "12,5 %", "12,50\u202f%", "0.125"]],
    ["share", 0.003, ["0.3%"]],
    ["bonus", 2, ["200%", "2"]],
    ["factor", 1.5, ["1.5", "x1.5", "1,5", "X1,5", "×1.5", "1.5x", "150%"]],
    ["factor", 1.125, ["x1.125", "x1,125"]],
    ["duration", 5400, ["90min", "1h30", "1h 30m", "1.5h", "1,5 h", "01:30:00", "5400s", "1 hour 30 minutes", "1H30"]],
    ["duration", 345_600, ["4d", "4j", "96:00:00"]],
    ["duration", 0, ["0", "0s"]],
    ["boolean", true, ["true", "TRUE", "VRAI", "yes", "oui", "1"]],
    ["boolean", false, ["false", "FAUX", "no", "non", "0"]],
    ["id", "snow_leopard", ["Snow Leopard", "snow-leopard"]],
    ["choice", "critical_chance", ["Critical Chance"]],
    ["colour", "#6A5ACD", ["#6a5acd"]],
    ["emoji", "🐻‍❄️", ["🐻‍❄️"]],
    ["bound", { type: "relative", value: 0.97 }, ["*0.97", "* 0,97", "*97%"]],
    ["bound", { type: "absolute", value: 0.05 }, ["5%", "0,05"]],
    ["bound", { type: "duration", value: 180 }, ["3min"]],
  ])("of type %s reads %j however it is spelt", (type, value, spellings) => {
    expect(spellings.map((text) => read(type, text))).toEqual(spellings.map(() => value));
  });

  it.each([
    ["1,250", ["0.5"], 1250],
    ["1,250", ["0,5"], 1.25],
    ["1.250", ["12.5%"], 1.25],
    ["1.250", ["12,5 %"], 1250],
    ["1,250", ["2,500,000"], 1250],
    ["1,125", ["0,5", "x1.5"], 1.125],
  ])("reads %s beside %j as %d", (text, beside, value) => {
    expect(read("number", text, beside)).toBe(value);
  });

  it.each([[[]], [["0.5", "0,5"]], [["x1.5"]]])(
    "refuses 1,250 and 1.250 beside %j, which shows no convention",
    (beside) => {
      for (const text of ["1,250", "1.250"])
        expect(read("number", text, beside).message).toContain("could be 1250 or 1.25");
    },
  );

  it.each(["number", "duration", "formula", "boolean", "colour", "bound"])(
    "of type %s that may be empty takes marks for empty",
    (type) => {
      for (const text of ["N/A", "n/a", "n.a.", "NA", "-", "—", "none", "NULL", "(empty)", "s/o", "néant"])
        expect(readCell(text, types.optional(TYPES[type]), COMMAND_LINE), text).toBeNull();
      expect(readCell("#N/A", types.optional(TYPES[type]), COMMAND_LINE)).toBeInstanceOf(Fault);
    },
  );

  it("takes a point as the decimal mark on the command line, and refuses 1,250 there", () => {
    expect(readCell("1.250", TYPES.number, COMMAND_LINE)).toBe(1.25);
    expect(readCell("1,250", TYPES.number, COMMAND_LINE).message).toContain("could be 1250 or 1.25");
  });

  it.each([
    ["number", ["#REF!", "#DIV/0!", "#N/A", "#NOM?", "#VALEUR!", "Err:502"], "error left by the spreadsheet"],
    ["name", ["#REF!"], "error left by the spreadsheet"],
    ["number", ["01/05/2024", "2024-05-01", "1.5.24", "1-May", "01-mai", "janv.-25"], "is a date"],
    ["formula", ["01/05/2024", "2024-05-01"], "is a date"],
    ["number", ["1e1000"], "too large"],
    ["number", [""], "the cell is empty"],
    [
      "number",
      ["12,5,0", "1 25", "NaN", "Infinity", "0x10", "5%", "5m", "3 Bn", "3 billions", "N/A", ".", "10²", "1,25,000"],
      "is not a number",
    ],
    ["bound", ["+10%", "*+10%"], "could be a change from the baseline"],
    ["whole", ["2.5", "3.000001"], "is not whole"],
    ["whole", ["11"], "is too high. Write a whole number from 1 to 10"],
    ["share", ["5"], "Write 5% or 0.05"],
    ["share", ["-5%"], "is too low"],
    ["duration", ["1:30"], "Write 1h30 or 1min30s"],
    ["duration", ["90"], "has no unit"],
    ["duration", ["30min1h", "1h90", "-5min", "h", "5 months", "P1M", "01:30:00 PM"], "is not a duration"],
    ["boolean", ["maybe", "2"], "is not yes or no"],
    ["id", ["__proto__", "zèbre", "a.b", "*"], "is not an id"],
    ["id", ["constructor"], "is reserved"],
    ["id", ["a".repeat(33)], "too long"],
    ["choice", ["idel"], "Did you mean idle?"],
    ["emoji", ["zebra", "🦓🦓", "ðŸ¦“"], "is not an emoji"],
    ["colour", ["red", '#fff"/><script>'], "is not a colour"],
  ])("of type %s refuses %j: %s", (type, spellings, cause) => {
    for (const text of spellings) expect(read(type, text).message, text).toContain(cause);
  });
});

describe("a formula", () => {
  it.each([
    ["100*1.15^level", 132.25],
    ["=100*1.15^level", 132.25],
    ["100 × 1.15 ^ LEVEL", 132.25],
    ["MAX(1, level, 1.5) + pow(level, 3)", 10],
    ["log(level * 4, 2) + ln(1)", 3],
    ["5000 + -level ^ 2", 4996],
    ["1 250,5", 1250.5],
    ["400 * POWER(2.5, level)", 2500],
    ["PUISSANCE(level; 3) + RACINE(4) + level ** 2", 14],
    ["ROUND(level * 1.234,1)", 2.5],
    ["ROUND(level * 617, -2)", 1200],
    ["ROUNDUP(level / 3, 0) + ARRONDI.INF(level / 3; 1)", 1.6],
    ["1000 + ROUNDUP(-level / 3, 0) + 10 * TRUNC(-level / 3) + INT(-level / 3)", 998],
    ["CEILING(level * 11, 5) + FLOOR.MATH(level * 11, 5) + MROUND(level * 11, 4)", 69],
    ["MOD(-level, 7) + QUOTIENT(7, level) + LOG2(level)", 9],
    ["SUM(level, 1, 2) + PRODUCT(level, 3) + AVERAGE(level, 4)", 14],
  ])("%s is %d at level 2", (text, value) => {
    expect(evaluate(read("formula", text), 2)).toBeCloseTo(value, 10);
  });

  it.each([
    ["20 + 10%", "holds a %"],
    ["1/2level", "leaves out a *"],
    ["2 (level + 1)", "leaves out a *"],
    ["level(2)", "leaves out a *"],
    ["max(0,25; 1)", "decimal comma"],
    ["min(1,5, level)", "decimal comma"],
    ["100*1,15^level", "decimal comma"],
    ["2 m", "uses m, which is unknown"],
    ["1:5", 'holds ":"'],
    ["levle * 2", "The only variable of this cell is level"],
    ["level = 3", "no assignment"],
    ["random()", "calls random, which is unknown"],
    ["sqr(level)", "Did you mean sqrt?"],
    ["level.constructor", "not plain arithmetic"],
    ["level mod 2", "not plain arithmetic"],
    ["LOG(level)", "Write log10 or ln"],
    ["sqrt(level, 2)", "values that it takes is 1"],
    [`${"roundup(".repeat(9)}level${")".repeat(9)}`, "nests too many roundings"],
    ["PUISSANCE(1,5; level)", "decimal comma"],
    ["true", "not a finite number"],
    ["1e1000 * level", "not a finite number"],
    ["(level + 1", "is not a formula"],
    ["1 / (level - 7) ^ 2", "divides by zero when level is 7"],
    ["10 ^ (10 * level)", "overflows or divides by zero when level is 31"],
    ["sqrt(3 - level)", "has no real value when level is 4"],
    ["40 - level", "gives -1 when level is 41"],
    [`${"1+".repeat(500)}1`, "the limit for a formula is 1000"],
    [`${"(".repeat(33)}1${")".repeat(33)}`, "more than 32 brackets"],
  ])("refuses %#: %s", (text, cause) => {
    expect(read("formula", text).message).toContain(cause);
  });

  it("takes a bare comma for a separator only in a file that shows decimal points", () => {
    expect(evaluate(read("formula", "min(5,3+level)", ["0.5"]), 1)).toBe(4);
    expect(read("formula", "round(level*5,3)", ["0,5"])).toBeInstanceOf(Fault);
  });
});

describe("whatever is written", () => {
  const backAgain = (type, value) => readCell(formatValue(value, TYPES[type]), TYPES[type], COMMAND_LINE);

  it.each(["number", "share", "factor", "duration"])(
    "a formatted %s reads back as the same number, less any float noise",
    (type) => {
      const { min, max } = TYPES[type];
      const values = fc.oneof(fc.double({ min, max, noNaN: true }), fc.integer({ min: 0, max: Math.min(max, 1e6) }));
      fc.assert(
        fc.property(values, (value) => [value + 0, Number(value.toPrecision(10))].includes(backAgain(type, value + 0))),
        { seed: 6, numRuns: 1000 },
      );
    },
  );

  it("a formatted formula reads back as the same tree", () => {
    const { formula } = fc.letrec((tie) => ({
      formula: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("level", "2", "0.5", "-3"),
        fc
          .tuple(tie("formula"), fc.constantFrom(..."+-*/^"), tie("formula"))
          .map(([left, sign, right]) => `(${left}) ${sign} (${right})`),
        fc.tuple(fc.constantFrom("-", "sqrt"), tie("formula")).map(([name, operand]) => `${name}(${operand})`),
      ),
    }));
    const anyCurve = types.formula("level", 1, 0);
    fc.assert(
      fc.property(formula, (text) => {
        const tree = readCell(text, anyCurve, COMMAND_LINE);
        expect(tree).not.toBeInstanceOf(Fault);
        expect(readCell(formatValue(tree, anyCurve), anyCurve, COMMAND_LINE)).toEqual(tree);
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  it("random text gives a fault or a finite value, never a throw", () => {
    const pieces = [
      ..."0123456789.,;:%*x+-/^()= eEhmsK#'\"[]!",
      "level",
      "min(",
      "sqrt(",
      "1e308",
      "\u00a0",
      "\n",
      "🦓",
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join("").trim());
    fc.assert(
      fc.property(texts, (text) => {
        for (const type of Object.keys(TYPES)) {
          const value = read(type, text);
          if (!(value instanceof Fault)) expect(JSON.stringify(value)).not.toContain("null");
        }
      }),
      { seed: 6, numRuns: 2000 },
    );
  });
});
