// The client against a mock of the coordinator, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { runQuery } from "../src/trino/client.js";
import { serverOf } from "../src/trino/server.js";

afterEach(() => vi.unstubAllGlobals());

/** Gives the replies in turn, and then the last one again. A page's `next` is a path on the mock. */
async function mock(replies) {
  const requests = [];
  let turn = 0;
  const listener = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    if (request.method === "DELETE") return response.writeHead(204).end();
    const { status = 200, headers, body, next, drop, hang, ...page } = replies[Math.min(turn++, replies.length - 1)];
    if (drop) return request.socket.destroy();
    if (hang) return hang();
    const stats = { state: next ? "RUNNING" : "FINISHED" };
    response
      .writeHead(status, headers)
      .end(body ?? JSON.stringify({ id: "q1", stats, nextUri: next && origin + next, ...page }));
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const origin = `http://127.0.0.1:${listener.address().port}`;
  const close = () => listener.close().closeAllConnections();
  onTestFinished(close);
  return { origin, requests, close, server: serverOf(origin, {}) };
}

async function rowsOf(server, context = {}) {
  const rows = [];
  for await (const { data = [] } of runQuery(server, context, "Counting", "SELECT 1")) rows.push(...data);
  return rows;
}

const POST = "POST /v1/statement";

test("pages are followed to the end, through empty ones, with progress", async () => {
  const { server, requests } = await mock([
    { next: "/1" },
    { next: "/2", data: [[1]], stats: { progressPercentage: 50 } },
    { next: "/3" },
    { data: [[2]] },
  ]);
  const onProgress = vi.fn();
  expect(await rowsOf(server, { onProgress })).toEqual([[1], [2]]);
  expect(requests).toEqual([POST, "GET /1", "GET /2", "GET /3"]);
  expect(onProgress).toHaveBeenCalledWith("Counting", 0.5);
});

test("a busy or empty reply or a dropped connection repeats the same request", async () => {
  const { server, requests } = await mock([
    { status: 503 },
    { next: "/1" },
    { status: 502 },
    { status: 504 },
    { body: "" },
    { drop: true },
    { data: [[1]] },
  ]);
  expect(await rowsOf(server)).toEqual([[1]]);
  expect(requests).toEqual([POST, POST, "GET /1", "GET /1", "GET /1", "GET /1", "GET /1"]);
});

test("Retry-After is waited for, and retries come to an end", async () => {
  const slow = await mock([{ status: 429, headers: { "Retry-After": "60" } }, {}]);
  await expect(rowsOf(slow.server, { signal: AbortSignal.timeout(400) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect(slow.requests.length).toBeLessThanOrEqual(1);
  // Each request takes ten seconds.
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const fetch = vi.fn(
    async () => ((now += 10_000), new Response("", { status: 503, headers: { "Retry-After": "0" } })),
  );
  vi.stubGlobal("fetch", fetch);
  await expect(rowsOf(slow.server)).rejects.toThrow(/HTTP 503, 12 times in a row/);
});

test("the page without a next one is the last, whatever its state", async () => {
  const { server } = await mock([
    { next: "/1", data: [[1]], stats: { state: "FINISHED" } },
    { data: [[2]], stats: { state: "FINISHING" } },
  ]);
  expect(await rowsOf(server)).toEqual([[1], [2]]);
});

test.each([
  [
    { error: { message: "Worker gone", errorName: "PAGE_TRANSPORT_TIMEOUT", errorType: "INTERNAL_ERROR" } },
    /PAGE_TRANSPORT_TIMEOUT.*Worker gone.*No partial count/,
  ],
  [{ body: "<html>" }, /is not Trino's/],
  [{ status: 410, body: "Gone" }, /HTTP 410/],
  [{ status: 401 }, /does not let us in/],
])("after data, %j is an error and no result", async (last, message) => {
  const { server } = await mock([{ next: "/1", data: [[1]] }, last]);
  await expect(rowsOf(server)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});

test("a server that is not there is named", async () => {
  const { server, origin, close } = await mock([{}]);
  close();
  await expect(rowsOf(server)).rejects.toThrow(`Trino at ${origin} cannot be reached`);
});

test("an abort deletes the next page", async () => {
  const controller = new AbortController();
  const { server, requests } = await mock([{ next: "/1" }, { hang: () => controller.abort(new Error("stopped")) }]);
  await expect(rowsOf(server, { signal: controller.signal })).rejects.toThrow("stopped");
  expect(requests).toEqual([POST, "GET /1", "DELETE /1"]);
});

test("redirects and pages are followed on the named server only", async () => {
  const other = await mock([{}]);
  const moved = await mock([{ status: 307, headers: { Location: "/elsewhere" } }, { data: [[1]] }]);
  expect(await rowsOf(moved.server)).toEqual([[1]]);
  for (const reply of [{ status: 307, headers: { Location: other.origin } }, { nextUri: `${other.origin}/1` }])
    await expect(rowsOf((await mock([reply])).server)).rejects.toThrow(/talks only to the server that you name/);
  await expect(rowsOf((await mock([{ status: 302, headers: { Location: other.origin } }])).server)).rejects.toThrow(
    /HTTP 302/,
  );
  expect(other.requests).toEqual([]);
});

describe("credentials", () => {
  const PASSWORD = { TRINO_USER: "ann", TRINO_PASSWORD: "s3cret" };
  const ORIGIN = "https://127.0.0.1:8443";

  test.each([
    ["http://127.0.0.1:8080", PASSWORD, /only over HTTPS/],
    ["http://127.0.0.1:8080", { TRINO_TOKEN: "s3cret" }, /only over HTTPS/],
    ["https://ann:s3cret@127.0.0.1", {}, /takes only an address/],
    ["ann:s3cret@127.0.0.1", {}, /takes an address/],
    [ORIGIN, { TRINO_TOKEN: "s3cret\nmore" }, /no token has/],
    [ORIGIN, { TRINO_PASSWORD: "s3cret" }, /needs TRINO_USER/],
  ])("%s with %j is refused, without the secret", (address, env, message) => {
    expect(() => serverOf(address, env)).toThrow(message);
    expect(() => serverOf(address, env)).not.toThrow(/s3cret/);
  });

  // In these, fetch itself is the mock, as HTTPS would need a certificate.
  test.each([
    [PASSWORD, "Basic YW5uOnMzY3JldA=="],
    [{ TRINO_TOKEN: "s3cret\n" }, "Bearer s3cret"],
  ])("%j is sent, and hidden when the server repeats it", async (env, header) => {
    const fetch = vi.fn(async (_, { headers }) =>
      Response.json({ id: "q1", error: { message: `Bad ${headers.Authorization} s3cret` } }),
    );
    vi.stubGlobal("fetch", fetch);
    await expect(rowsOf(serverOf(ORIGIN, env))).rejects.toThrow(/Bad B\w+ \[hidden\] \[hidden\]\. /);
    expect(fetch.mock.calls[0][1].headers.Authorization).toBe(header);
  });

  test("they do not follow a page to plain HTTP on the same host", async () => {
    const fetch = vi.fn(async () => Response.json({ id: "q1", nextUri: "http://127.0.0.1:8443/1" }));
    vi.stubGlobal("fetch", fetch);
    await expect(rowsOf(serverOf(ORIGIN, PASSWORD))).rejects.toThrow(/process-forwarded/);
    expect(fetch).toHaveBeenCalledTimes(1);
  });
});
