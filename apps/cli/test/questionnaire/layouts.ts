import { PEOPLE } from "./survey.js";

/** A column is its header cells, and each person's cell. */
const column = (head, cell) => ({ head: [head].flat(), cell });
const time = ({ row }) => new Date(Date.UTC(2024, 2, 1) + row * 4_321_000).toISOString().slice(0, 19).replace("T", " ");
const serial = ({ row }) => row + 1;
const uuid = ({ row }) => `${(0x9e3779b1 * (row + 7)).toString(16)}-4c1d-8a2e`;
const blank = () => "";
const slug = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace("ß", "ss").toLowerCase().replace(/\W/g, "_");

const answer =
  (q, show = (option) => q.options[option]) =>
  (person) =>
    person[q.name] === undefined ? "" : show(person[q.name]);
const typedOrChosen = (q) => (person) => (q.hasOther && person.writeIn) || answer(q)(person);
const joined =
  (q, by, show = (option) => q.options[option]) =>
  (person) =>
    person[q.name].map(show).join(by);
const writeIn = (q, head) => (q.hasOther ? [column(head, (person) => person.writeIn ?? "")] : []);
const items = (q, head, show = (option) => q.options[option]) =>
  q.items.map((item, i) => column(head(item, i), (person) => show(person[q.name][i])));
const boxes = (q, head, tick, untick = "") =>
  q.options.map((option, i) =>
    column(head(option, i), (person) => (person[q.name].includes(i) ? (tick ?? option) : untick)),
  );
const ranks = (q, head) =>
  q.options.map((option, i) => column(head(option, i), (person) => person[q.name].indexOf(i) + 1));
const places = (q, head, show = (option) => q.options[option]) =>
  q.options.map((_, i) => column(head(i + 1), (person) => show(person[q.name][i])));
const own = (names, cells) => names.split("|").map((name, i) => column(name, cells[i]));

function qualtrics(numeric) {
  return () => {
    const head = (name, text) => [name, text, `{"ImportId":"${name}"}`];
    const show = (q) => (option) => (numeric ? option + 1 : q.options[option]);
    const part = (q) => (item, i) => head(`${q.code}_${i + 1}`, `${q.text} - ${item}`);
    const statuses = numeric ? [0, 1] : ["IP Address", "Survey Preview"];
    return {
      previews: true,
      before: [
        column(head("StartDate", "Start Date"), time),
        column(head("Status", "Response Type"), ({ preview }) => statuses[preview ? 1 : 0]),
        column(head("Duration (in seconds)", "Duration (in seconds)"), ({ row }) => 60 + ((row * 37) % 400)),
        column(head("ResponseId", "Response ID"), ({ row }) => `R_${String(row).padStart(15, "x")}`),
        column(head("DistributionChannel", "Distribution Channel"), ({ row }) => (row % 3 ? "anonymous" : "email")),
      ],
      single: (q) => [
        column(head(q.code, q.hasOther ? `${q.text} - Selected Choice` : `<b>${q.text}</b>`), answer(q, show(q))),
        ...writeIn(q, head(`${q.code}_4_TEXT`, `${q.text} - ${q.options[3]} - Text`)),
      ],
      grid: (q) => items(q, part(q), show(q)),
      multi: (q) => [column(head(q.code, q.text), joined(q, ",", show(q)))],
      ranking: (q) => ranks(q, part(q)),
      after: [
        column(head("Q20_Click Count", "Timing - Click Count"), ({ row }) => row % 4),
        column(head("FL_2_DO", "FL_2 - Block Randomizer - Display Order"), ({ row }) => (row % 2 ? "A|B" : "B|A")),
      ],
    };
  };
}

function surveyMonkey({ specify }) {
  const part = (q) => (item, i) => [i ? "" : q.text, item];
  return {
    before: own("Respondent ID|Collector ID|Start Date", [
      ({ row }) => 11_400_000_000 + row * 977,
      ({ row }) => 2500 + (row % 2),
      time,
    ]),
    single: (q) => [
      column([q.text, "Response"], (person) => (q.hasOther && person.writeIn ? specify : answer(q)(person))),
      ...writeIn(q, ["", specify]),
    ],
    grid: (q) => items(q, part(q)),
    multi: (q) => boxes(q, part(q)),
    ranking: (q) => ranks(q, part(q)),
  };
}

function limeSurvey({ own: { lime }, language, yes, no }) {
  const part = (q) => (item) => `${q.text} [${item}]`;
  return {
    before: own(lime, [serial, time, () => 3, () => language, ({ row }) => (row * 7_919_113) % 1e9]),
    single: (q) => [column(q.text, answer(q)), ...writeIn(q, part(q)(q.options[3]))],
    grid: (q) => items(q, part(q)),
    multi: (q) => boxes(q, part(q), yes, no),
    ranking: (q) => places(q, (place) => part(q)(`${language === "en" ? "Rank" : "Rang"} ${place}`)),
  };
}

