import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { app } from "../src/samples/run.js";

export const built = join(app, "dist/site");
let browser, server;

beforeAll(async () => {
  if (!existsSync(built)) throw new Error("These tests need the built site: npm run site.");
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("These tests need chromium on the PATH.");
  server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: built },
    preview: { host: "127.0.0.1", port: 0 },
  });
  browser = await chromium.launch({ executablePath });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/**
 * Opens a page of the built site. The test fails if the page or its worker logs an error, throws, asks another origin for
 * anything, or sends anything to its own.
 */
export async function visit(path, width = 1280) {
  const { origin } = new URL(server.resolvedUrls.local[0]);
  const context = await browser.newContext({
    viewport: { width, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(45_000);
  const [faults, requests] = [[], []];
  context.on("console", (message) => {
    // The site fetches the pages that a page links to ahead of time, which fails harmlessly with no connection.
    const isPrefetch =
      /INTERNET_DISCONNECTED/.test(message.text()) && /(?<!playground)\.md\./.test(message.location().url);
    if (["error", "warning"].includes(message.type()) && !isPrefetch) faults.push(message.text());
  });
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => {
    const url = new URL(request.url());
    requests.push(url.pathname);
    if (url.protocol !== "data:" && (url.origin !== origin || url.search || request.method() !== "GET"))
      faults.push(`${request.method()} ${url}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${origin}/${path}`, { waitUntil: "networkidle" });
  return { page, requests, context };
}

/** What axe finds wrong with the workbench as it stands. The report in its frame has tests of its own. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run(".workbench", { iframes: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
