import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
} from "discord.js";
import { logFailure } from "../log.js";
import type { Message } from "./message.js";

/** A command, or a control on one of our messages. */
export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalMessageModalSubmitInteraction;

/** Of Discord's three seconds, the time given to the store. The rest is for the way there and back. */
const TURN_WAIT_MS = 2000;
/** A picture that is ready by then goes with the first response, which must still be uploaded in time. */
const PICTURE_WAIT_MS = 800;
/** Allowed for sending one deferral. Those of a long line start sooner, since they cannot all leave at once. */
const DEFERRAL_MS = 10;
const DEADLINE_MS = 3000;
/** More than this is not credited, so that a host whose clock runs fast does not defer everything. */
const TRANSIT_LIMIT_MS = 1400;

/** When the player acted, on `performance.now()`. Time spent in a queue or a resuming gateway counts. */
export function startOf({ createdTimestamp }: { createdTimestamp: number }): number {
  const transit = Date.now() - createdTimestamp;
  const plausible = transit > 0 && transit < DEADLINE_MS;
  return performance.now() - (plausible ? Math.min(transit, TRANSIT_LIMIT_MS) : 0);
}

/** The time left to wait for the store. */
export const turnWaitLeft = (start: number): number => start + TURN_WAIT_MS - performance.now();

/** Whether Discord refused a request with one of these codes. */
export const refusedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** The interaction's time has run out, so nothing more can be said. Trying again counts against the bot. */
export const isExpired = (error: unknown): boolean =>
  refusedWith(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
  );

const isRepeat = (error: unknown): boolean =>
  refusedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

const privacy = (hidden: boolean): { flags?: MessageFlags.Ephemeral } =>
  hidden ? { flags: MessageFlags.Ephemeral } : {};

/** Gives one interaction exactly one first response, in time, however long the answer takes. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #start: number;
  #timer: NodeJS.Timeout;
  #expired = false;
  /** Set as the first response leaves; discord.js marks it only once it has landed. */
  #acknowledged: Promise<unknown> | null = null;

  /** `ahead` is how many interactions wait before this one. */
  constructor(interaction: Answerable, ahead: number) {
    this.#interaction = interaction;
    this.#start = startOf(interaction);
    // The answer may yet be a refusal, and privacy is fixed at deferral.
    this.#timer = this.#deferAfter(turnWaitLeft(this.#start) - ahead * DEFERRAL_MS, true);
  }

  /** Whether a deferral has gone out and come too late. The player was then told that nothing happened. */
  async hasExpired(): Promise<boolean> {
    await this.#acknowledged;
    return this.#expired;
  }

  /** The answer's privacy is known, and only its picture is awaited. */
  expect(hidden: boolean): void {
    this.stop();
    this.#timer = this.#deferAfter(this.#start + PICTURE_WAIT_MS - performance.now(), hidden);
  }

  /** The moment may have passed already, and newer versions of Node warn of a negative delay. */
  #deferAfter(milliseconds: number, hidden: boolean): NodeJS.Timeout {
    return setTimeout(() => this.#defer(hidden), Math.max(0, milliseconds));
  }

  /** Sends nothing more. */
  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Answers a command, or replaces the message that was pressed. `hidden` is for a command. */
  async show(message: Message, hidden: boolean): Promise<void> {
    this.stop();
    const interaction = this.#interaction;
    // Without an empty list, the previous picture would stay attached. discord.js fills it, so each send has its own.
    const replacement = (): Message & { attachments: [] } => ({ ...message, attachments: [] });
    if (this.#acknowledged) {
      await this.#acknowledged;
    } else {
      const first = interaction.isChatInputCommand()
        ? interaction.reply({ ...message, ...privacy(hidden) })
        : interaction.update(replacement());
      try {
        this.#acknowledged = first;
        await first;
        return;
      } catch (error) {
        // A retry of a response that had landed is refused as a repeat. An edit is right in either case.
        this.#acknowledged = isRepeat(error) ? Promise.resolve() : null;
        if (!this.#acknowledged) throw error;
      }
    }
    await interaction.webhook.editMessage("@original", replacement());
  }

  /** Tells the player alone, and leaves the message that was pressed as it is. */
  async whisper(message: Message): Promise<void> {
    if (this.#interaction.isChatInputCommand()) return this.show(message, true);
    await this.#defer(true);
    await this.#interaction.webhook.send({ ...message, ...privacy(true) });
  }

  /** A menu shows its last pick until its message is edited, and that option cannot be picked again meanwhile. */
  async resetMenu(): Promise<void> {
    const interaction = this.#interaction;
    if (!interaction.isStringSelectMenu()) return;
    await interaction.webhook
      .editMessage("@original", { components: interaction.message.components })
      .catch((error: unknown) => logFailure("A menu could not be reset", error));
  }

  #defer(hidden: boolean): Promise<unknown> {
    this.stop();
    const interaction = this.#interaction;
    this.#acknowledged ??= (
      interaction.isChatInputCommand() ? interaction.deferReply(privacy(hidden)) : interaction.deferUpdate()
    ).catch((error: unknown) => {
      this.#expired = isExpired(error);
      if (!isRepeat(error)) logFailure("An interaction could not be acknowledged", error);
    });
    return this.#acknowledged;
  }
}
