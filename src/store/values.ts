/** Stored text that is not JSON. It reads as this, never as a missing key, and is written back as it was. */
export class Garbled {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function encode(value: unknown): string {
  return value instanceof Garbled ? value.text : JSON.stringify(value);
}

export function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new Garbled(text);
  }
}
