import {
  type Action,
  type Balance,
  isOnSale,
  largestPurchase,
  type Pictured,
  parkOf,
  speciesOf,
} from "../../sim/index.js";
import { ACTIONS, nameOf } from "../../text/index.js";
import { LANGUAGES, type Language } from "../../text/language.js";
import { capitalised, midSentence } from "../../text/phrases.js";
import { placeAfter } from "../screens/controls.js";
import { type Command, optional, subcommand } from "./command.js";
import { type Candidate, countOption, flagOption, namesOf, picker } from "./options.js";
import { withPrice } from "./zoo-options.js";

type Purchase = Action & { type: "buyItem" | "buyEgg" | "buyAdult" };

function ware(value: Purchase, key: string, row: Pictured, name: (language: Language) => string): Candidate<Purchase> {
  return {
    value,
    key,
    // A species' name alone finds its egg.
    names: [...LANGUAGES.map(name), ...(value.type === "buyAdult" ? [] : namesOf(row))],
    label: (viewer) => withPrice(`${row.emoji} ${name(viewer.language)}`, viewer, value),
  };
}

function wares({ items, species: rows }: Balance): Candidate<Purchase>[] {
  // The best come first, as Discord cuts the suggestions short.
  const species = rows.toSorted((a, b) => b.appeal - a.appeal);
  return [
    ...items.map((row) =>
      ware({ type: "buyItem", item: row.id, quantity: 1 }, row.id, row, (language) => nameOf(row, language)),
    ),
    ...species.map((row) =>
      ware({ type: "buyEgg", species: row.id, quantity: 1 }, `egg:${row.id}`, row, (language) =>
        capitalised(ACTIONS[language].egg(midSentence(nameOf(row, language)))),
      ),
    ),
    ...species.map((row) =>
      ware({ type: "buyAdult", species: row.id }, `adult:${row.id}`, row, (language) =>
        capitalised(ACTIONS[language].adult(midSentence(nameOf(row, language)))),
      ),
    ),
  ];
}

const itemOption = picker<Purchase>({
  words: "item",
  plurals: true,
  candidates: (_, balance) => wares(balance),
  suggests: (purchase, { zoo, balance }) =>
    purchase.type === "buyItem" || isOnSale(speciesOf(purchase, balance), zoo, balance),
});

export const shop: Command = {
  name: "shop",
  subcommands: [
    subcommand({ name: "shop view", view: ["shop"] }),
    subcommand({
      name: "shop buy",
      options: { item: itemOption, quantity: optional(countOption("quantity")), max: optional(flagOption("max")) },
      action({ item, quantity, max }, { zoo, balance }) {
        if (item.type === "buyAdult") {
          // A truck carries one adult.
          const isOne = quantity === undefined ? !max : quantity === 1;
          return isOne ? item : { ok: false, code: "INVALID_QUANTITY", limit: 1 };
        }
        // A quantity under 1 is no ceiling, and goes to the rules to be refused.
        if (max && zoo && (quantity ?? 1) >= 1) return largestPurchase(parkOf(zoo, balance), item, quantity);
        return { ...item, quantity: quantity ?? 1 };
      },
      view: ({ item }) => placeAfter(item),
    }),
  ],
};
