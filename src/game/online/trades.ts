import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Outcome } from "../../sim/index.js";
import type { Reader, Transaction } from "../../store/index.js";
import type { Player } from "./records.js";

const TRADES_KEPT = 200;

const tradeSchema = z.object({
  /** The same on both sides, which is all that links them. */
  id: z.string(),
  side: z.enum(["sold", "bought"]),
  /** When this player's zoo was started, and the animal's id in it. */
  zoo: z.number(),
  animal: z.int(),
  price: z.number(),
  /** Its species, if it was an egg. */
  egg: z.string().optional(),
});
const tradesSchema = z.array(tradeSchema).catch([]);
export type Trade = z.infer<typeof tradeSchema>;

/** Apart from the save and the profile, so that restoring those from a backup can tell what has been sold since. */
export const tradesKey = (user: string): string => `trades:${user}`;

/** Oldest first. */
export async function readTrades(reader: Reader, user: string): Promise<Trade[]> {
  return tradesSchema.parse(await reader.get(tradesKey(user)));
}

async function noteTrade({ keyv }: Transaction, { user, profile }: Player, trade: Omit<Trade, "zoo">): Promise<void> {
  const trades = [...(await readTrades(keyv, user)), { ...trade, zoo: profile.zoo?.startedAt ?? 0 }];
  await keyv.set(tradesKey(user), trades.slice(-TRADES_KEPT));
}

/** Notes an animal's move on both sides. `arrival` is what it set off in its new zoo, and holds its id there. */
export async function noteMove(
  transaction: Transaction,
  from: Player,
  to: Player,
  { animal, price, arrival }: { animal: number; price: number; arrival: Outcome },
): Promise<void> {
  const arrived = arrival.events.find((event) => event.type === "ANIMAL_BOUGHT");
  if (!arrived) throw new Error(`Animal ${animal} left one zoo, and did not arrive in the other.`);
  const deal = { id: randomUUID(), price };
  await noteTrade(transaction, from, { ...deal, side: "sold", animal });
  await noteTrade(transaction, to, { ...deal, side: "bought", animal: arrived.animal.id });
}

/** An egg has no id, so each zoo spends one on it: a save whose ids have not come so far is from before the gift. */
export async function noteEggGift(transaction: Transaction, from: Player, to: Player, egg: string): Promise<void> {
  const deal = { id: randomUUID(), price: 0, egg };
  await noteTrade(transaction, from, { ...deal, side: "sold", animal: from.save.zoo.legacy.nextId++ });
  await noteTrade(transaction, to, { ...deal, side: "bought", animal: to.save.zoo.legacy.nextId++ });
}
