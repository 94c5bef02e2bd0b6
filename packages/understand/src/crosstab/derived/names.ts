// What derived lines are called. None of these words is evidence: each is somebody's category too.

const words = (list: string): RegExp => new RegExp(`(?<![\\p{L}\\d])(?:${list})(?![\\p{L}\\d])`, "iu");

const TOTAL_WORDS = words(
  "(?:sub|grand)?-?tota(?:l[esit]?|al|ux)|sous-total|(?:zwischen)?summe|sum(?:m?a)?|somme|(?:ins)?gesamt\\p{L}*|zusammen|ensemble|" +
    "razem|ogółem|celkem|yhteensä|összesen|toplam|i alt|итого|всего|σύνολο|合計|合计|总计|總計|小計|小计|総数|計|합계",
);
const ALL =
  /^\(?(?:all|alle|tous|todos|tutti|overall|margin)\)?(?:$|\s*[(:=%])|^all (?!(?:of )?the time|of |day|night|others?\b)\p{Ll}[\p{L} ]*(?:\(.*\))?$/iu;
const BASE =
  /^\(?(?:(?:(?:un)?weighted |effective )?(?:base|basis|sample|n)(?: size)?|(?:number of )?(?:respondents|cases)|befragte|fallzahl|effectifs?)\)?(?:$|\s*[(:=])/i;
const WEIGHTING = words(
  "(?:un)?weighted|effective (?:base|sample|n)|(?:un)?gewichtete?|base (?:brute|non pondérée|pondérée|ponderada|sin ponderar|não ponderada)",
);
/** A total's name that cannot be a brand's or a group's, as "Colgate Total" and "All women" can. */
const EVERYONE = /^\S+(?: (?:sample|respondents|adults|brands|base|population|total))?(?: ?\(.*\)| ?%)?$/i;
const NET =
  /\bNET\b|^[Nn]et(?::| (?:dis|un)?(?:agree|satisf|likely|positive|negative|good|poor|any))|\([Nn]et\)|^(?:[Tt]op|[Bb]ottom)[ -]?(?:\d|two|three)\b|^[TB]\dB$/;
const AVERAGE = words("average|avg|durchschnitt|moyenne|media|média|promedio|gemiddelde?|ø");
const STATISTIC = words(
  "mean|median[ae]?|médiane|mittelwert|std\\.? ?(?:dev|err)\\p{L}*|standard (?:deviation|error)|standardabweichung|écart.type|expected count",
);
const SPREAD = /^s\.?[de]\.?$/i;
/** "Male %", but not a category such as "50% or more" or "1 percent cream". */
const PERCENT = /(?<![\d.]\s?)(?:%|\b(?:per ?cent(?:age)?s?|pct|prozent|pourcentages?|porcentajes?|percentual[ei])\b)/i;
const SHARE = words("share|prop(?:ortion)?|rate|anteil|part|taux|proporci[oó]n|quota");
const PART =
  /^[\s(–-]*(?:of wh(?:ich|om)|o\/w|thereof|incl(?:uding|\.)|davon|darunter|dont(?! know)|de l[oa]s (?:cuales|que)|di cui|d[oa]s quais|waarvan|varav|w tym|в том числе|うち|其中)(?!\p{L})/iu;

export const namesTotal = (label: string): boolean => TOTAL_WORDS.test(label) || ALL.test(label);
export const namesBase = (label: string): boolean => BASE.test(label);
export const namesWeighting = (label: string): boolean => WEIGHTING.test(label);
export const namesNet = (label: string): boolean => NET.test(label);
export const namesSum = (label: string): boolean => namesTotal(label) || namesBase(label) || namesNet(label);
export const namesEveryone = (label: string): boolean =>
  namesTotal(label) && EVERYONE.test(label) && !/^(?!grand)\S+ total/i.test(label);
/** "Average" is an answer on many scales, as "Median" is not. */
export const namesAverage = (label: string): boolean => AVERAGE.test(label);
export const namesStatistic = (label: string): boolean => STATISTIC.test(label);
export const namesFigure = (label: string): boolean =>
  namesAverage(label) || namesStatistic(label) || SPREAD.test(label);
export const namesPercent = (label: string): boolean => PERCENT.test(label);
export const namesPart = (label: string): boolean => PART.test(label);
export const namesShare = (label: string): boolean => namesPercent(label) || SHARE.test(label);
