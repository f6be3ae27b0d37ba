import type * as pictures from "../pictures/index.js";
import type { Picture } from "../pictures/index.js";
import { logFailure } from "./log.js";
import { within } from "./patience.js";

/** The functions that draw. */
export type Renderer = typeof pictures;
/** A picture that has not been drawn yet, and may never be. */
export type Sketch = (renderer: Renderer) => Promise<Picture>;

/** Encoding runs on Node's four pool threads, which name lookups and files need too. */
const AT_ONCE = 3;
const QUEUE_LIMIT = 6;
const PATIENCE_MS = 6000;
const OPTIONAL_PATIENCE_MS = 1500;

/** Draws pictures a few at a time. Beyond its means it leaves them out, so that actions never wait behind them. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #queue: (() => void)[] = [];
  readonly #begun = new WeakMap<Sketch, Promise<Picture | null>>();
  #drawing = 0;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  /** Starts on a picture that `paint` will be asked for, and resolves once other threads have taken it over. */
  async begin(sketch: Sketch): Promise<void> {
    this.#begun.set(sketch, this.paint(sketch));
    await new Promise(setImmediate);
  }

  /** Null when the picture was shed, was too slow, or failed. An `optional` one is drawn only when nothing else is. */
  async paint(sketch: Sketch, optional = false): Promise<Picture | null> {
    const begun = this.#begun.get(sketch);
    if (begun) return begun;
    if (optional ? this.#drawing > 0 : this.#queue.length >= QUEUE_LIMIT) return null;
    let wanted = true;
    const picture = await within(
      optional ? OPTIONAL_PATIENCE_MS : PATIENCE_MS,
      this.#inTurn(async () => (wanted ? sketch(this.#renderer) : null)),
    );
    wanted = false;
    return picture;
  }

  async #inTurn(draw: () => Promise<Picture | null>): Promise<Picture | null> {
    if (this.#drawing < AT_ONCE) this.#drawing++;
    else await new Promise<void>((resolve) => this.#queue.push(resolve));
    try {
      // Drawing holds the event loop, so whatever is waiting to be read or acknowledged goes first.
      await new Promise(setImmediate);
      return await draw();
    } catch (error) {
      logFailure("A picture could not be drawn", error);
      return null;
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#drawing--;
    }
  }
}
