import type { Catalogue } from "../language.js";

export const mixed: Catalogue = {
  mixed: {
    title: "Karte der numerischen Variablen und der Kategorien",
    numbersTitle: "Karte der numerischen Variablen",
    numbers: "Numerische Variablen",
    arrows:
      "Ein Pfeil zeigt dorthin, wo seine Variable höher ist, und endet dort, wo Personen eine Standardabweichung über dem Mittelwert meist liegen.",
    grey: "Die Variable eines grauen Pfeils hat die Achsen nicht geprägt.",
  },
  groups: {
    title: "Wie stark jede Gruppe die Achsen prägt",
    caption:
      "Liegt eine Gruppe auf einer Achse bei 1, ist diese Achse ihr eigener stärkster Gegensatz. Eine Gruppe nahe 0 hat mit ihr nichts zu tun.",
    axis: "Trägheit der Gruppe auf Achse {axis}",
  },
  partials: {
    title: "Wo jede Gruppe die wichtigsten Antworten verortet",
    caption:
      "Ein schwarzer Punkt ist eine Antwort auf der Gesamtkarte, ein farbiger ihr Ort nach einer Gruppe allein. Kurze Linien bedeuten, dass die Gruppen übereinstimmen.",
    whole: "Alle Gruppen",
    cut: "Gezeichnet sind nur die {count} von {of} Gruppen, die diese Achsen am stärksten prägen.",
  },
  drivers: {
    title: "Die Fragen, die „{target}“ vorhersagen",
    caption:
      "Jeder Punkt ist der Anteil der Unsicherheit, den das Modell ohne diese Frage bei ungesehenen Fällen nicht mehr erklärt. Die Linien sind 95-%-Intervalle; das eines hohlen Punktes enthält null. Fragen, die dasselbe sagen, erhalten jeweils wenig.",
    cut: "Dies sind die ersten {count} von {of} Fragen.",
    axis: "Verlust an Vorhersagekraft ohne die Frage",
    tip: "{question}: {skill} ({low} bis {high})",
  },
  numberFindings: {
    median: "der Median liegt bei {median}",
    middleBand: "der Median liegt bei {band}: {share} nennen weniger, {otherShare} mehr",
    medians: "{group} kommen im Median auf {median}, {others} auf {otherMedian}",
    method:
      "Verglichen werden der höchste und der niedrigste Median unter Gruppen ab 30 Personen. Eine der beiden Gruppen weicht im Mittelwert oder über die Quartile signifikant von den übrigen ab.",
    together: "Das stärkste Muster: {count} der Zahlenwerte hängen eng zusammen, vor allem {first} und {second}.",
  },
};
