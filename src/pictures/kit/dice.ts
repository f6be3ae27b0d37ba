/** Repeatable chance for placing scenery, so that the same zoo always gives the same picture. */
export interface Dice {
  between(low: number, high: number): number;
  chance(share: number): boolean;
  pick<Choice>(choices: Several<Choice>): Choice;
}

export type Several<Choice> = readonly [Choice, ...Choice[]];

/** The choice at an index that wraps around. */
export const nth = <Choice>(choices: Several<Choice>, index: number): Choice =>
  choices[Math.abs(index) % choices.length] ?? choices[0];

/** Dice that always roll the same for the same seeds. */
export function diceFor(...seeds: (string | number)[]): Dice {
  let state = 17;
  for (const character of seeds.join()) state = Math.imul(state ^ character.charCodeAt(0), 0x2c1b3c6d) + 1;
  function roll(): number {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
  }
  return {
    between: (low, high) => low + (high - low) * roll(),
    chance: (share) => roll() < share,
    pick: (choices) => nth(choices, Math.floor(roll() * choices.length)),
  };
}
