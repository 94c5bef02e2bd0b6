// The command and option references, read from the program that the declarations make.
import type { Analysis } from "@chimap/plugin";
import { optionsOf, outputOptions, sourceOptions } from "@chimap/plugin/internal";
import { groupBy, spoken } from "@chimap/table/internal";
import { host, newProgram, type Program } from "../samples/command.js";

type Flag = Program["options"][number];

export function commandPages(): [name: string, markdown: string][] {
  const { commands } = newProgram();
  const readsData = commands.filter(({ options }) => options.some(({ long }) => long === "--out"));
  const isShared = ({ flags, description }: Flag): boolean =>
    readsData.every(({ options }) => options.some((flag) => flag.flags === flags && flag.description === description));
  const listed = commands.map((command) => [
    `[${code(command.name())}](${command.name()}.md)`,
    text(command.description()),
  ]);
  return [
    [
      "index",
      page(
        "# Commands",
        "`chimap COMMAND --help` prints the same in a terminal.",
        table(["Command", "What it does"], listed),
      ),
    ],
    ["options", sharedPage(readsData[readsData.length - 1].options.filter(isShared))],
    ...commands.map((command): [string, string] => [
      command.name(),
      commandPage(
        command,
        command.options.filter((flag) => !readsData.includes(command) || !isShared(flag)),
        readsData.includes(command),
      ),
    ]),
  ];
}

function commandPage(command: Program, flags: Flag[], readsData: boolean): string {
  const analysis = host.analyses.find(({ name }) => name === command.name());
  const examples = analysis?.examples?.map(([args, meaning]) => `# ${meaning}\nchimap ${analysis.name} ${args}`);
  const usages = [command, ...command.commands].map(
    (one) => `chimap ${one === command ? "" : `${command.name()} `}${one.name()} ${one.usage()}`,
  );
  return page(
    `# ${command.name()}`,
    text(command.description()),
    `\`\`\`text\n${usages.join("\n")}\n\`\`\``,
    table(
      ["Argument", "Meaning"],
      command.registeredArguments.map((argument) => [code(argument.name()), text(argument.description)]),
    ),
    examples ? `## Examples\n\n\`\`\`sh\n${examples.join("\n\n")}\n\`\`\`` : "",
    ...flagSections(flags),
    readsData ? "It also takes the [options of every command](options.md)." : "",
    analysis ? resultSection(analysis) : "",
  );
}

const WHEN = { summary: "Always", detail: "When a file or JSON is written", "on-request": "When `--tables` names it" };

function resultSection({ tables, charts = [] }: Analysis): string {
  const drawn = charts.flatMap((name) => host.charts.filter((chart) => chart.name === name));
  return page(
    "## Result",
    table(
      ["Table", "Computed"],
      Object.entries(tables).map(([name, kind]) => [code(name), WHEN[typeof kind === "object" ? kind.kind : kind]]),
    ),
    table(
      ["Chart", "What it is for"],
      drawn.map(({ name, description }) => [code(name), text(description)]),
    ),
  );
}

function sharedPage(flags: Flag[]): string {
  const declared = { ...sourceOptions, ...outputOptions, ...optionsOf([...host.analyses, ...host.charts]) };
  const objects = Object.entries(declared).filter(([name, { type }]) => type === "object" && !name.includes("."));
  return page(
    "# Options of every command",
    "In a config file or a program, a flag's name is in camel case: `--label-case` is `labelCase`, and `--no-clean` is `clean: false`.",
    'A config, and `report`, take any analysis\'s option for that analysis alone: `"mca.method"`, or `--mca.method`.',
    ...flagSections(flags),
    "## Only in a config file or a program",
    table(
      ["Option", "Meaning"],
      objects.map(([name, { help }]) => [code(name), text(spoken(help))]),
    ),
  );
}

function flagSections(flags: Flag[]): string[] {
  return [
    ...groupBy(
      flags.filter(({ hidden }) => !hidden),
      ({ helpGroupHeading }) => helpGroupHeading ?? "Options:",
    ),
  ].map(([heading, group]) =>
    page(
      `## ${text(heading.replace(/:$/, ""))}`,
      table(
        ["Flag", "Meaning"],
        group.map((flag) => [usageOf(flag), text(flag.description)]),
      ),
    ),
  );
}

/** A list of choices goes under its flag, where it can wrap. */
function usageOf({ flags }: Flag): string {
  const [flag, value] = flags.replace(/[<>]/g, "").split(/ (.*)/);
  return value?.includes("|")
    ? `${code(flag)}<br>${value.split("|").map(code).join(" ")}`
    : code(flags.replace(/[<>]/g, ""));
}

const page = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");
const code = (words: string): string => `\`${words}\``;
/** Help is plain text, so nothing in it may be read as Markdown or as a template. */
const text = (words: string): string =>
  words.replace(/--[a-z][a-z-]*|[*_|<>{}$[\]\\]/g, (found) =>
    found.length > 1 ? code(found) : `&#${found.charCodeAt(0)};`,
  );

function table(head: string[], rows: string[][]): string {
  return rows.length
    ? [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")
    : "";
}
