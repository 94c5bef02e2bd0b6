import type { Catalogue } from "../language.js";

export const documents: Catalogue = {
  cite: {
    forItem: "{answers} pour {item}",
    placed: "{item} au rang {place}",
    unticked: "Sans {item}",
    toThis: "{answers} à cette question",
    toQuestion: "{answers} à {question}",
    named: "{name} : {label}",
    orMore: "{band} ou plus",
    run: "{from} à {to}",
    yesOrNo: "{yes, select, true {Oui} other {Non}}",
    meaning: "{score} = {meaning}",
    outOf: "{answers} sur {to}",
    onScale: "{answers} (sur une échelle de {from} à {to})",
  },
  group: {
    women: "les femmes",
    men: "les hommes",
    aged: "les personnes de la tranche d’âge {bands}",
    earning: "les personnes de la tranche de revenu {groups}",
    named: "les personnes {several, select, true {des groupes} other {du groupe}} {groups}",
    between: "les {from}–{to} ans",
    atLeast: "les {age} ans et plus",
    having: "les personnes qui ont {answers} pour {name}",
    beyond: "les {under, select, true {moins} other {plus}} de {age} ans",
    answering: "les personnes qui répondent {answers}",
    rest: "les autres",
    from: "les personnes de la zone {places}",
  },
  finding: {
    underQuestion: "{asked, select, true {À la question} other {Pour}} {question}, {statement} ; {bases}.",
    alone: "{statement} ; {bases}.",
    bases: "{same, select, true {base : {base, number}} other {bases : {base, number} et {otherBase, number}}}",
    leads:
      "{answers} arrive en tête ({share}), {wide, select, true {loin devant} other {devant}} {against} ({otherShare})",
    commonest:
      "les {asked, select, true {réponses} other {modalités}} les plus fréquentes sont {answers} ({share}) et {against} ({otherShare})",
    sides:
      "{share} {asked, select, true {répondent} other {ont la modalité}} {answers}, tandis que {otherShare} {asked, select, true {répondent} other {ont la modalité}} {against}",
    range: "{measure} est la plus forte pour {item} ({share}) et la plus faible pour {otherItem} ({otherShare})",
    ranked: "{item} est le choix le plus souvent classé en premier ({share}), devant {otherItem} ({otherShare})",
    promoters:
      "{share} sont des promoteurs (9 ou 10 sur 10) et {otherShare} des détracteurs (0 à 6), soit un Net Promoter Score de {score}",
    compared:
      "{group} répondent {wide, select, true {bien } other {}}{more, select, true {plus} other {moins}} souvent {answers} que {others} : {share} contre {otherShare}",
    commoner:
      "la modalité {answers} est {wide, select, true {bien } other {}}{more, select, true {plus} other {moins}} fréquente chez {group} que chez {others} : {share} contre {otherShare}",
    contrast:
      "{boxes, select, true {les {share} qui choisissent {answers} y ajoutent plus souvent {along}, et les {otherShare} qui choisissent {otherAnswers}, plus souvent {otherAlong}} other {les {share} qui répondent {answers} répondent plus souvent {along}, tandis que les {otherShare} qui répondent {otherAnswers} penchent pour {otherAlong}}}",
    segments:
      "la typologie compte {count} segments ; dans le plus typé ({size} de l’échantillon), {share} {asked, select, true {répondent} other {ont la modalité}} {answers}, contre {overall} dans l’ensemble",
    ranking:
      "Les autres réponses aident à savoir chez qui {answers} est plus probable : entre deux nouveaux cas, l’un avec cette réponse et l’autre sans, le modèle désigne le bon {share} du temps, contre une fois sur deux au hasard",
    prediction:
      "Les autres réponses {useful, select, true {aident} other {aident peu}} à prédire {answers} : sur de nouveaux cas, le modèle voit juste dans {share} des cas, contre {otherShare} en pariant toujours sur la réponse la plus fréquente",
    nothing:
      "Aucune différence entre groupes, ni aucune liaison entre questions, ne dépasse nettement ce que donnerait le hasard.",
    besides: "{statement} et {share} {answers}",
    besidesOthers: "{statement} et {share} autre chose",
    noLink: "Aucune liaison entre questions ne dépasse nettement ce que donnerait le hasard.",
    tooFew: "L’échantillon est trop petit pour comparer des groupes.",
    even: "les réponses se partagent entre {answers} ({share}) et {against} ({otherShare})",
    only: "{share} répondent {answers}",
    also: "{statement} ; {share} répondent {answers}",
    tiedWith: "{name} et {count} autres",
    ratings: "{count} évaluations comparées",
    yesOrNos: "{count} questions par oui ou non, comparées",
    level:
      "{measure} est à peu près la même partout, {same, select, true {à {share}} other {de {otherShare} à {share}}}",
    crossed: "{name} selon {by}",
    ofRaters: "parmi ceux qui se prononcent, {statement}",
    measure: "la part des réponses {answers}",
    doing: "{share} {does}, tandis que {otherShare} {otherDoes}",
    scored:
      "la note moyenne est de {mean} sur une échelle de {from} à {to} : {share} donnent {answers}, et {otherShare} donnent {against}",
  },
  stance: {
    held: "{stance, select, agree {sont d’accord} disagree {ne sont pas d’accord} satisfied {sont satisfaits} other {sont insatisfaits}}",
    measure:
      "{stance, select, agree {l’adhésion} disagree {la part de désaccord} satisfied {la satisfaction} other {l’insatisfaction}}",
    holders: "les personnes {agree, select, true {d’accord} other {en désaccord}} avec {statement}",
    compared:
      "{stance, select, agree {l’adhésion} disagree {la part de désaccord} satisfied {la satisfaction} other {l’insatisfaction}}{named, select, true { pour {item}} other {}} est {wide, select, true {bien } other {}}{more, select, true {plus forte} other {plus faible}} chez {group} que chez {others} : {share} contre {otherShare}",
  },
  table: {
    commonest: "{column} arrive en tête, avec {share} du total, contre {otherShare} pour {otherColumn}",
    cell: "la part de {column} est plus forte pour {row} que pour le reste : {share} contre {otherShare}",
    contrast:
      "Le premier axe, qui résume {share} des écarts, oppose {rows} (davantage {columns}) à {otherRows} (davantage {otherColumns}).",
    unrelated:
      "Les lignes ne diffèrent pas plus que sous l’effet du hasard : il n’y a pas lieu d’interpréter le tableau.",
    untested: "Les effectifs sont trop faibles pour tester le tableau : tout écart peut être dû au hasard.",
  },
  comparison: {
    caption: "Part de {answers}, selon {by}. Les bases sont entre parenthèses.",
    rest: "Les autres réunis",
    smallLeftOut: "Les groupes à base faible ne sont pas représentés.",
    ofEach: "Part de {answers}, pour chaque question. Les bases sont entre parenthèses.",
  },
  banner: {
    covering: "{name} ne couvre que {share} du total.",
    marks:
      "▲ et ▼ signalent un groupe au-dessus ou au-dessous des autres réunis ; les lettres désignent ceux qu’il dépasse.",
    total: "Total",
    mean: "Moyenne",
    meanScore: "Note moyenne",
    standardError: "Erreur type",
    standardDeviation: "Écart type",
    net: "{count} plus {top, select, true {hauts} other {bas}}",
    first: "Classé en premier",
    meanRank: "Rang moyen parmi ceux qui l’ont classé (1 = premier)",
  },
  document: {
    accounting:
      "{file}. {read, number} lignes lues, {varies, select, true {de {fewest, number} à } other {}}{analysed, number} {cases, select, true {individus analysés} other {analysées}}{varies, select, true { selon les parties} other {}}.",
    sample: "{cases, number} {asked, select, true {répondants} other {individus}}",
    untitled: "Résultats de l’enquête",
    filter: "{negate, select, true {sans} other {uniquement}} ceux qui ont {answers} pour {question}",
    contents: "Sommaire",
    continued: "{title} (suite)",
    differences: "Différences entre groupes",
    unnamed: "Points sans libellé, faute de place : {count, number}.",
    chart: "Voir le graphique",
    rows: "{rows, plural, one {# ligne} other {# lignes}}",
    firstRows: "Voici les {rows, number} premières lignes.",
    firstColumns: "Voici les {columns} premières colonnes.",
    fullest: "au plus {base, number} réponses par question",
    weighted: "résultats pondérés",
    codes: "les questions portent leur nom dans le fichier de données",
    medianAge: "âge médian : {age}",
  },
  chapter: {
    findings: "Principaux résultats",
    answers: "Les réponses, question par question",
    who: "Profil des répondants",
    differences: "Les plus fortes différences entre groupes",
    links: "Les réponses qui vont ensemble",
    table: "Le tableau croisé",
    map: "La carte factorielle",
    segments: "Typologie",
    prediction: "La prédiction",
    tables: "Tableaux",
    methods: "Méthode",
    summary: "Résumé",
    englishSummary: "Résumé statistique (en anglais)",
    moreCharts: "Autres graphiques",
    questionsCut: "Seules les {count} premières questions sur {of, number} sont représentées.",
    askedOf: "Question posée à ceux qui ont répondu {answers}.",
    notAskedOf: "Question non posée à ceux qui ont répondu {answers}.",
    unevenList:
      "Les réponses proposées semblent avoir varié selon {by} : celles qui n’ont pas été proposées à tous sont sous-estimées.",
    allAnswers: "Tous les tris à plat",
    question: "Question",
    item: "Item",
    answer: "Réponse",
    share: "Part",
    base: "Base",
    numbers: "Variables quantitatives",
    median: "Médiane",
    overall: "Ensemble",
    untoldLinks:
      "Certaines réponses sont liées, mais aucune liaison n’est signalée. Sont écartées celles qui sont internes à une grille ou à une liste, celles avec une caractéristique démographique, celles qui vont de soi et celles dont l’écart ou la base est faible.",
    noLinks: "Aucune liaison entre deux questions distinctes n’est assez nette pour être signalée.",
    profiles: "Profils-lignes",
    profilesCaption: "Chaque barre est une ligne, avec sa base entre parenthèses.",
    departures: "Ce que chaque ligne a en plus, ou en moins, que la moyenne",
    rowShares: "Pourcentages en ligne",
    noMap:
      "Aucune carte n’est tracée, car {reason, select, names {ses réponses ne peuvent être nommées de façon assez brève et claire pour être lues} scores {la plupart de ses points seraient de simples notes} few {trop peu de personnes ont répondu pour qu’elle soit fiable} link {elle ne montrerait que la liaison entre deux questions} other {elle montrerait surtout à qui les questions ont été posées, ou le nombre de réponses données}}.",
    noPattern:
      "Aucune structure commune des réponses n’est assez nette pour être montrée, si bien qu’aucune carte n’est tracée.",
    weakMap:
      "Cette carte est à lire avec prudence : {reason, select, chance {sa structure peut être due au hasard} names {ses réponses ne peuvent pas toutes être nommées de façon brève et claire} scores {la plupart de ses points sont de simples notes} few {trop peu de personnes ont répondu pour qu’elle soit fiable} link {elle montre surtout la liaison entre deux questions} other {elle montre surtout à qui les questions ont été posées, ou le nombre de réponses données}}.",
    answersMap: "Les réponses données par les mêmes personnes sont proches",
    tableMap: "Chaque ligne se place du côté des colonnes qui la caractérisent",
    mapBase: "La carte montre les {count} modalités qui distinguent le plus les répondants (base : {cases, number}).",
    itemsOf: "Ses items relèvent de {questions}.",
    words: "Les mots caractéristiques de chaque groupe",
    noWords: "Aucun groupe n’emploie un mot nettement plus que les autres.",
    habitAxis: "De gauche à droite, elle montre surtout le nombre de réponses données, et non lesquelles.",
    levelAxis:
      "Les répondants se distinguent surtout par le niveau général de leurs réponses : ceux qui choisissent le haut de l’échelle, à {right, select, true {droite} other {gauche}}, tendent à le faire d’un item à l’autre.",
    styleAxis:
      "De gauche à droite, elle oppose surtout ceux qui restent au milieu des échelles à ceux qui en utilisent les extrémités.",
    poles: "Ce qu’opposent les axes",
    left: "À gauche",
    right: "À droite",
    bottom: "En bas",
    top: "En haut",
    noSegments: "L’échantillon ne se répartit pas en types distincts : aucune typologie n’est présentée.",
    weakSegments:
      "Ces segments sont à lire avec prudence : {ofOne, select, true {ils reprennent surtout une seule question} other {c’est un découpage possible de l’échantillon, et non des types distincts}}.",
    noRowGroups: "Les lignes ne forment pas de groupes distincts.",
    onlyOneQuestion: "Les segments obtenus ne font que reprendre une question : ils ne sont pas présentés.",
    segmentCount: "L’échantillon se répartit en {count} segments",
    segmentSizes: "Taille de chaque segment",
    segmentsBase: "Base : {cases, number} personnes ayant répondu à assez de questions.",
    moreOften: "Plus souvent : {answers}",
    lessOften: "Moins souvent : {answers}",
    continuum: "L’échantillon se découpe en {count} grands segments, sans frontière nette",
    segmentsHidden:
      "{count, plural, one {# segment est trop petit pour être décrit} other {# segments sont trop petits pour être décrits}}.",
    segment: "Segment {number}",
    segmentSize: "{share} des personnes segmentées (base : {cases, number})",
    here: "Segment",
    rowGroups: "Les lignes se répartissent en {count} segments aux profils voisins.",
    drivers: "Les questions qui aident le plus à la prédire",
    driversCaption: "Chaque barre est la part de l’incertitude qu’une question lève, au-delà de toutes les autres.",
    side: "Côté",
    level: "{high, select, true {Plus élevé} other {Plus faible}}",
    tableSide: "{side} : {rows}, avec davantage de {columns}.",
    oneAxis: "Elle ne se lit que de gauche à droite : les écarts verticaux peuvent tenir au hasard.",
    rareAnswers:
      "Les réponses données par {fewer, select, 2 {une seule personne} other {moins de {fewer} personnes}} {pooled, select, true {sont comprises dans « Autre »} other {ne sont pas représentées}}.",
    wording: "Libellé complet : {text}",
    legend: "L’échelle va de {from} à {to}.",
    repeats:
      "Attention : {share} des questionnaires sont identiques en tout point et peuvent venir d’une seule personne. Ils comptent dans tous les chiffres et gonflent {groups}. Les comparaisons qui en dépendent largement ne sont pas commentées.",
    withoutRefusals: "hors refus",
    goesWithNothing: "Aucune liaison nette n’a été trouvée avec une autre réponse.",
    backwards: "{score} semble être la meilleure note : elle va de pair avec des réponses favorables ailleurs.",
    overAnswered: "La base comprend des personnes non concernées, qui ont répondu malgré tout.",
    severalAnswers: "plusieurs réponses",
    following: "après {question}",
    after: "après la réponse {answers}",
    ratersOnly: "Hors ceux qui ont répondu {answers}.",
    scores: "Notes {level, select, high {plus hautes} low {plus basses} other {moyennes}}",
    inCodes:
      "Le fichier donne les réponses sous forme de numéros, sans leurs libellés. Sur une échelle, 1 peut être le haut comme le bas.",
    byGroup: "Les tris croisés",
    leaning: "Répondent {more, select, true {plus} other {moins}} souvent {answer}",
  },
  method: {
    bases: "Chaque question a reçu de {fewest, number} à {most, number} réponses.",
    notOfSample:
      "{rows, plural, one {# ligne écartée} other {# lignes écartées}} ({tests, select, true {aperçus, tests ou spam} other {sans réponse de quiconque}}).",
    shares: "Chaque pourcentage porte sur ceux qui ont répondu à la question. Leur nombre en est la base.",
    weighted:
      "Les pourcentages sont pondérés, les bases ne le sont pas. Après redressement, l’échantillon a la précision d’un échantillon non pondéré de {effective, number} personnes.",
    dropOuts:
      "{shown, select, map {La carte exclut} segments {La typologie exclut} other {La carte et la typologie excluent}} {rows, plural, one {# personne qui a} other {# personnes qui ont}} répondu à trop peu de questions.",
    leftOut:
      "{rows, plural, one {# ligne du fichier n’a pas pu servir} other {# lignes du fichier n’ont pas pu servir}} à toutes les analyses.",
    nonAnswers:
      "Pour {shown, select, map {la carte} segments {la typologie} other {la carte et la typologie}}, un refus de répondre compte comme une non-réponse.",
    writeIns: "Les réponses rares saisies en clair sont comprises dans « Autre ».",
    differences:
      "Chaque groupe a été testé contre tous les autres. Une différence est signalée si elle résiste à un taux de fausses découvertes de {level} sur tout le rapport, atteint 5 points et repose sur une base de 30 de chaque côté.",
    links:
      "Chaque couple de questions a été soumis au {weighted, select, true {test de Rao-Scott} other {test du khi-deux, ou à celui de Fisher pour les petits effectifs}}. Une liaison est signalée si elle est significative au seuil de {level} après correction de Bonferroni pour tous les couples. Une liaison ne prouve pas une cause.",
    table:
      "Un test du khi-deux au seuil de {level} a établi si les lignes diffèrent. {ticks, select, true {Il tient compte de ce qu’une personne peut cocher plusieurs cases.} other {Si les cases sont des notes, ou si un individu peut figurer dans plusieurs, les résultats ne font que décrire le tableau.}}",
    axes: "La carte montre : {axes}.",
    privacy:
      "Pour protéger les répondants, aucun segment, groupe, base ou point nommé de moins de {least} personnes n’est montré. Le graphique d’une question peut montrer une réponse plus rare.",
    notes: "Notes sur les données",
    moreNotes: "Il y a {count, number} autres notes de ce type.",
    reproduce: "Pour reproduire ce rapport",
    command: "Commande : {command}",
    versions: "Versions : {versions}",
    formalities:
      "Les questions qui ne font qu’ouvrir ou clore le formulaire (consentement, tirage au sort…) ne sont pas présentées.",
    freeText: "Les réponses en texte libre ne sont pas analysées ici.",
    abbreviated:
      "{question} n’est ni représentée ni utilisée pour comparer des groupes, car les réponses saisies mêlent des noms et leurs abréviations, ce qui fausserait les parts.",
    illegible:
      "Questions non représentées, car leurs réponses sont trop dispersées ou leurs items variaient selon les personnes : {count}.",
  },
  page: {
    index: "Index des {count} questions",
    search: "Chercher dans les questions et les réponses",
    noMatch: "Aucune question ne correspond.",
    downloadSvg: "Télécharger en SVG",
    downloadCsv: "Télécharger en CSV",
    downloadHasAll: "Le fichier à télécharger les contient toutes.",
    downloadHasFirst:
      "Le fichier à télécharger contient les {rows, number} premières ; un export .csv ou .xlsx du résultat les contient toutes.",
    keys: "Les flèches du clavier parcourent ses points.",
    zoomKeys: "Plus et moins règlent le zoom ; Maj et une flèche déplacent la vue.",
    across: "Axe horizontal",
    up: "vertical",
    highlight: "Mettre en avant",
    nothing: "rien",
    show: "Afficher",
    allPoints: "tous les points",
    quality: "cos² ≥ {share}",
    contribution: "contribution ≥ {share}",
    zoomIn: "Zoom avant",
    zoomOut: "Zoom arrière",
    fit: "Tout",
    fitWhole: "Voir toute la carte",
  },
};
