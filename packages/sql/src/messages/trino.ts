// No error here has a cause, which could hold the request's headers. What a server said comes without credentials.
import { fault, option, quote, say, type InputError } from "@chimap/table";

const CREDENTIALS = "TRINO_USER and TRINO_PASSWORD, or TRINO_TOKEN";

export function tableOrQuery(): InputError {
  return fault("bad-option", {}, { text: say`Name either a table, as catalog.schema.table, or a ${option("query")}.` });
}

/** The address is not repeated: it may hold a password. */
export function badAddress(): InputError {
  return fault(
    "bad-option",
    {},
    { text: say`${option("server")} takes an address such as https://trino.example.com:8443.` },
  );
}

export function credentialsInAddress(): InputError {
  return fault(
    "bad-option",
    {},
    { text: say`${option("server")} takes only an address.`, advice: `Put credentials in ${CREDENTIALS}.` },
  );
}

export function passwordAndToken(): InputError {
  return fault("bad-credentials", {}, { text: "Set TRINO_PASSWORD or TRINO_TOKEN, not both." });
}

export function passwordWithoutUser(): InputError {
  return fault("bad-credentials", {}, { text: "TRINO_PASSWORD needs TRINO_USER." });
}

export function needsHttps(params: { variable: string; origin: string }): InputError {
  return fault("bad-credentials", params, {
    text: `${params.variable} is set, and is sent only over HTTPS, but the server is ${quote(params.origin)}.`,
    advice: "Use its https address, or unset the variable.",
  });
}

export function badToken(): InputError {
  return fault("bad-credentials", {}, { text: "TRINO_TOKEN holds a space or a character that no token has." });
}

export function sentElsewhere(params: { origin: string; other?: string }): InputError {
  return fault("engine-failed", params, {
    text: `The server at ${params.origin} sent us on to ${params.other ?? "a bad address"}, and chimap talks only to the server that you name.`,
    advice: say`Name that one with ${option("server")} if you trust it. Behind a proxy, Trino needs http-server.process-forwarded=true.`,
  });
}

export function unreachable(params: { origin: string; reason: string }): InputError {
  return fault("engine-failed", params, {
    text: `Trino at ${params.origin} cannot be reached (${params.reason}).`,
    advice: say`Check ${option("server")}, and that the cluster is up.`,
  });
}

export function notLetIn(params: { origin: string; status: number }): InputError {
  return fault("engine-failed", params, {
    text: `Trino at ${params.origin} answered with HTTP ${params.status}: it does not let us in.`,
    advice: `Check ${CREDENTIALS}.`,
  });
}

export function stayedBusy(params: { origin: string; status: number; attempts: number }): InputError {
  const answer = params.status === 200 ? "an empty reply" : `HTTP ${params.status}`;
  return fault("engine-failed", params, {
    text: `Trino at ${params.origin} answered with ${answer}, ${params.attempts} times in a row.`,
    advice: "Try again when it is less busy.",
  });
}

export function refused(params: { origin: string; status: number; reply: string }): InputError {
  return fault("engine-failed", params, {
    text: `Trino at ${params.origin} answered with HTTP ${params.status}.`,
    detail: params.reply && `It says: ${params.reply}`,
    advice: say`Check that ${option("server")} names the coordinator itself.`,
  });
}

export function notTrino(params: { origin: string }): InputError {
  return fault("engine-failed", params, {
    text: `The reply from ${params.origin} is not Trino's.`,
    advice: say`Check that ${option("server")} names the coordinator.`,
  });
}

export function queryFailed(params: {
  query: string;
  errorName: string;
  reason: string;
  isUserError: boolean;
}): InputError {
  return fault("engine-failed", params, {
    text: `Trino stopped query ${params.query} with ${params.errorName}.`,
    detail: `It says: ${params.reason.replace(/\.?$/, ".")}`,
    advice: params.isUserError ? undefined : "No partial count was used: try again when the cluster is well.",
  });
}
