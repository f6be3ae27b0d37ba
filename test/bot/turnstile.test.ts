import { expect, it } from "vitest";
import { Turnstile } from "../../src/bot/turnstile.js";

it("lets work through in order, and gives the event loop a pass between any two", async () => {
  const turnstile = new Turnstile();
  const order = [];
  const work = async (name) => {
    await turnstile.pass();
    order.push(name);
    process.nextTick(() => order.push("pass"));
  };
  const line = ["a", "b", "c"].map(work);
  expect(turnstile.length).toBe(3);
  await Promise.all(line);
  await work("d");
  expect(order).toEqual(["a", "pass", "b", "pass", "c", "pass", "d"]);
});
