import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { InputError } from "../../sim/kit/errors.js";
import type { Override } from "../../tables/index.js";
import { WATCH_TEXT } from "../../text/index.js";
import type { Board } from "./board.js";
import { watchPage } from "./page.js";

const LOOPBACK = "127.0.0.1";
const LARGEST_BODY = 64_000;
const TRIED = z.array(z.object({ address: z.string().regex(/^[^=]+$/), value: z.string().trim() }));
/** A report's own policy, but for the page's requests to this server. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; font-src data:; " +
  "img-src data: blob:; connect-src 'self'; frame-ancestors 'none'";
const HEADERS = { "cache-control": "no-store", "content-security-policy": POLICY, "x-content-type-options": "nosniff" };

/** Another site can make a browser call this port, and can point a name of its own at it. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`));
  return own.some((url) => url.host === host) && (origin === undefined || own.some((url) => url.origin === origin));
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
}

function streamStates(response: ServerResponse, board: Board): void {
  const write = (): boolean => response.write(`data: ${JSON.stringify(board.state())}\n\n`);
  response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" });
  board.on("change", write);
  response.on("close", () => board.off("change", write));
  write();
}

async function triedIn(request: IncomingMessage): Promise<Override[] | undefined> {
  if (!(Number(request.headers["content-length"]) <= LARGEST_BODY)) return undefined;
  return TRIED.safeParse(await json(request).catch(() => null)).data;
}

/** Serves the board on loopback, and gives its address. Port 0 is any that is free. */
export async function serve(port: number, board: Board, onTry: (tried: Override[]) => void): Promise<string> {
  const text = WATCH_TEXT[board.language];
  const server = createServer(async (request, response) => {
    if (!isOwn(request)) return send(response, 403, "text/plain", text.foreign);
    const [path, query] = (request.url ?? "").split("?");
    switch (`${request.method} ${path}`) {
      case "GET /":
        return send(response, 200, "text/html", watchPage(board.language));
      case "GET /states":
        return streamStates(response, board);
      case "GET /report":
        return send(response, 200, "text/html", board.content());
      case "GET /cells":
        return send(
          response,
          200,
          "application/json",
          JSON.stringify(board.find(new URLSearchParams(query).get("q") ?? "")),
        );
      case "PUT /tried": {
        const tried = await triedIn(request);
        if (tried) onTry(tried);
        return send(response, tried ? 204 : 400, "text/plain", "");
      }
      default:
        return send(response, 404, "text/plain", "");
    }
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" || error.code === "EACCES" ? new InputError(text.portTaken(port)) : error;
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
