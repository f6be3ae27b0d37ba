import { type Command, subcommand } from "./command.js";

export const data: Command = {
  name: "data",
  subcommands: [
    subcommand({ name: "data export", view: ["export"] }),
    subcommand({ name: "data delete", view: ["delete"] }),
  ],
};
