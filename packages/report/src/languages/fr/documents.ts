import type { Catalogue } from "../language.js";

export const documents: Catalogue = {
  cite: {
    forItem: "{answers} pour {item}",
    placed: "{item} au rang {place}",
    unticked: "Sans {item}",
    toQuestion: "{answers} à {question}",
    named: "{name} : {label}",
  },
  finding: {
    underQuestion: "{asked, select, true {À la question} other {Pour}} {question}, {statement} ({bases}).",
    alone: "{statement} ({bases}).",
    bases: "{same, select, true {base : {base, number}} other {bases : {base, number} et {otherBase, number}}}",
    said: "{share} {asked, select, true {répondent} other {ont la modalité}} {answers}, contre {otherShare} pour {against}",
    level: "{share} {asked, select, true {répondent} other {ont la modalité}} {answers}, et {otherShare} {against}",
    difference:
      "{share} du groupe {group} {asked, select, true {répondent} other {ont la modalité}} {answers}, contre {otherShare} {twoGroups, select, true {du groupe {otherGroup}} other {des autres}}",
    link: "Parmi ceux qui {asked, select, true {répondent} other {ont la modalité}} {group}, {share} {asked, select, true {répondent} other {ont la modalité}} {answers}, contre {otherShare} des autres",
    contrast:
      "Le premier axe oppose les {share} qui {asked, select, true {répondent} other {ont la modalité}} {answers} aux {otherShare} qui {asked, select, true {répondent} other {ont la modalité}} {otherAnswers}",
    contrastWithin:
      "le premier axe oppose les {share} qui choisissent {answers} aux {otherShare} qui choisissent {otherAnswers}",
    segments:
      "La typologie compte {count} segments ; dans le plus typé, qui réunit {size} de l’échantillon, {share} {asked, select, true {répondent} other {ont la modalité}} {answers}, contre {overall} dans l’ensemble",
    prediction:
      "Les autres réponses {useful, select, true {aident} other {aident peu}} à prédire {answers} : sur de nouveaux cas, le modèle voit juste dans {share} des cas, contre {otherShare} en pariant toujours sur la réponse la plus fréquente",
    nothing:
      "Aucune différence entre groupes, ni aucune liaison entre questions, ne dépasse nettement ce que donnerait le hasard.",
  },
  table: {
    commonest: "{column} arrive en tête, avec {share} du total, contre {otherShare} pour {otherColumn}",
    cell: "{column} représente {share} du profil de {row}, contre {otherShare} pour les autres lignes",
    contrast:
      "Le premier axe, qui résume {share} des écarts, oppose {rows} (davantage {columns}) à {otherRows} (davantage {otherColumns}).",
    unrelated:
      "Les lignes ne diffèrent pas plus que sous l’effet du hasard : il n’y a pas lieu d’interpréter le tableau.",
    untested: "Les effectifs sont trop faibles pour tester le tableau : tout écart peut être dû au hasard.",
  },
  comparison: {
    caption: "Chaque barre est le pourcentage d’un groupe de {by}, dont la base est entre parenthèses.",
    smallLeftOut: "Les groupes à base faible ne sont pas représentés.",
  },
  document: {
    accounting:
      "{file}. {read, number} lignes lues, {analysed, number} {cases, select, true {individus analysés} other {analysées}}.",
    contents: "Sommaire",
    continued: "{title} (suite)",
    differences: "Différences entre groupes",
    unnamed: "Points sans libellé, faute de place : {count, number}.",
    chart: "Voir le graphique",
    rows: "{rows, plural, one {# ligne} other {# lignes}}",
    firstRows: "Voici les {rows, number} premières lignes.",
    firstColumns: "Voici les {columns} premières colonnes.",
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
    allAnswers: "Tous les tris à plat",
    question: "Question",
    item: "Item",
    answer: "Réponse",
    share: "Part",
    base: "Base",
    overall: "Ensemble",
    noLinks: "Aucune liaison entre deux questions distinctes n’est assez nette pour être signalée.",
    profiles: "Profils-lignes",
    profilesCaption: "Chaque barre est une ligne, avec sa base entre parenthèses.",
    rowShares: "Pourcentages en ligne",
    noPattern:
      "Les réponses ne suivent aucune structure nettement plus forte que le hasard : aucune carte n’est tracée.",
    answersMap: "Les réponses données par les mêmes personnes sont proches",
    tableMap: "Chaque ligne se place du côté des colonnes qui la caractérisent",
    mapBase: "La carte montre les {count} modalités qui distinguent le plus les répondants (base : {cases, number}).",
    poles: "Ce qu’opposent les axes",
    left: "À gauche",
    right: "À droite",
    bottom: "En bas",
    top: "En haut",
    noSegments: "L’échantillon ne se répartit pas en types distincts : aucune typologie n’est présentée.",
    segmentCount: "L’échantillon se répartit en {count} segments",
    segmentSizes: "Taille de chaque segment",
    segmentsBase: "Base : {cases, number} personnes ayant répondu à assez de questions.",
    moreOften: "Plus souvent {answers}",
    continuum:
      "Les répondants diffèrent par degrés, non par types : ces {count} segments ne sont qu’un découpage commode",
    segmentsHidden:
      "{count, plural, one {# segment est trop petit pour être décrit} other {# segments sont trop petits pour être décrits}}.",
    segment: "Segment {number}",
    segmentSize: "{share} de l’échantillon (base : {cases, number})",
    standsOut: "Modalités caractéristiques",
    here: "Segment",
    rowGroups: "Les lignes se répartissent en {count} segments aux profils voisins.",
    drivers: "Les questions qui aident le plus à la prédire",
    driversCaption: "Chaque barre est la part de l’incertitude qu’une question lève, au-delà de toutes les autres.",
  },
  method: {
    shares: "Chaque pourcentage porte sur ceux qui ont répondu à la question. Leur nombre en est la base.",
    weighted:
      "Les pourcentages sont pondérés, les bases ne le sont pas. Après redressement, l’échantillon a la précision d’un échantillon non pondéré de {effective, number} personnes.",
    dropOuts:
      "La carte et la typologie excluent {rows, plural, one {# personne qui a} other {# personnes qui ont}} répondu à trop peu de questions.",
    leftOut:
      "{rows, plural, one {# ligne du fichier n’a pas pu servir} other {# lignes du fichier n’ont pas pu servir}} à toutes les analyses.",
    nonAnswers: "Un refus de répondre compte comme une non-réponse.",
    writeIns: "Les réponses saisies en clair sont regroupées, et jamais citées.",
    differences:
      "Chaque groupe a été testé contre tous les autres. Une différence est signalée si elle résiste à un taux de fausses découvertes de {level} sur tout le rapport, atteint 5 points et repose sur une base de 30 de chaque côté.",
    links:
      "Une liaison est signalée si elle est significative au seuil de {level} après correction de Bonferroni pour tous les couples testés.",
    axes: "La carte montre : {axes}.",
    privacy:
      "Pour protéger les répondants, aucun segment, groupe, base ou point nommé de moins de {least} personnes n’est montré.",
    notes: "Notes sur les données",
    moreNotes: "Il y a {count, number} autres notes de ce type.",
    reproduce: "Pour reproduire ce rapport",
    command: "Commande : {command}",
    versions: "Versions : {versions}",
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
