import type { Catalogue } from "../language.js";

export const documents: Catalogue = {
  cite: {
    forItem: "{answers} bei {item}",
    placed: "{item} auf Platz {place}",
    unticked: "Ohne {item}",
    toQuestion: "{answers} auf {question}",
    named: "{name}: {label}",
  },
  finding: {
    underQuestion: "{asked, select, true {Zur Frage} other {Bei}} {question}: {statement} ({bases}).",
    alone: "{statement} ({bases}).",
    bases: "Basis: {base, number}{same, select, true {} other { und {otherBase, number}}}",
    said: "{share} {asked, select, true {antworten} other {haben}} {answers}, gegenüber {otherShare} für {against}",
    level: "{share} {asked, select, true {antworten} other {haben}} {answers} und {otherShare} {against}",
    difference:
      "{share} der Gruppe {group} {asked, select, true {antworten} other {haben}} {answers}, gegenüber {otherShare} der {twoGroups, select, true {Gruppe {otherGroup}} other {Übrigen}}",
    link: "Von denen, die {group} {asked, select, true {antworten, antworten} other {haben, haben}} {share} {answers}, gegenüber {otherShare} der Übrigen",
    contrast:
      "An einem Ende des Hauptgegensatzes stehen die {share}, die {answers} {asked, select, true {antworten} other {haben}}, am anderen die {otherShare}, die {otherAnswers} {asked, select, true {antworten} other {haben}}",
    contrastWithin:
      "Der Hauptgegensatz besteht zwischen den {share}, die {answers} wählen, und den {otherShare}, die {otherAnswers} wählen",
    segments:
      "Es gibt {count} Segmente; im markantesten, das {size} der Stichprobe umfasst, {asked, select, true {antworten} other {haben}} {share} {answers}, gegenüber {overall} insgesamt",
    prediction:
      "Die übrigen Antworten helfen{useful, select, true {} other { kaum}}, {answers} vorherzusagen: Bei neuen Fällen liegt das Modell zu {share} richtig, gegenüber {otherShare}, wenn man stets die häufigere Antwort rät",
    nothing:
      "Kein Unterschied zwischen Gruppen und kein Zusammenhang zwischen Fragen geht klar über den Zufall hinaus.",
  },
  table: {
    commonest: "{column} ist am häufigsten, mit {share} der Gesamtzahl, gegenüber {otherShare} für {otherColumn}",
    cell: "{column} macht {share} von {row} aus, gegenüber {otherShare} bei den Übrigen",
    contrast:
      "Der Hauptgegensatz, {share} aller Unterschiede, stellt {rows} (mehr {columns}) gegen {otherRows} (mehr {otherColumns}).",
    unrelated:
      "Die Zeilen unterscheiden sich nicht stärker als durch Zufall; in die Tabelle sollte kein Muster hineingelesen werden.",
    untested: "Die Tabelle hat zu wenige Fälle für einen Test; jedes Muster kann Zufall sein.",
  },
  comparison: {
    caption: "Jeder Balken ist der Anteil in einer Gruppe von {by}; ihre Basis steht in Klammern.",
    smallLeftOut: "Gruppen mit kleiner Basis sind nicht gezeichnet.",
  },
  document: {
    accounting:
      "{file}. {read, number} Zeilen gelesen, {varies, select, true {je nach Teil {fewest, number} bis } other {}}{analysed, number} {cases, select, true {Fälle } other {}}ausgewertet.",
    contents: "Inhalt",
    continued: "{title} (Fortsetzung)",
    differences: "Abweichende Gruppen",
    unnamed: "Punkte ohne Platz für einen Namen: {count, number}.",
    chart: "Zum Diagramm",
    rows: "{rows, plural, one {# Zeile} other {# Zeilen}}",
    firstRows: "Dies sind die ersten {rows, number} Zeilen.",
    firstColumns: "Dies sind die ersten {columns} Spalten.",
  },
  chapter: {
    findings: "Wichtigste Ergebnisse",
    answers: "Die Antworten, Frage für Frage",
    who: "Wer geantwortet hat",
    differences: "Wo sich Gruppen am stärksten unterscheiden",
    links: "Welche Antworten zusammengehören",
    table: "Die Tabelle",
    map: "Die Karte",
    segments: "Segmente",
    prediction: "Die Vorhersage",
    tables: "Tabellen",
    methods: "Methoden",
    summary: "Zusammenfassung",
    englishSummary: "Statistische Zusammenfassung (auf Englisch)",
    moreCharts: "Weitere Diagramme",
    questionsCut: "Gezeichnet sind die ersten {count} von {of, number} Fragen.",
    askedOf: "Gefragt wurde, wer {answers} geantwortet hat.",
    notAskedOf: "Nicht gefragt wurde, wer {answers} geantwortet hat.",
    allAnswers: "Alle Antworten",
    question: "Frage",
    item: "Item",
    answer: "Antwort",
    share: "Anteil",
    base: "Basis",
    overall: "Insgesamt",
    noLinks: "Keine zwei verschiedenen Fragen hängen deutlich genug zusammen, um berichtet zu werden.",
    profiles: "Wie sich jede Zeile aufteilt",
    profilesCaption: "Jeder Balken ist eine Zeile, mit ihrer Basis in Klammern.",
    rowShares: "Die Anteile jeder Zeile",
    noPattern:
      "Die Antworten folgen keinem Muster, das klar stärker ist als der Zufall; daher wird keine Karte gezeichnet.",
    answersMap: "Antworten derselben Personen liegen nahe beieinander",
    tableMap: "Zeilen liegen in Richtung der Spalten, von denen sie am meisten haben",
    mapBase:
      "Die Karte zeigt die {count} Antworten und Gruppen, die die Befragten am stärksten trennen (Basis: {cases, number}).",
    poles: "Was an jeder Seite der Karte liegt",
    left: "Links",
    right: "Rechts",
    bottom: "Unten",
    top: "Oben",
    noSegments: "Die Stichprobe zerfällt nicht in klare Typen; daher werden keine Segmente berichtet.",
    segmentCount: "Die Stichprobe zerfällt in {count} Segmente",
    segmentSizes: "Die Größe jedes Segments",
    segmentsBase: "Basis: {cases, number}, die genug Fragen beantwortet haben.",
    moreOften: "Häufiger {answers}",
    continuum: "Diese {count} Segmente sind eine praktische Einteilung der Stichprobe, keine klaren Typen",
    segmentsHidden: "Zu klein für eine Beschreibung: {count, plural, one {# Segment} other {# Segmente}}.",
    segment: "Segment {number}",
    segmentSize: "{share} der Stichprobe (Basis: {cases, number})",
    standsOut: "Was auffällt",
    here: "Segment",
    rowGroups: "Die Zeilen bilden {count} Segmente mit ähnlichen Profilen.",
    drivers: "Die Fragen, die bei der Vorhersage am meisten helfen",
    driversCaption: "Jeder Balken ist der Anteil der Unsicherheit, den eine Frage über alle anderen hinaus beseitigt.",
  },
  method: {
    shares:
      "Jeder Prozentwert bezieht sich auf diejenigen, die die Frage beantwortet haben. Ihre Zahl ist seine Basis.",
    weighted:
      "Die Prozentwerte sind gewichtet, die Basen nicht. Mit den Gewichten ist die Stichprobe so genau wie eine ungewichtete von {effective, number}.",
    dropOuts:
      "Karte und Segmente lassen {rows, plural, one {# Person aus, die zu wenige Fragen beantwortet hat} other {# Personen aus, die zu wenige Fragen beantwortet haben}}.",
    leftOut:
      "{rows, plural, one {# Zeile der Datei ließ} other {# Zeilen der Datei ließen}} sich nicht in jedem Teil der Auswertung verwenden.",
    nonAnswers: "Für Karte und Segmente zählt eine Verweigerung als fehlende Antwort.",
    writeIns: "Seltene, selbst eingetippte Antworten sind unter „Sonstiges“ zusammengefasst.",
    differences:
      "Jede Gruppe wurde gegen alle übrigen getestet. Ein Unterschied wird berichtet, wenn er bei einer Falscherkennungsrate von {level} über den ganzen Bericht besteht, mindestens 5 Punkte beträgt und auf beiden Seiten eine Basis von 30 hat.",
    links:
      "Jedes Fragenpaar wurde mit {weighted, select, true {dem Rao-Scott-Test} other {dem Chi-Quadrat-Test oder, bei kleinen Zahlen, Fishers Test}} geprüft. Ein Zusammenhang wird berichtet, wenn er nach Bonferroni-Korrektur für alle Paare auf dem Niveau {level} signifikant ist. Ein Zusammenhang belegt keine Ursache.",
    axes: "Die Karte zeigt {axes}.",
    privacy:
      "Zum Schutz der Befragten werden keine Segmente, Gruppen, Basen oder benannten Punkte mit weniger als {least} Personen gezeigt.",
    notes: "Hinweise zu den Daten",
    moreNotes: "Es gibt {count, number} weitere Hinweise dieser Art.",
    reproduce: "So lässt sich dieser Bericht wiederholen",
    command: "Befehl: {command}",
    versions: "Versionen: {versions}",
  },
  page: {
    index: "Verzeichnis der {count} Fragen",
    search: "Fragen und Antworten durchsuchen",
    noMatch: "Keine Frage passt.",
    downloadSvg: "SVG herunterladen",
    downloadCsv: "CSV herunterladen",
    downloadHasAll: "Der Download enthält alle.",
    downloadHasFirst:
      "Der Download enthält die ersten {rows, number}; eine .csv- oder .xlsx-Datei des Ergebnisses enthält alle.",
    keys: "Die Pfeiltasten gehen die Punkte durch.",
    zoomKeys: "Plus und Minus zoomen, Umschalt mit einer Pfeiltaste verschiebt.",
    across: "Achse waagerecht",
    up: "senkrecht",
    highlight: "Hervorheben",
    nothing: "nichts",
    show: "Zeigen",
    allPoints: "alle Punkte",
    quality: "cos² ≥ {share}",
    contribution: "Beitrag ≥ {share}",
    zoomIn: "Vergrößern",
    zoomOut: "Verkleinern",
    fit: "Alles",
    fitWhole: "Die ganze Karte zeigen",
  },
};
