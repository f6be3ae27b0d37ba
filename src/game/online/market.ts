import { type Balance, type Refusal, trade, tradeOffer, valueOfAnimal, type Zoo } from "../../sim/index.js";
import { recordSample } from "../history.js";
import { takeTurn } from "../turn.js";
import { leaveNote, signedBy } from "./inbox.js";
import { listingId, marketIndex, parseListingId } from "./indexes.js";
import { type Context, type Player, playerAt } from "./records.js";
import { remindOf } from "./reminders.js";
import { noteMove } from "./trades.js";
import { ownersTurn } from "./turns.js";
import type { Caller, Listing, MarketPage, MarketQuery, TurnResult } from "./types.js";
import { writePlayer } from "./write.js";

const PAGE_SIZE = 10;
const MAX_PAGE_SIZE = 25;
const MAX_PAGE = 100_000;
/** How many times a page is read again after finding listings that no longer hold. */
const REFILLS = 10;

const GONE: Refusal = { ok: false, code: "LISTING_GONE" };
const OWN: Refusal = { ok: false, code: "OWN_LISTING" };

function listedAnimal(zoo: Zoo, listing: number) {
  return zoo.over ? undefined : zoo.animals.find((animal) => animal.listing?.id === listing);
}

function describe(seller: Player, listing: number, buyer: Player | null, balance: Balance): Listing | null {
  const { zoo } = seller.save;
  const animal = listedAnimal(zoo, listing);
  if (!animal?.listing) return null;
  const { price } = animal.listing;
  const own = buyer?.user === seller.user;
  const offer = own ? { price, refusal: OWN } : buyer && tradeOffer(zoo, buyer.save.zoo, balance, listing);
  return {
    id: listingId(seller.user, listing),
    seller: seller.user,
    zooName: seller.profile.preferences.private ? null : zoo.name,
    animal,
    price,
    value: valueOfAnimal(animal, balance),
    offer: offer && { price: offer.price, refusal: offer.refusal },
  };
}

export async function listing({ store, balance }: Context, { user, now }: Caller, id: string): Promise<Listing | null> {
  const target = parseListingId(id);
  const seller = target && (await playerAt(store, target.seller, balance, now));
  return seller && describe(seller, target.listing, await playerAt(store, user, balance, now), balance);
}

/** Reads one page of the index, and only those sellers' saves. */
export async function browse(context: Context, caller: Caller, query: MarketQuery): Promise<MarketPage> {
  const { store, balance } = context;
  const { species } = query;
  if (species && !balance.species.some(({ id }) => id === species)) return { listings: [], page: 0, hasMore: false };
  const size = within(query.pageSize ?? PAGE_SIZE, 1, MAX_PAGE_SIZE);
  const page = within(query.page ?? 0, 0, MAX_PAGE);
  const buyer = await playerAt(store, caller.user, balance, caller.now);

  for (let refills = 0; ; refills++) {
    const entries = await store.range(marketIndex(species), { offset: page * size, limit: size + 1 });
    // The market has shrunk since the button to this page was drawn.
    if (entries.length === 0 && page > 0) return browse(context, caller, { ...query, page: 0 });
    const targets = entries.slice(0, size).flatMap(({ member }) => parseListingId(member) ?? []);
    const users = [...new Set(targets.map(({ seller }) => seller))];
    const sellers = await Promise.all(users.map((user) => playerAt(store, user, balance, caller.now)));

    const listings: Listing[] = [];
    const outdated = new Set<string>();
    for (const target of targets) {
      const seller = sellers[users.indexOf(target.seller)];
      const found = seller && describe(seller, target.listing, buyer, balance);
      if (found) listings.push(found);
      else outdated.add(target.seller);
    }
    if (outdated.size === 0 || refills === REFILLS) return { listings, page, hasMore: entries.length > size };
    for (const user of outdated) await catchUp(context, user, caller.now);
  }
}

const within = (value: number, min: number, max: number) => Math.min(Math.max(Math.floor(value) || min, min), max);

/** Stores the time that has passed in a seller's zoo, which takes what is no longer for sale off the index. */
function catchUp({ store, balance }: Context, user: string, now: number): Promise<void> {
  return store.transact(async (transaction) => {
    const seller = await playerAt(transaction.keyv, user, balance, now);
    if (seller) return writePlayer(transaction, seller, balance);
    // Their data is left as it is, and puts its listings back with the first turn that can open it.
    const entries = await transaction.entriesOf(user);
    await transaction.setEntries(
      user,
      entries.filter(({ index }) => !index.startsWith(marketIndex())),
    );
  });
}

/** Both zoos change in one transaction, or neither does. */
export function buy(context: Context, caller: Caller, id: string, expectedActions?: number): Promise<TurnResult> {
  const { balance } = context;
  const target = parseListingId(id);
  return ownersTurn(context, caller, expectedActions, async (buyer, transaction) => {
    const { save } = buyer;
    const look = takeTurn(save, balance, caller.now);
    if (target?.seller === caller.user)
      return { ...look, refusal: listedAnimal(save.zoo, target.listing) ? OWN : GONE };
    const seller = target && (await playerAt(transaction.keyv, target.seller, balance, caller.now));
    const animal = seller && listedAnimal(seller.save.zoo, target.listing);
    if (!seller || !animal?.listing) return { ...look, refusal: GONE };

    const { purse } = save.zoo;
    const { price } = animal.listing;
    const sale = trade(seller.save.zoo, save.zoo, balance, target.listing);
    if (!sale.ok) return { ...look, refusal: sale };
    recordSample(save.history, save.zoo);
    await noteMove(transaction, seller, buyer, { animal: animal.id, price, arrival: sale.buyer });
    const signature = signedBy(buyer.user, buyer.profile, caller.now);
    leaveNote(seller.profile, { ...signature, kind: "sale", animal: animal.name }, balance);
    remindOf(seller.profile, sale.seller.events);
    await writePlayer(transaction, seller, balance);
    return { ...look, events: sale.buyer.events, change: save.zoo.purse - purse };
  });
}
