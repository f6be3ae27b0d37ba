/** What is wrong with a file, a header or a row. Each follows its place. */
export const FILES = {
  noSuchFile: "there is no such file or folder. Check the path.",
  fileInPath: "a part of this path is a file, not a folder. Check the path.",
  notAFolder: "this is a file, not a folder. Choose another path.",
  isAFolder: "this is a folder, not a file.",
  denied: "permission is denied.",
  deniedOrOpen: "permission is denied, or another program has it open.",
  openElsewhere: "another program has it open. Close it there.",
  readOnly: "the disk is read-only.",
  notAFile: "this is not a file. Give a CSV file or an .xlsx workbook.",
  largeFile: (size: string, limit: string) =>
    `the file has ${size}; the limit is ${limit}. Delete unused rows, columns and pictures.`,
  tooManyRows: (limit: string) =>
    `there are more than ${limit} rows, which is the limit. Delete the rows that are not used.`,
  unclosedQuote: 'a quotation mark (") opens a cell and is never closed. Close it or remove it.',
  notText: "this is not a text file. Save it as CSV (UTF-8) or as an .xlsx workbook.",
  tooManyColumns: (limit: string) => `it has more than ${limit} columns, which is the limit.`,
  largeWorkbook: (size: string, limit: string) =>
    `unpacked, the workbook has ${size}; the limit is ${limit}. Delete unused sheets, rows and pictures.`,
  tooManyCells: (limit: string) => `it spans more than ${limit} cells, which is the limit. Delete the far columns.`,
  sheet: (file: string, name: string) => `${file}, sheet ${name}`,
  notAWorkbook: "this is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx or as CSV.",
  unreadableKind: (extension: string) => `${extension} files cannot be read. Save it as .xlsx or as CSV.`,
  whichSheet: (name: string) => `it is not clear which sheet to read. Name that sheet ${name}.`,
  ignoredKind: (extension: string) =>
    `ignored, as ${extension} files cannot be read. Save it as .xlsx or as CSV to use it.`,
  ignoredName: (table: string) =>
    `ignored, as a table's name ends in .csv or .xlsx. To use it, save it as ${table}.csv.`,
  sameTable: (other: string) => `${other} holds the same table. Remove one of the two.`,
  ignoredSheet: "ignored, as it is not a table.",
  unknownFile: (name: string, hint: string) =>
    `there is no table ${name}. ${hint} To keep it as your own, start its name with _.`,
  noTables: "it holds no table, such as species.csv. `menagerie init DIR` writes a set to start from.",
  unknownColumns: (names: string, count: number) => `ignored the unknown column${count > 1 ? "s" : ""} ${names}.`,
  missingColumn: (name: string) => `the column ${name} is missing. Add it to the header.`,
  renameColumn: (name: string, others: string) =>
    `the column ${name} is missing. Add it to the header, or give that name to ${others}.`,
  repeatedHeader: (header: string, letters: string) =>
    `${header} is already the header of column ${letters}. Rename or delete one of the two.`,
  misspeltHeader: (header: string, meant: string) =>
    `${header} looks like a misspelt ${meant}. Write ${meant}, or give a column of your own a more distinct name.`,
  headerWithUnit: (header: string, meant: string) =>
    `${header} says more than the column's name, which could change what its cells mean. Write ${meant} alone, and put any unit in each cell.`,
  beyondColumns: (text: string, delimiter: string) =>
    `${text} lies beyond the last column. Put quotation marks around a value that holds ${delimiter}.`,
  splitNumber: (text: string, delimiter: string) =>
    `${text} looks like one number split over two cells. Put quotation marks around a value that holds ${delimiter}, or add a word to the note.`,
  notUnicode: (encoding: string) =>
    `it is not in Unicode, so it was read as ${encoding} and its accents may be wrong. To be sure of them, save as CSV UTF-8.`,
  mayBeStale:
    "its workbook was saved without recalculating, so its formulas may show old results. Recalculate it and save it.",
  zeroFormulas: (cell: string) =>
    `every formula here, such as ${cell}, was saved as 0, as by a program that does not work them out. Unless 0 is right, recalculate (Ctrl+Shift+F9) and save.`,
  commentedRow: (text: string) =>
    `it starts with ${text}, so the row is skipped as a comment. Take the # away to keep the row, or put a space after it to say so.`,
  noHeader: "no row is a header",
  emptySheet: "it is empty",
  needsHeader: (cause: string, columns: string) => `${cause}. It needs a row with the columns ${columns}.`,
  totalsRow: (text: string) =>
    `${text} looks like a row of totals. Delete it, or start the row with # to make it a comment.`,
  heading: (text: string) => `${text} is alone on its row, which is skipped as a heading. Start it with # to say so.`,
  emptyKey: "the cell is empty. Fill it in, or start the row with # to make it a comment.",
  loneKey: (text: string) => `${text} is alone on its row. Fill the row in, or start it with # if it is a heading.`,
  namelessColumns: (letters: string) => `ignored column ${letters}, with no header.`,
  noRows: "the header has no rows under it. Add at least one.",
  settingValue: (id: string) => `value of ${id}`,
  deleteSetting: "Delete the row, or put # before its id.",
  notASetting: (id: string, hint: string) => `${id} is not a setting. ${hint}`,
  settingsLike: (count: string, some: string) => `${count} settings (${some})`,
  lacks: (settings: string) => `it lacks ${settings}.`,
  lacksShipped: (settings: string) => `it lacks ${settings}, for which the shipped value is used.`,
  shareOverAll: (text: string, read: string) => `${text} is read as ${read}. Write the % sign to say which you mean.`,
  mayHaveLostPlus: (text: string, cut: string, gain: string) =>
    `${text} is read as ${cut}, a cut. A spreadsheet drops the sign of a gain: write ${gain} for that, or ${cut} to keep the cut.`,
  endsAtMidnight: (text: string, before: string, after: string) =>
    `${text} ends as that day begins. Write ${before} to mean that, or ${after} to take that day in.`,
  badTranslation: (cause: string) => `${cause} The English name stands in.`,
  repeatedId: (id: string, row: string) => `${id} is already the id of row ${row}. Give each row its own.`,
  lostEmoji:
    "its emoji were saved as question marks, so the shipped ones stand in. Save it as CSV UTF-8 to keep your own.",
  shippedFile: (name: string) => `shipped ${name}`,
  orphanRows: (count: number, ids: string) =>
    `${count === 1 ? "one of its rows is" : `${count} of its rows are`} left out, as your tables have no ${ids}. To have them, copy those rows from menagerie init.`,
  orphanTargets: (players: string) => `it has no player ${players}, so the shipped targets for them are left out.`,
  frozenFormula: (address: string, value: string) =>
    `the formula of ${address} may follow a changed cell, but the runs were played with ${value}. The written workbook holds that value in place of the formula.`,
};
