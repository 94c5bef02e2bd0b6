// What is said while bytes become text.
import { fault, note, option, quote, say, type Decision, type InputError, type Note } from "@chimap/table";
import { decision, declared, shown } from "@chimap/table/internal";

export function encodingDeclared(params: { encoding: string; by: "option" | "file" }): Decision {
  const reason = params.by === "option" ? "An option names it." : "The file names it.";
  return {
    ...decision("encoding", params, { text: `The text was read as ${params.encoding}.` }, declared(reason)),
    quiet: true,
  };
}

export function encodingIsUnicode(params: { encoding: string }): Decision {
  const evidence = shown(`Its bytes are valid ${params.encoding}, as those of other encodings almost never are.`);
  return {
    ...decision("encoding", params, { text: `The text was read as ${params.encoding}.` }, evidence),
    quiet: true,
  };
}

/** It shows the letters that a wrong guess would spoil, but no word, which could be somebody's name. */
export function encodingDetected(params: { encoding: string; letters: string[] }): Decision {
  const { encoding, letters } = params;
  const examples = letters.length ? `, with characters such as ${letters.join(" ")}` : "";
  const western = encoding === "windows-1252" ? "" : "; Western European files are usually windows-1252";
  const wording = {
    text: `The text was read as ${encoding}${examples}.`,
    advice: say`If letters look wrong, name the encoding with ${option("encoding")}${western}.`,
  };
  return decision(
    "encoding",
    params,
    wording,
    shown("Its bytes are not UTF-8, and their sequences fit this encoding best."),
  );
}

export function unknownEncodingOption(params: { encoding: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("encoding")}: there is no encoding ${quote(params.encoding)}.`,
    advice: "Common ones are utf-8, windows-1252, utf-16le and shift_jis.",
  });
}

export function unknownEncoding(params: { encoding: string }): InputError {
  return fault("unknown-encoding", params, {
    text: `The encoding ${quote(params.encoding)} is not known.`,
    advice: say`Name one such as utf-8 or windows-1252 with ${option("encoding")}.`,
  });
}

export function notText(): InputError {
  return fault(
    "not-text",
    {},
    {
      text: "This is neither text nor a format that can be read.",
      advice: say`Save it as CSV or .xlsx. If it is text, name its encoding, as in ${option("encoding", "utf-16le")}.`,
    },
  );
}

/** `near` is the text about the fault, which may be a respondent's, and so is no parameter. */
export function badEncoding(params: { encoding: string; offset?: number }, near?: string, cause?: unknown): InputError {
  const place = near ? quote(near) : `after byte ${params.offset}`;
  const other = /utf/i.test(params.encoding) ? "windows-1252" : "utf-8";
  const wording = {
    text: `The text ${place} is not valid ${params.encoding}.`,
    advice: say`Name the file's encoding, as in ${option("encoding", other)}.`,
  };
  return fault("bad-encoding", params, wording, cause);
}

export function endsWithinCharacter(params: { encoding: string }, cause: unknown): InputError {
  const wording = {
    text: `The file ends within a ${params.encoding} character.`,
    advice: say`It was cut short, or needs another ${option("encoding")}.`,
  };
  return fault("bad-encoding", params, wording, cause);
}

export function textCutWithinCharacter(params: { encoding: string }): Note {
  return note("text-cut", params, {
    text: `A text ends within a ${params.encoding} character, which shows as \uFFFD.`,
    advice: say`If it was not shortened, name another encoding with ${option("encoding")}.`,
  });
}
