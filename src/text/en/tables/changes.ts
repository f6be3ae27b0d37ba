/** What is wrong with an address, a `--set` or a plan. */
export const CHANGES = {
  unknownRow: (table: string, id: string, hint: string) => `${table} has no row ${id}. ${hint}`,
  seeSettings: "They are the ids of settings.csv.",
  unknownSetting: (id: string, hint: string) => `there is no setting ${id}. ${hint}`,
  bareSetting: (text: string, id: string) => `${text} is not an address. Write settings.${id}.`,
  unknownTable: (name: string, hint: string) => `there is no table ${name}. ${hint}`,
  notAnAddress: (text: string) =>
    `${text} is not an address. Write table.row.column (species.panda.price) or settings.id.`,
  unknownColumn: (table: string, name: string, hint: string) =>
    `${table} has no column ${name} that can be set. ${hint}`,
  emptyTable: (table: string) => `${table} has no rows. Add the row to your own tables, and name them with --balance.`,
  toScale: "To scale today's value, write *2 for double or *0.9 for a tenth less.",
  numberOrList: (text: string) =>
    `${text} could be one number or a list. Write one number with no separator; a plan's values are separated by |.`,
  plusSign: (text: string, hint: string) =>
    `${text} could be added to today's value, scale it or replace it. Write the new value with no +. ${hint}`,
  mayBeRelative: (text: string, address: string, value: string, hint: string) =>
    `${text} sets ${address} to ${value}, whatever it is today. ${hint}`,
  powerOfPower: (text: string) =>
    `${text} is read as a ^ (b ^ c), where a spreadsheet reads (a ^ b) ^ c. Add brackets to say which.`,
  cannotMultiply: "only a number, a duration or a formula can be multiplied.",
  theResult: "the result",
  noValue: "it has no value. Write ADDRESS=VALUE, as in settings.tip_chance=10%.",
  setAgain: (later: string, address: string) => `it has no effect, as ${later} then sets ${address} again.`,
  targetsAsPlan: (path: string) =>
    `it looks like targets, as a plan has a column cell or variant. Write --targets ${path}.`,
  tableAsPlan: (path: string) =>
    `it looks like a table, as a plan has a column cell or variant. Write --balance ${path}.`,
  variesMetrics:
    "a plan cannot vary metrics.csv, as all its variants are measured alike. Give each formula a row there.",
  badProduct: (text: string, id: string, cause: string) => `with ${text} on ${id}, ${cause}`,
  multipliesEarlier: (earlier: string, address: string) =>
    `it multiplies what ${earlier} gives to ${address}, so that cell runs with neither value alone.`,
  overwritesEarlier: (earlier: string, address: string) =>
    `it overwrites what ${earlier} gives to ${address}, so that never runs. Keep one of the two, unless that is meant.`,
  halfRange: "the cell is empty. A range needs both min and max.",
  noRange: (address: string) => `${address} is not a number, so it has no range. List its values, separated by |.`,
  mixedRange: (min: string, max: string) =>
    `${min} to ${max} is not a range for this cell. Write both as multipliers, such as *0.8 and *1.2.`,
  reversedRange: (min: string, max: string) => `${min} is above max, which is ${max}. Swap the two.`,
  looksLikeList: (text: string) =>
    `${text} looks like a list. Separate its values with |, and write decimals with a point and thousands with no separator.`,
  oneValue: (text: string, value: string) =>
    `${text} is read as the one value ${value}. Separate a list's values with |.`,
  valueBesideRange: (value: string) =>
    `a grid tries only ${value}, and not min and max. Separate a list's values with |, or empty this cell.`,
  stepsBesideValues: "the row lists its values, so it takes no steps. Empty one of the two cells.",
  nothingToTry: "the row has nothing to try. List values separated by |, or give min and max.",
  variedTwice: (address: string, row: string) =>
    `${address} is already varied in row ${row}. Keep one of the two rows.`,
  errorAsName: (name: string) => `${name} is an error left by the spreadsheet. Give the variant a name.`,
  longVariant: (name: string, limit: string) => `${name} is too long. Keep to ${limit} characters.`,
  repeatedVariant: (name: string, row: string) =>
    `${name} is already the name of row ${row}. Give each variant its own.`,
  baselineTaken: '"baseline" names the unchanged tables, which always run. Choose another name.',
  noAddress: "no column is an address. Add one such as settings.tip_chance.",
  repeatedAddress: (address: string) => `${address} has a column already. Delete one of the two.`,
  emptyVariant: (name: string) => `${name} changes no cell, so it is the baseline again.`,
  unplayable: (values: string, lines: string[]) =>
    [`The plan leads to tables that cannot be run, with ${values}:`, ...lines].join("\n"),
  sweepWouldStop: (plan: string, lines: string[]) => `sweep would refuse ${plan}. ${lines.join("\n")}`,
  editsNotRun: (folder: string) => `your edits in ${folder} are not being run. To run them, add --balance ${folder}.`,
};
