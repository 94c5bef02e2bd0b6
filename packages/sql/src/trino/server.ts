import { shorten } from "@chimap/table/internal";
import * as messages from "../messages/trino.js";

/** A coordinator, and who we are to it. */
export interface Server {
  origin: string;
  statementUrl: string;
  headers: Record<string, string>;
  /** A text from outside, fit for a message: short, on one line, and without any credential that it repeats. */
  redact(text: string): string;
}

export function serverOf(address: string, env: Record<string, string | undefined>): Server {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw messages.badAddress();
  if (url.username || url.password || url.search) throw messages.credentialsInAddress();

  const { TRINO_USER: user, TRINO_PASSWORD: password } = env;
  const token = env.TRINO_TOKEN?.trim();
  if (password && token) throw messages.passwordAndToken();
  if (password && !user) throw messages.passwordWithoutUser();
  if ((password || token) && url.protocol !== "https:")
    throw messages.needsHttps({ variable: password ? "TRINO_PASSWORD" : "TRINO_TOKEN", origin: url.origin });
  // Otherwise fetch would refuse the header, with its value in the message.
  if (token && /[^!-~]/.test(token)) throw messages.badToken();

  const basic = password && Buffer.from(`${user}:${password}`).toString("base64");
  const secrets = [basic, password, token].filter((secret): secret is string => Boolean(secret));
  // A token names its own user.
  const name = user || (token ? undefined : "chimap");
  return {
    origin: url.origin,
    statementUrl: `${url.origin}${url.pathname.replace(/\/$/, "")}/v1/statement`,
    headers: {
      "X-Trino-Source": "chimap",
      "X-Trino-Time-Zone": "UTC",
      "X-Trino-Client-Capabilities": "PARAMETRIC_DATETIME",
      ...(name ? { "X-Trino-User": name.replace(/[^ -~]+/gu, encodeURIComponent) } : {}),
      ...(secrets.length ? { Authorization: basic ? `Basic ${basic}` : `Bearer ${token}` } : {}),
    },
    redact(text) {
      const hidden = secrets.reduce((safe, secret) => safe.replaceAll(secret, "[hidden]"), text);
      return shorten(hidden.replace(/\s+/g, " ").trim(), 600);
    },
  };
}