function googleForms({ own: { google } }) {
  return {
    before: own(google, [time]),
    single: (q) => [column(q.text, typedOrChosen(q))],
    grid: (q) => items(q, (item) => `${q.text} [${item}]`),
    multi: (q) => [column(q.text, joined(q, ", "))],
  };
}

function microsoftForms({ own: { microsoft } }) {
  const list = (q) => [
    column(
      q.text,
      joined(q, "", (option) => `${q.options[option]};`),
    ),
  ];
  return {
    before: own(microsoft, [serial, time, time, () => "anonymous", blank]),
    single: (q) => [column(q.text, typedOrChosen(q))],
    grid: (q) => items(q, (item) => item),
    multi: list,
    ranking: list,
  };
}

function kobo({ specify }) {
  return {
    before: own("start|end", [time, time]),
    single: (q) => [column(q.text, answer(q)), ...writeIn(q, specify)],
    grid: (q) => [column(q.text, blank), ...items(q, (item) => item)],
    multi: (q) => [column(q.text, joined(q, " ")), ...boxes(q, (option) => `${q.text}/${option}`, 1, 0)],
    after: own("_id|_uuid|_submission_time|_status|_index", [
      ({ row }) => 5_100_000 + row * 13,
      uuid,
      time,
      () => "submitted_via_web",
      serial,
    ]),
  };
}

function odk() {
  const show = (q) => (option) => slug(q.options[option]);
  const key = (person) => `uuid:${uuid(person)}`;
  return {
    before: own("SubmissionDate", [time]),
    single: (q) => [column(q.name, answer(q, show(q))), ...writeIn(q, `${q.name}_other`)],
    grid: (q) => items(q, (item) => `${q.name}-${slug(item)}`, show(q)),
    multi: (q) => [column(q.name, joined(q, " ", show(q)))],
    ranking: (q) => [column(q.name, joined(q, " ", show(q)))],
    after: own("meta-instanceID|KEY|SubmitterID|SubmitterName|Edits", [
      key,
      key,
      ({ row }) => 5 + (row % 3),
      ({ row }) => `Tablet ${row % 3}`,
      () => 0,
    ]),
  };
}

function redcapRaw() {
  const code = (option) => option + 1;
  return {
    before: own("record_id|redcap_survey_identifier|journeys_timestamp", [serial, blank, time]),
    single: (q) => [column(q.name, answer(q, code)), ...writeIn(q, `${q.name}_other`)],
    grid: (q) => items(q, (_, i) => `${q.name}_${i + 1}`, code),
    multi: (q) => boxes(q, (_, i) => `${q.name}___${i + 1}`, 1, 0),
    after: own("journeys_complete", [() => 2]),
  };
}

function redcapLabels({ specify }) {
  return {
    before: own("Record ID|Survey Identifier|Survey Timestamp", [serial, blank, time]),
    single: (q) => [column(q.text, answer(q)), ...writeIn(q, specify)],
    grid: (q) => items(q, (item) => item),
    multi: (q) => boxes(q, (option) => `${q.text} (choice=${option})`, "Checked", "Unchecked"),
    after: own("Complete?", [() => "Complete"]),
  };
}

function typeform() {
  return {
    before: own("#", [uuid]),
    single: (q) => [
      column(`*${q.text}*`, (person) => (q.hasOther && person.writeIn ? "" : answer(q)(person))),
      ...writeIn(q, "Other"),
    ],
    grid: (q) => items(q, (item) => item),
    multi: (q) => boxes(q, (option) => option),
    ranking: (q) => [column(q.text, joined(q, ","))],
    after: own("Start Date (UTC)|Submit Date (UTC)|Network ID", [time, time, uuid]),
  };
}

export const LAYOUTS = {
  "Qualtrics, as text": qualtrics(false),
  "Qualtrics, as numbers": qualtrics(true),
  SurveyMonkey: surveyMonkey,
  LimeSurvey: limeSurvey,
  "Google Forms": googleForms,
  "Microsoft Forms": microsoftForms,
  KoboToolbox: kobo,
  ODK: odk,
  "REDCap, raw": redcapRaw,
  "REDCap, as labels": redcapLabels,
  Typeform: typeform,
};

/** The CSV that a tool exports for the survey. */
export function exportOf(tool, survey) {
  const layout = LAYOUTS[tool](survey);
  const columns = [...layout.before, ...survey.questions.flatMap((q) => layout[q.type](q)), ...(layout.after ?? [])];
  const previews = layout.previews
    ? PEOPLE.slice(0, 4).map((person, i) => ({ ...person, row: 900 + i, preview: true }))
    : [];
  const headerRows = Math.max(...columns.map(({ head }) => head.length));
  const rows = [
    ...Array.from({ length: headerRows }, (_, line) => columns.map(({ head }) => head[line] ?? "")),
    ...[...previews, ...PEOPLE].map((person) => columns.map(({ cell }) => cell(person))),
  ];
  return rows.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join()).join("\n") + "\n";
}
