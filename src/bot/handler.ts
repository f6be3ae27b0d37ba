import type { Interaction } from "discord.js";
import { type Caller, DEFAULT_PREFERENCES, type OnlineGame } from "../game/online/index.js";
import { autocomplete } from "./autocomplete.js";
import { findSubcommand } from "./commands/index.js";
import { Delivery } from "./delivery.js";
import { ANYONE } from "./discord/custom-id.js";
import { commandLink } from "./discord/markdown.js";
import { toMessage } from "./discord/message.js";
import { answeredBy, isExpired } from "./discord/refusals.js";
import { type Answerable, Responder, Unacknowledged } from "./discord/responder.js";
import { formFor, requestFrom } from "./forms.js";
import { callerOf, commandNameOf, type Press, pressOf, typedOf, venueOf } from "./incoming.js";
import { logFailure } from "./log.js";
import type { Painter } from "./painter.js";
import { type Answer, answerOf, perform, withPreferences } from "./perform.js";
import type { Poster } from "./poster.js";
import type { Context } from "./screen.js";
import { failureNotice, notice, strangerNotice } from "./screens/notices.js";
import { Turnstile } from "./turnstile.js";

interface HandlerParts {
  game: OnlineGame;
  painter: Painter;
  poster: Poster;
  commandIds: Map<string, string>;
}

/** With more interactions than this under way, or waiting for their turn, the bot draws nothing. */
const CROWDED = 32;
const LONG_LINE = 8;
/** An event that Discord sends again comes within seconds. Discord itself takes only one first response. */
const IDS_REMEMBERED = 2000;

function logUnanswered(error: unknown): void {
  if (!(error instanceof Unacknowledged)) logFailure("An interaction went unanswered", error);
  // A repeated event is no fault: whoever acknowledged it first answers it.
  else if (!answeredBy(error.cause)) logFailure("Not acknowledged, so nothing was done", error.cause ?? error.message);
}

/** Takes every interaction from its arrival to its reply: acknowledging, playing, drawing and errors happen here. */
export class Handler {
  readonly #parts: HandlerParts;
  readonly #underWay = new Set<Promise<void>>();
  readonly #seen = new Set<string>();
  readonly #turnstile = new Turnstile();
  readonly #delivery: Delivery;
  #closing = false;

  constructor(parts: HandlerParts) {
    this.#parts = parts;
    this.#delivery = new Delivery(parts.game, async (sketch, optional) =>
      this.#underWay.size > CROWDED || this.#turnstile.length > LONG_LINE
        ? null
        : parts.painter.paint(sketch, optional),
    );
  }

  /** Starts on an interaction, and never throws. */
  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.add(interaction.id);
    for (const oldest of this.#seen) {
      if (this.#seen.size <= IDS_REMEMBERED) break;
      this.#seen.delete(oldest);
    }
    const work: Promise<void> = this.#route(interaction)
      .catch(logUnanswered)
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Plays no more turns, and resolves once those under way are answered. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#underWay);
  }

  async #route(interaction: Interaction): Promise<void> {
    const { game } = this.#parts;
    if (interaction.isAutocomplete()) return this.#closing ? interaction.respond([]) : autocomplete(interaction, game);
    if (interaction.isChatInputCommand()) return this.#answer(interaction, null);
    if (!interaction.isMessageComponent() && !(interaction.isModalSubmit() && interaction.isFromMessage())) return;
    const press = pressOf(interaction, game.balance);
    if (interaction.isButton() && press?.owner === interaction.user.id) {
      const form = formFor(press, game.balance);
      if (form) return interaction.showModal(form);
    }
    return this.#answer(interaction, press);
  }

  async #answer(interaction: Answerable, press: Press | null): Promise<void> {
    const responder = new Responder(interaction, this.#turnstile.length);
    const closing = this.#closing;
    // Nothing is stored until Discord has accepted an acknowledgement, or a player would pay for what it calls a failure.
    // A control's is silent, and can go at once. A command's fixes its privacy, so it waits for the turn's outcome.
    if (!interaction.isChatInputCommand()) await responder.acknowledge(true);
    await this.#turnstile.pass();
    await this.#delivery.reportCleared(interaction.user.id);
    const context = this.#contextOf(interaction, press, responder);
    const deciding = closing
      ? Promise.resolve(answerOf(context, notice(context.language, "restarting")))
      : this.#decide(interaction, press, context);
    const answer = await deciding.catch((error: unknown) => {
      if (error instanceof Unacknowledged) throw error;
      logFailure("A turn failed", error);
      return answerOf(context, failureNotice(context, error));
    });
    if (!answer) return responder.stop();
    // A post is the whole channel's, and nobody's press may replace it.
    if (press?.owner === ANYONE) answer.screen = { ...answer.screen, audience: "aside" };
    try {
      await this.#delivery.deliver(interaction, responder, answer);
    } catch (error) {
      if (error instanceof Unacknowledged) throw error;
      logFailure("A reply could not be sent", error);
      if (isExpired(error)) return;
      // What was asked for is stored. Saying so keeps the player from paying for it twice.
      const { screen } = answer;
      const apology = screen.audience === "aside" ? screen : notice(answer.language, "unshown");
      await responder.whisper(toMessage(apology, null, { owner: interaction.user.id, actions: null }, answer.balance));
    }
  }

  #contextOf(interaction: Answerable, press: Press | null, responder: Responder): Context {
    const { game, commandIds, painter, poster } = this.#parts;
    const caller: Caller = {
      ...callerOf(interaction),
      beforeStoring: ({ refusal, preferences }, surelyNew) =>
        responder.acknowledge(refusal !== null || preferences.private, surelyNew),
    };
    return {
      game,
      caller,
      acknowledgeInPrivate: () => responder.acknowledge(true),
      language: caller.language,
      preferences: DEFAULT_PREFERENCES,
      venue: venueOf(interaction),
      postNow: (server) => poster.flush(server, caller.now),
      beginPicture: async (sketch) => (this.#underWay.size === 1 ? painter.begin(sketch) : undefined),
      playerName: interaction.user.displayName,
      expectedActions: press?.actions ?? undefined,
      mention: (command) => commandLink(command, commandIds.get(command.split(" ")[0] ?? "") ?? "0"),
    };
  }

  async #decide(interaction: Answerable, press: Press | null, context: Context): Promise<Answer | null> {
    if (interaction.isChatInputCommand()) {
      const command = findSubcommand(commandNameOf(interaction));
      if (command) return perform(context, (world) => command.request(typedOf(interaction), world));
    } else if (press) {
      const { owner, intent } = press;
      if (owner === context.caller.user || owner === ANYONE) {
        return perform(context, () => (interaction.isModalSubmit() ? requestFrom(intent, interaction.fields) : intent));
      }
    }
    const known = await withPreferences(context);
    return answerOf(known, press ? strangerNotice(known, press.owner) : notice(known.language, "outdated"));
  }
}
