import { type Animal, animalById, type Balance, InputError, sellToPlayer } from "../../../sim/index.js";
import type { Egg } from "../../../sim/model/zoo.js";
import type { Reader, Transaction } from "../../../store/index.js";
import { type Save, validateSave } from "../../save.js";
import { noteSave, validateProfile } from "../profile.js";
import type { RawPlayer, Player as StoredPlayer } from "../records.js";
import { problemUnder } from "../shared-tables.js";
import { readTrades, type Trade, tradesKey } from "../trades.js";
import { problemWith } from "./backup-format.js";

type Player = Omit<StoredPlayer, "deeds">;

function openedOrNull({ user, profile, save }: RawPlayer): Player | null {
  if (problemWith("profile", profile) || problemWith("save", save)) return null;
  return { user, profile: validateProfile(profile), save: validateSave(save) };
}

const isOfZoo = ({ zoo }: Trade, { profile }: Player): boolean => zoo === profile.zoo?.startedAt;

const isLater = (trade: Trade, player: Player): boolean =>
  !isOfZoo(trade, player) || trade.animal >= player.save.zoo.legacy.nextId;

/** The sales whose animal or egg this earlier save still holds. */
function unsoldIn(player: Player, trades: Trade[]): Map<Trade, Animal | Egg> {
  const { zoo } = player.save;
  const unsold = new Map<Trade, Animal | Egg>();
  for (const trade of trades.filter((one) => one.side === "sold" && isOfZoo(one, player))) {
    const isSpare = (egg: Egg): boolean => egg.species === trade.egg && ![...unsold.values()].includes(egg);
    const held = isLater(trade, player) ? zoo.eggs.findLast(isSpare) : animalById(zoo, trade.animal);
    if (held) unsold.set(trade, held);
  }
  return unsold;
}

/** Any egg of the species may be the one that came. */
const isResale = (sale: Trade, { zoo, animal, egg }: Trade): boolean =>
  sale.side === "sold" && sale.zoo === zoo && (egg ? sale.egg === egg && sale.animal > animal : sale.animal === animal);

/**
 * What putting players back as they were does to the trades made since. A trade is undone only if its buyer goes back
 * too. Otherwise the buyer keeps the animal, so the sale is made again in the seller's restored zoo.
 */
export class Rewind {
  /** Each purchase that is undone, with the trade in which its animal was sold on. */
  readonly #purchases = new Map<string, string | null>();
  /** For each player, the trades that their restored zoo knows nothing of. */
  readonly #since = new Map<string, { unsold: string[]; others: string[] }>();
  readonly #misfits = new Map<string, string>();

  /** `balance` is the store's tables, which any store with a trade has. */
  constructor(private readonly balance: Balance | null) {}

  /** Call it for every player to be restored, before anything else. */
  async note(reader: Reader, raw: RawPlayer): Promise<void> {
    const trades = await readTrades(reader, raw.user);
    const player = trades.length > 0 ? openedOrNull(raw) : null;
    if (!player) return;
    const unsold = unsoldIn(player, trades);
    const later = trades.filter((trade) => isLater(trade, player) && !unsold.has(trade));
    const unmatched = new Set(later);
    for (const purchase of later.filter(({ side }) => side === "bought")) {
      const resale = [...unmatched].find((sale) => isResale(sale, purchase));
      if (resale) unmatched.delete(resale);
      this.#purchases.set(purchase.id, resale?.id ?? null);
    }
    const idsOf = (some: Trade[]): string[] => some.map(({ id }) => id);
    this.#since.set(raw.user, { unsold: idsOf([...unsold.keys()]), others: idsOf(later) });
    const problem = this.#problemWith(player.save);
    if (problem) this.#misfits.set(raw.user, problem);
  }

  /** Throws if a sale stands and cannot be made again. */
  check(): void {
    for (const [user, problem] of this.#misfits) {
      if (!this.#since.get(user)?.unsold.some((id) => this.#stands(id))) continue;
      throw new InputError(
        `Player ${user} has sold an animal since this export, and their save there does not fit the store's tables: ${problem} Nothing was imported. Start the bot on tables that fit it first.`,
      );
    }
  }

  /** The player as they are to be stored, and how many of their sales were made again. */
  async restored(reader: Reader, raw: RawPlayer): Promise<{ player: RawPlayer; sales: number }> {
    const standing = (await readTrades(reader, raw.user)).filter(({ id, side }) => side === "sold" && this.#stands(id));
    const player = standing.length > 0 ? openedOrNull(raw) : null;
    if (!player || !this.balance || this.#problemWith(player.save)) return { player: raw, sales: 0 };
    const unsold = unsoldIn(player, standing);
    if (unsold.size === 0) return { player: raw, sales: 0 };
    const { zoo } = player.save;
    for (const [trade, held] of unsold) {
      if ("id" in held) sellToPlayer(zoo, this.balance, held, trade.price);
      else zoo.eggs.splice(zoo.eggs.indexOf(held), 1);
      // So that a later export is seen to know of an egg's gift.
      zoo.legacy.nextId = Math.max(zoo.legacy.nextId, trade.animal + 1);
    }
    const sold = new Set([...unsold.keys()].map(({ animal }) => animal));
    const { reminders } = player.profile;
    reminders.pending = reminders.pending.filter(({ notice }) => !("animal" in notice && sold.has(notice.animal.id)));
    noteSave(player.profile, player.save);
    return { player, sales: unsold.size };
  }

  /** Forgets the trades that are undone. It comes last, so that an interrupted import decides the same again. */
  async finish({ keyv }: Transaction): Promise<void> {
    for (const [user, { unsold, others }] of this.#since) {
      const undone = new Set([...others, ...unsold.filter((id) => !this.#stands(id))]);
      if (undone.size === 0) continue;
      const left = (await readTrades(keyv, user)).filter(({ id }) => !undone.has(id));
      await (left.length > 0 ? keyv.set(tradesKey(user), left) : keyv.delete(tradesKey(user)));
    }
  }

  /** Whether somebody who is not restored has the animal. */
  #stands(id: string): boolean {
    const resale = this.#purchases.get(id);
    return resale === undefined || (resale !== null && this.#stands(resale));
  }

  #problemWith(save: Save): string | null {
    return this.balance ? (problemUnder(this.balance, save)?.message ?? null) : "it has no record of them.";
  }
}
