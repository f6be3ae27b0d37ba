const WORD = 4_294_967_296;

/** Seeded draws from 0 up to 1, for designs and resampling: a counter passed through an integer hash. */
export function seededDraws(seed: number): () => number {
  let counter = Math.imul(seed + 1, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / WORD;
  };
}
