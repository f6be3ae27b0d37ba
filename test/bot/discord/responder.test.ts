import { DiscordAPIError } from "discord.js";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Responder } from "../../../src/bot/discord/responder.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function command(ageMs = 0) {
  const deferReply = vi.fn(async () => {});
  return { createdTimestamp: Date.now() - ageMs, isChatInputCommand: () => true, deferReply };
}

describe("the wait before a private deferral", () => {
  it.each([
    ["is 2 s", 0, 0, 2000],
    ["counts the time spent on the way", 500, 0, 1500],
    ["ignores a host clock that is far out", 60_000, 0, 2000],
    ["is shorter at the back of a long line", 0, 150, 500],
  ])("%s", (_, ageMs, ahead, waitMs) => {
    const interaction = command(ageMs);
    new Responder(interaction, ahead);
    vi.advanceTimersByTime(waitMs - 1);
    expect(interaction.deferReply).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(interaction.deferReply.mock.calls).toEqual([[{ flags: 64 }]]);
  });
});

it("knows an interaction that Discord has given up on, which must not be played", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const [inTime, late] = [command(), command()];
  late.deferReply.mockRejectedValue(
    new DiscordAPIError({ code: 10062, message: "Unknown" }, 10062, 404, "POST", "", {}),
  );
  const responders = [inTime, late].map((interaction) => new Responder(interaction, 0));
  vi.advanceTimersByTime(2000);
  expect(await Promise.all(responders.map((responder) => responder.hasExpired()))).toEqual([false, true]);
  expect(log).toHaveBeenCalledOnce();
  log.mockRestore();
});
