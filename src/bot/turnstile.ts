/**
 * Lets waiting work through one piece for each pass of the event loop. A burst arrives as one read from the gateway,
 * and playing all its turns back to back would hold up every acknowledgement until the last was done.
 */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];

  /** How many are in line. */
  get length(): number {
    return this.#waiting.length;
  }

  /** Resolves when it is the caller's turn. */
  pass(): Promise<void> {
    if (this.#waiting.length === 0) setImmediate(() => this.#admit());
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #admit(): void {
    this.#waiting.shift()?.();
    if (this.#waiting.length > 0) setImmediate(() => this.#admit());
  }
}
