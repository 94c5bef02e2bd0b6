import { setTimeout as sleep } from "node:timers/promises";
import type { InputError } from "@chimap/table";
import * as messages from "../messages/trino.js";
import type { Server } from "./server.js";

/** The coordinator answers each request within seconds, with or without data. */
const TIMEOUT_MS = 120_000;
/** How long a busy server is tried again: the default request timeout of Trino's own command-line client. */
const PATIENCE_MS = 120_000;
const FIRST_DELAY_MS = 50;
const MAX_DELAY_MS = 5000;
/** For redirects and broken connections, which waiting does not cure. */
const MAX_MISHAPS = 8;
const BUSY = [429, 502, 503, 504];
const REDIRECTS = [307, 308];

interface Reply {
  status: number;
  headers: Headers;
  body: string;
}

/** Addresses come from the server's replies, and nothing is sent to any other. */
export function ownAddress(server: Server, address: string): string {
  const url = URL.canParse(address, server.statementUrl) ? new URL(address, server.statementUrl) : undefined;
  if (url?.origin === server.origin && !url.username && !url.password) return url.href;
  throw messages.sentElsewhere({ origin: server.origin, other: url && server.redact(url.origin) });
}

/** POSTs a query, or without one, GETs a page. Our queries only read, so either is safe to repeat. */
export async function exchange(
  server: Server,
  address: string,
  sql: string | undefined,
  signal?: AbortSignal,
): Promise<string> {
  const { origin } = server;
  const deadline = Date.now() + PATIENCE_MS;
  let url = ownAddress(server, address);
  let mishaps = 0;
  for (let attempts = 1; ; attempts++) {
    let delay = Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (attempts - 1));
    const reply = await send(server, url, sql, signal);
    if (reply instanceof Error) {
      signal?.throwIfAborted();
      const { message, code } = (reply.cause ?? reply) as NodeJS.ErrnoException;
      // A connection that was kept open may have been closed just as we used it.
      const mayPass =
        sql === undefined ? reply.name !== "TimeoutError" : code === "UND_ERR_SOCKET" || code === "ECONNRESET";
      if (!mayPass || ++mishaps === MAX_MISHAPS)
        throw messages.unreachable({ origin, reason: server.redact(message || String(code)) });
    } else if (isBusy(reply)) {
      if (Date.now() >= deadline) throw messages.stayedBusy({ origin, status: reply.status, attempts });
      delay = Math.max(FIRST_DELAY_MS, retryAfter(reply.headers.get("retry-after")) ?? delay);
    } else if (reply.status === 200) return reply.body;
    else if (REDIRECTS.includes(reply.status) && ++mishaps < MAX_MISHAPS)
      url = ownAddress(server, reply.headers.get("location") ?? "");
    else throw refusal(server, reply);
    await sleep(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

async function send(
  server: Server,
  url: string,
  sql: string | undefined,
  signal?: AbortSignal,
): Promise<Reply | Error> {
  // A query that is being accepted is not abandoned: only the reply tells how to cancel it.
  const stops = signal && sql === undefined ? [signal] : [];
  try {
    const response = await fetch(url, {
      method: sql === undefined ? "GET" : "POST",
      body: sql,
      headers: server.headers,
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...stops]),
    });
    return { status: response.status, headers: response.headers, body: await response.text() };
  } catch (error) {
    return error as Error;
  }
}

/** Under load, a coordinator or its proxy may also answer 200 with nothing. */
function isBusy({ status, body }: Reply): boolean {
  return BUSY.includes(status) || (status === 200 && !body.trim());
}

/** The header is a number of seconds, or a date. */
function retryAfter(header: string | null): number | undefined {
  const delay = /^\d+$/.test(header ?? "") ? 1000 * Number(header) : Date.parse(header ?? "") - Date.now();
  return Number.isNaN(delay) ? undefined : Math.min(PATIENCE_MS, delay);
}

function refusal({ origin, redact }: Server, { status, body }: Reply): InputError {
  if (status === 401 || status === 403) return messages.notLetIn({ origin, status });
  return messages.refused({ origin, status, reply: body.startsWith("<") ? "" : redact(body) });
}
