import { type Command, subcommand } from "./command.js";

export const nursery: Command = {
  name: "nursery",
  subcommands: [
    subcommand({ name: "nursery view", view: ["nursery"] }),
    subcommand({ name: "nursery upgrade", action: () => ({ type: "upgradeNursery" }), view: ["nursery"] }),
  ],
};
