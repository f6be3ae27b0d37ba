import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Redis } from "ioredis";
import { PREFIX } from "./connection.js";

export const ROLL_CALL_EVERY_MS = 1000;
const ABSENT_AFTER_SECONDS = 10;
const ROLL = `${PREFIX}:roll`;

/** By Redis's own clock, since the hosts' may differ. */
const SIGN_AND_LIST = `
local now = redis.call("TIME")[1]
redis.call("ZADD", KEYS[1], now, ARGV[1])
redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - ARGV[2])
redis.call("EXPIRE", KEYS[1], ARGV[2])
return redis.call("ZRANGE", KEYS[1], 0, -1)`;

/** A process on the queue. Every version reads this shape, so it may only gain fields. */
export interface Member {
  id: string;
  host: string;
  role: "worker" | "command";
  engine: string;
  threads: number;
}

export function newMember(role: Member["role"], engine: string, threads = 0): Member {
  return { id: randomUUID(), host: hostname(), role, engine, threads };
}

/** Says that `self` is here, and lists those of the other role who have said so lately. */
export async function rollCall(redis: Redis, self: Member): Promise<Member[]> {
  const roll = (await redis.eval(SIGN_AND_LIST, 1, ROLL, JSON.stringify(self), ABSENT_AFTER_SECONDS)) as string[];
  return roll.map((text): Member => JSON.parse(text)).filter(({ role }) => role !== self.role);
}

export async function signOut(redis: Redis, self: Member): Promise<void> {
  await redis.zrem(ROLL, JSON.stringify(self));
}
