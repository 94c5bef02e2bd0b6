// The client protocol: https://trino.io/docs/current/develop/client-protocol.html
import type { EngineContext } from "@chimap/plugin";
import type { InputError } from "@chimap/table";
import type { Field } from "../columns.js";
import type { Row } from "../database.js";
import * as messages from "../messages/trino.js";
import { exchange, ownAddress } from "./request.js";
import type { Server } from "./server.js";

const CANCEL_TIMEOUT_MS = 5000;

export interface Page {
  id: string;
  nextUri?: string;
  columns?: Field[];
  data?: Row[];
  stats?: { state?: string; progressPercentage?: number };
  error?: { message?: string; errorName?: string; errorType?: string };
}

/** A query's pages, many of them empty. The last is the one without a `nextUri`: the protocol says that `stats` is only for people. A query that is left early is cancelled. */
export async function* runQuery(
  server: Server,
  { signal, onProgress }: EngineContext,
  task: string,
  sql: string,
): AsyncGenerator<Page> {
  signal?.throwIfAborted();
  let page = parsePage(server, await exchange(server, server.statementUrl, sql, signal));
  try {
    for (;;) {
      signal?.throwIfAborted();
      const { error, nextUri, stats } = page;
      if (error) throw failure(server, page);
      const percentage = stats?.progressPercentage;
      onProgress?.(task, typeof percentage === "number" ? percentage / 100 : undefined);
      yield page;
      if (nextUri === undefined) break;
      page = parsePage(server, await exchange(server, nextUri, undefined, signal));
    }
  } finally {
    if (page.nextUri !== undefined) await cancel(server, page.nextUri);
  }
}

function parsePage(server: Server, body: string): Page {
  try {
    const page = JSON.parse(body) as Page;
    if (typeof page.id === "string" && Array.isArray(page.data ?? []))
      return { ...page, nextUri: page.nextUri ?? undefined };
  } catch {
    // The message below covers it.
  }
  throw messages.notTrino({ origin: server.origin });
}

function failure({ redact }: Server, { id, error }: Page): InputError {
  const { message = "no reason given", errorName = "an error", errorType } = error ?? {};
  return messages.queryFailed({
    query: redact(id),
    errorName: redact(errorName),
    reason: redact(message),
    isUserError: errorType === "USER_ERROR",
  });
}

/** A failure here is not reported: the first one matters, and Trino drops a query that nobody polls. */
async function cancel(server: Server, nextUri: string): Promise<void> {
  try {
    const signal = AbortSignal.timeout(CANCEL_TIMEOUT_MS);
    const response = await fetch(ownAddress(server, nextUri), {
      method: "DELETE",
      headers: server.headers,
      redirect: "manual",
      signal,
    });
    await response.body?.cancel();
  } catch {
    return;
  }
}
