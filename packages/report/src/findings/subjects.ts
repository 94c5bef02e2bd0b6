// What a question is about, and so how much a client cares. It only ranks findings, and changes no number.
import { onceEach } from "@chimap/table/internal";
import { demographicSign, headingSuggests, tellingWords } from "@chimap/understand";
import type { Question } from "@chimap/viz/internal";
import { isGrid } from "./cite.js";
import { wordingOf, type Headed } from "./readable.js";

function anyWord(...patterns: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})`, "iu");
}

/** The starts of the words that tell what a text is about. */
export function tellingStems(text: string): string[] {
  return [...new Set(tellingWords(text).map((word) => word.slice(0, 5)))];
}

/** Where people stand in life, which goes with their age and their job as a matter of course. */
export const BACKGROUND = anyWord(
  "^(?:experience|role)$|^are you an? \\S+(?: \\S+)?\\?$|^I am an? \\S+ with…$|employment status|occupation|what year of|how many (?:years|children)|where do you live|in your city|where do you work|how long have you|how long has your|when did you (?:start|begin)|level of experience|how many employees|best describes you\\b|years of|year of study|class year|are you (?:an?|currently) (?:\\S+ ){0,2}(?:student|employ|work)|have (?:any )?children|school/|department|your (?:current )?(?:main )?(?:major|role|job|field)|work in\\?|that describes? you|(?:what|which) grade|where are you from",
  "(?:degrees?|training|qualifications?) (?:have|do) you|(?:size|type|kind) of your|(?:describes?|classify) your (?:\\S+ )?(?:organi[sz]ation|institution|company|employer)|(?:sector|industr|domain|field)\\S* (?:do|did|have) you",
  "^what is your (?!favou?rite|main|preferred|opinion|view|overall)(?:\\S+ )?\\S+\\?$|(?:type|kind) of school|tipo de (?:colegio|escuela|escola)",
  "hours .*do you (?:\\S+ )?work|(?:child|people|persons|adults).* (?:in your|at) (?:household|home)|your (?:gender|sex)\\W*$|origin or descent",
  "^lieu de|(?:site|service|composante) travaillez|depuis combien|combien d.années|ancienneté|année d.études|avez.vous des enfants|votre (?:statut|profession|situation)|(?:enfants?|personnes) .*votre (?:foyer|ménage)|quel secteur",
  "beschäftigungs|wie viele jahre|seit wann|semester|studiengang|haben sie kinder|(?:kind|personen|menschen).* in ihrem haushalt|welcher branche|stunden arbeiten sie|ihr geschlecht",
  "año de estudio|generación pertenece|trabaja\\S* .*desde|ocupación|trabajas\\?|cu[aá]ntos años|antigüedad|(?:cantidad|número) de empleados|cu[aá]nto tiempo lleva|hace cu[aá]nto|cu[aá]ndo (?:comenz|empez)|tiene t[ií]tulo|tienes? hijos|relación laboral|el trabajo que|lugar de (?:origen|residencia)|qué año (?:llevas|cursas?)|llevas cursad|(?:niños|menores|personas) .*[st]u hogar|qué sector",
  "quantos anos|tempo de experiência|há quanto tempo|tem filhos|filhos você tem|idade dos seus|sua situação|seu (?:atual )?cargo|qual dos perfis|onde você estuda|município|sua origem|qual instituição você|(?:crianças|pessoas) .*sua (?:casa|residência)|qual setor",
);
export const STATUS = anyWord(
  "children|married|retired|employed|undergraduate|enfants?|retraité|verheiratet|kinder|casad[oa]|jubilad|hijos|filhos",
);

/** A stage of school or of life, which comes with age. */
export const STAGE = anyWord(
  "(?:years?|months? ago|grade|semest|freshman|sophomore|senior|student|high school|bachelor|master|année|ans$|classe|collège|lycée|licence|étudiant|jahr|klasse|schüler|a[ñn]os?(?!\\p{L})|curso|série|período|estud[ia]+nt)",
);

/** What a survey is usually run to learn. */
const VERDICT = anyWord(
  "(?:dis|in)?satisf|recommend(?!ed)|overall|rate your level|would you consider(?! yourself)|how happy|do you trust|(?:will|would) you (?:continue|return|come back|.* again)|impact|affected|would you vote|^(?:outcome|result|risk|class|target)$",
  "recommand(?!é)|faites-vous confiance|reviendr|voteriez|globalement|dans l.ensemble",
  "zufrieden|vertrauen sie|wiederkommen|\\p{L}*empfehl|insgesamt",
  "recom[ie]+nd|confía en|você confia|volvería|voltaria|calificarí|votaría|avalia|afectad|afetad|cómo cambi",
);

/** What people earn. A rent or a budget is money too, and says less of who they are. */
export const PAY = anyWord(
  "income|earn|sal[aá]i?r|wage|r[eé]mun[eé]ra|revenus?(?!\\p{L})|gagne|\\p{L}*(?:einkommen|gehalt)|verdien|ingreso|sueldo|rend[ai]|ganha",
);
export const PRICE = anyWord(
  "pay(?:er)?(?!\\p{L})|how much (?:money|do you (?:\\S+ )?spend)|price|prix|dépens|preis|(?:be)?zahlen|pagar|gast[ao]|precio|preço",
);

export function isPayInBands({ title, rating, items }: Question): boolean {
  return !rating && items.length === 1 && items[0].steps > 2 && PAY.test(title);
}

/** What a client can act on. */
const TO_ACT_ON = anyWord(
  "(?:should|could|would) .*improve|most important|willing to pay|would you pay|compensation",
  "améliorer|plus importante?s?|prêt\\S* à payer",
  "verbessern|wichtigste|bereit.* zu zahlen",
  "mejorar|melhorar|m(?:ás|ais) importante|disp\\p{L}+st\\S+ a pagar",
);

/** A question that leans on the one before makes no sense at the head of a report. */
export const FOLLOW_UP = anyWord(
  "^if (?:yes|so|not?|(?:your |the )?answer|you (?:answered|selected|chose|said|did|do|are not))\\b|(?:previous|above) question|question above|(?:previous|last) answer",
  "^si (?:oui|non|vous avez répondu)|question précédente",
  "^(?:wenn|falls) ja|vorherigen frage",
  "^en caso afirmativo|^si (?:no|has|hiciste|tuvo|la respuesta) |^se (?:sim|não)|pergunta (?:anterior|acima)|pregunta anterior|anterior respuesta|re?s\\S+sta anterior",
);

/** "These changes" are an earlier question's. "Which of these" are its own answers. */
const THOSE =
  /(?<!\p{L}|(?:of|de|parmi|entre|among) )(?:these|ces|es[ts]?[oa]s|es[ts]es) (?!days|derni|[uú]ltim)\p{L}/iu;
/** In a question that only some were sent to, so is "this change". */
const THAT = anyWord("(?:this|cette|diese[mnrs]?|es[ts]?[ae]) (?!year|month|week|année|jahr|año|ano)\\p{L}");

function leansOnAnother(question: Question): boolean {
  const wording = wordingOf(question);
  if (FOLLOW_UP.test(wording)) return true;
  // A grid points to its own items, and a sentence may point to the one before it.
  if (isGrid(question) || question.type === "ranking" || isVerdict(question) || /[.:] /.test(wording)) return false;
  const isOfOne = question.items.length === 1;
  return question.gate ? THOSE.test(wording) || (isOfOne && THAT.test(wording)) : isOfOne && THOSE.test(wording);
}

const OPINION = anyWord(
  "do you (?:think|believe|feel|agree|support|favou?r|approve|expect|find)|you prefer|enough|should|in your (?:opinion|view)",
  "(?:pensez|croyez|estimez|trouvez).vous|selon vous|(?:glauben|denken|finden|meinen) sie|sollten? ",
  "crees? (?:usted )?que|consideras? que|piensas? que|você (?:acha|acredita)",
);

/** Whether it asks for a view, rather than for a fact. */
export function asksOpinion({ title }: Question): boolean {
  return OPINION.test(title);
}

/** The running of the survey itself: consent, prizes, checks of attention, and keeping in touch. */
function namesHousekeeping(title: string): boolean {
  const hints = ["housekeeping", "versions"] as const;
  return (
    hints.some((hint) => headingSuggests({ name: title }, hint)) || /^consent|is (?:this|that) correct\?$/i.test(title)
  );
}

/** The arm of an experiment, or the language that a form was filled in, is no view. */
const VERSION = /^(?:condition|treatment|arm)$|^(?:preferred |(?:choose|select) (?:your |a )?)?language\b/i;

function isHousekeeping({ title, wording = title, type, items }: Headed): boolean {
  // Consent is often told in the paragraph before "Do you wish to go on?".
  return (
    namesHousekeeping(items[0].answers.length > 2 ? title : wording) && type !== "multi-select" && items.length === 1
  );
}

/** The questions that only open or close the form: consent at its start, or a prize draw at its end. */
export function formalitiesAmong(questions: readonly Question[]): Question[] {
  const asked = questions.filter(({ demographic }) => !demographic);
  const isSubstance = (question: Question): boolean => !isHousekeeping(question) || question.rating;
  const first = asked.findIndex(isSubstance);
  return first < 0 ? [] : [...asked.slice(0, first), ...asked.slice(asked.findLastIndex(isSubstance) + 1)];
}

export const BUTTON = /^(?:continu(?:e|er|ar)|next|suivant|weiter|siguiente|próximo)$/i;

/** Whether it is a page's button, which a form asks as a question so as to send people on their way. */
export function isSignpost({ items }: Question): boolean {
  return items.length === 1 && items[0].answers.length <= 2 && items[0].answers.some(({ label }) => BUTTON.test(label));
}

/** Whether it says who answered rather than what they think or do, though it is no demographic. */
export const isBackground = onceEach((question: Question): boolean => {
  const { title, type, items } = question;
  if ((type !== "multi-select" && items.length > 1) || isVerdict(question) || isPayInBands(question)) return false;
  const options = type === "multi-select" ? items.map(({ name }) => name) : items[0].answers.map(({ label }) => label);
  if (BACKGROUND.test(title) || options.filter((option) => STATUS.test(option)).length > options.length / 2)
    return true;
  // "Region of your employer" is a line of a form, where "Which region would you move to?" is a question.
  return /^[^?\s]+(?: [^?\s]+){1,5}$/.test(title) && demographicSign({ name: title, labels: options }) === "named";
});

/** In characters. */
const SHORT_VERDICT = 80;

/** How much a client is likely to care about a question, around 1. */
export const weightOf = onceEach((question: Question): number => {
  if (isHousekeeping(question) || isSignpost(question)) return 0;
  if (VERSION.test(question.title) || namesHousekeeping(question.title)) return 0.01;
  if (isBackground(question) || leansOnAnother(question)) return 0.25;
  // The shorter a verdict's question, the more of the whole it is about.
  if (isVerdict(question)) return question.title.length > SHORT_VERDICT ? 1.2 : 1.5;
  return isPayInBands(question) || TO_ACT_ON.test(question.title) ? 1.5 : 1;
});

export const isVerdict = onceEach(
  ({ title, type }: Question): boolean => VERDICT.test(title) && type !== "multi-select",
);
