import KeyvRedis, { createClient, type RedisClientType } from "@keyv/redis";
import { KEYS } from "./keys.js";

/** A Redis that is merely slow gets this long, well past a deferral. */
const ANSWER_WITHIN_MS = 10_000;
const RECONNECT_EVERY_MS = 250;

export interface Connection {
  get(key: string): Promise<string | undefined>;
  send<Reply>(...command: string[]): Promise<Reply>;
  close(): void;
}

export type Send = Connection["send"];

/** Fails at once if Redis is not there. If it goes away later, calls fail at once until it is back. */
export async function connect(url: string): Promise<Connection> {
  let connected = false;
  const client: RedisClientType = createClient({
    url,
    // A queued command would leave a player waiting, then spend their coins long after they gave up.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: () => connected && RECONNECT_EVERY_MS },
  });
  // By default the adapter reads a failure as a missing key, and the player would look new.
  const adapter = new KeyvRedis<string>(client, { throwOnErrors: true });
  // Each call reports its own failure.
  adapter.on("error", () => {});
  const close = () => {
    if (client.isOpen) client.destroy();
  };
  try {
    await inTime(client.connect().then(() => client.ping()));
  } catch (error) {
    close();
    throw error;
  }
  connected = true;

  return {
    // The adapter would quietly open a closed client again.
    get: (key) =>
      client.isOpen ? inTime(adapter.get(KEYS.value + key)) : Promise.reject(new Error("The client is closed")),
    send: <Reply>(...command: string[]) => inTime(client.sendCommand<Reply>(command)),
    close,
  };
}

function inTime<Reply>(reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`Redis did not answer within ${ANSWER_WITHIN_MS / 1000} s`));
    const timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
