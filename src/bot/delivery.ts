import { MessageFlags } from "discord.js";
import type { OnlineGame } from "../game/online/index.js";
import type { Picture } from "../pictures/index.js";
import { REPLIES } from "../text/bot/replies.js";
import { type Message, toMessage } from "./discord/message.js";
import type { Answerable, Responder } from "./discord/responder.js";
import { logFailure } from "./log.js";
import type { Sketch } from "./painter.js";
import type { Answer } from "./perform.js";
import type { Screen } from "./screen.js";

type Paint = (sketch: Sketch) => Promise<Picture | null>;

/** Puts an answer where it belongs: in a reply, over the message that was pressed, or in a private aside. */
export class Delivery {
  readonly #game: OnlineGame;
  readonly #paint: Paint;
  /** For each message with an edit on its way, the latest such edit. */
  readonly #edits = new Map<string, Promise<void>>();

  constructor(game: OnlineGame, paint: Paint) {
    this.#game = game;
    this.#paint = paint;
  }

  async deliver(interaction: Answerable, responder: Responder, answer: Answer): Promise<void> {
    const { screen, stale, report } = answer;
    const owner = interaction.user.id;
    const pressed = interaction.isChatInputCommand() ? null : interaction.message;
    const compose = (shown: Screen): Promise<Message> => this.#compose(shown, owner, answer);
    responder.expect(screen.audience !== undefined);

    const exposed = screen.audience === "private" && pressed && !pressed.flags.has(MessageFlags.Ephemeral);
    if (screen.audience === "aside" || exposed) {
      await responder.whisper(await compose(screen));
      await responder.resetMenu().catch((error: unknown) => logFailure("A menu could not be reset", error));
    } else if (!pressed) {
      await responder.show(await compose(screen), screen.audience === "private");
    } else if (stale && this.#edits.has(pressed.id)) {
      // A double click: the first one is redrawing the message, with what it did.
      return responder.whisper(await compose(stale));
    } else {
      const drawing = compose(screen);
      await this.#inOrder(pressed.id, async () => {
        const message = await drawing;
        if (stale) await responder.whisper(await compose(stale));
        await responder.show(message, false);
      });
    }
    // A report that cannot be cleared is only shown once more.
    if (report) {
      await this.#game.reportShown(owner, report).catch((error) => logFailure("A report was not cleared", error));
    }
  }

  async #compose(screen: Screen, owner: string, { actions, balance, language }: Answer): Promise<Message> {
    const picture = screen.picture ? await this.#paint(screen.picture) : null;
    const footer = screen.picture && !picture ? REPLIES[language].noPicture : screen.footer;
    return toMessage({ ...screen, footer }, picture, { owner, actions }, balance);
  }

  /** Pictures take different times to draw, and an older screen must not land on a newer one. */
  async #inOrder(message: string, edit: () => Promise<void>): Promise<void> {
    const latest = this.#edits.get(message)?.then(edit, edit) ?? edit();
    this.#edits.set(message, latest);
    try {
      await latest;
    } finally {
      if (this.#edits.get(message) === latest) this.#edits.delete(message);
    }
  }
}
