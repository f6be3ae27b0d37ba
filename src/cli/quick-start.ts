import type { Command } from "commander";

const QUICK_START = `Balance a game from a spreadsheet:

  init     Copy the tables, to edit        menagerie init my-zoo
  check    Are my tables valid?            menagerie check --balance my-zoo
  audit    What is wrong with them?        menagerie audit --balance my-zoo
  sweep    What changes across values?     menagerie sweep my-zoo/plans/artists.csv --balance my-zoo
  compare  What does my patch do?          menagerie compare shipped my-zoo
  watch    What does each save do?         menagerie watch --balance my-zoo
  tune     What would meet the targets?    menagerie tune my-zoo/plans/growth.csv --balance my-zoo --only prestige_regular --days 7
`;

/** Opens the help with the commands that a designer starts from. */
export function declareQuickStart(program: Command): void {
  program
    .addHelpText("before", QUICK_START)
    .addHelpText(
      "after",
      "\nA command's flags: menagerie COMMAND --help. Exit codes: 0 success, 1 a missed target, 2 bad input.",
    );
}
