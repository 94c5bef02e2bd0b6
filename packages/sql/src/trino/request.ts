import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import type { Server } from "./server.js";

/** The coordinator answers each request within seconds, with or without data. */
const TIMEOUT_MS = 120_000;
const MAX_ATTEMPTS = 8;
const FIRST_DELAY_MS = 50;
const MAX_DELAY_MS = 60_000;
const BUSY = [429, 502, 503, 504];

/** No cause is attached: it could hold the request's headers. */
export function trinoError(server: Server, message: string): InputError {
  return new InputError("engine-failed", shorten(server.redact(message).replace(/\s+/g, " "), 800));
}

/** Addresses come from the server's replies, and nothing is sent to any other. */
export function ownAddress(server: Server, address: string): string {
  const url = URL.canParse(address, server.statementUrl) ? new URL(address, server.statementUrl) : undefined;
  if (url?.origin === server.origin && !url.username && !url.password) return url.href;
  throw trinoError(
    server,
    `The server at ${server.origin} sent us on to ${url?.origin ?? "a bad address"}, and chimap talks only to the server that you name. ` +
      `Name that one with --server if you trust it. Behind a proxy, Trino needs http-server.process-forwarded=true.`,
  );
}

/** POSTs a query, or without one, GETs a page. Our queries only read, so either is safe to repeat. */
export async function exchange(
  server: Server,
  address: string,
  sql: string | undefined,
  signal?: AbortSignal,
): Promise<string> {
  // A query that is being accepted is not abandoned: only the reply tells how to cancel it.
  const stops = signal && sql === undefined ? [signal] : [];
  for (let [url, attempt] = [ownAddress(server, address), 1]; ; attempt++) {
    const isLast = attempt === MAX_ATTEMPTS;
    let delay = FIRST_DELAY_MS * 2 ** (attempt - 1);
    const reply = await fetch(url, {
      method: sql === undefined ? "GET" : "POST",
      body: sql,
      headers: server.headers,
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...stops]),
    })
      .then(async (response) => ({ status: response.status, headers: response.headers, body: await response.text() }))
      .catch((error: Error) => error);

    if (reply instanceof Error) {
      signal?.throwIfAborted();
      const { message, code } = (reply.cause ?? reply) as NodeJS.ErrnoException;
      // A connection that was kept open may have been closed just as we used it.
      const mayPass =
        sql === undefined ? reply.name !== "TimeoutError" : code === "UND_ERR_SOCKET" || code === "ECONNRESET";
      if (isLast || !mayPass)
        throw trinoError(
          server,
          `Trino at ${server.origin} cannot be reached (${message || code}). Check --server, and that the cluster is up.`,
        );
    } else if (reply.status === 200) return reply.body;
    else if (!isLast && [307, 308].includes(reply.status))
      url = ownAddress(server, reply.headers.get("location") ?? "");
    else if (!isLast && BUSY.includes(reply.status)) delay = retryAfter(reply.headers.get("retry-after")) ?? delay;
    else throw trinoError(server, refusal(server, reply.status, reply.body));
    await sleep(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

/** The header is a number of seconds, or a date. */
function retryAfter(header: string | null): number | undefined {
  const delay = /^\d+$/.test(header ?? "") ? 1000 * Number(header) : Date.parse(header ?? "") - Date.now();
  return Number.isNaN(delay) ? undefined : Math.min(MAX_DELAY_MS, Math.max(0, delay));
}

function refusal({ origin }: Server, status: number, body: string): string {
  const start = `Trino at ${origin} answered with HTTP ${status}`;
  if (status === 401 || status === 403)
    return `${start}: it does not let us in. Check TRINO_USER and TRINO_PASSWORD, or TRINO_TOKEN.`;
  if (BUSY.includes(status)) return `${start}, ${MAX_ATTEMPTS} times in a row. Try again when it is less busy.`;
  return `${start}. Check that --server names the coordinator itself. ${body.startsWith("<") ? "" : body}`;
}
