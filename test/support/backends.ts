import { afterAll, beforeAll, describe } from "vitest";
import { scratch } from "./cli.js";
import { hasRedis, needsRedis, startRedis } from "./redis.js";

/** Declares the same tests on lmdb and on Redis. `freshLocation()` gives an empty store's location. */
export function onBothBackends(title, declare) {
  describe(`${title} on lmdb`, () => declare(scratch));
  onRedis(`${title} on Redis`, declare);
}

export function onRedis(title, declare) {
  describe.skipIf(!hasRedis)(needsRedis(title), () => {
    let redis;
    beforeAll(async () => {
      redis = await startRedis();
    });
    afterAll(() => redis.stop());
    declare(() => redis.freshUrl());
  });
}
