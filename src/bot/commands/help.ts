import { type Command, subcommand } from "./command.js";

export const help: Command = { name: "help", subcommands: [subcommand({ name: "help", view: ["help"] })] };
