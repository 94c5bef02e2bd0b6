/** One made-up questionnaire in five languages. A question's text comes first, and then its options, between bars. */
export const WORDING = {
  en: {
    travel: "How do you usually get to work?|Bus|Tram|On foot|Other",
    overall: "How satisfied are you with the journey?|Very dissatisfied|Dissatisfied|Neutral|Satisfied|Very satisfied",
    views: "How far do you agree?|Strongly disagree|Disagree|Agree|Strongly agree",
    items: "The streets are clean|The stops are close|The fares are fair",
    reasons: "What do you do on the way?|Read|Music, or the radio|Sleep|Talk",
    cycles: "Do you own a bicycle?|No|Yes",
    rides: "How often do you ride it?|Never|Once a month|Once a week|Every day",
    wishes: "Put these plans in order|Benches|Trees|Lights",
    gender: "What is your gender?|Female|Male",
    age: "How old are you?|Under 30|30-59|60 or older",
    specify: "Other (please specify)",
  },
  fr: {
    travel: "Comment allez-vous au travail ?|Bus|Tramway|À pied|Autre",
    overall:
      "Êtes-vous satisfait(e) du trajet ?|Pas du tout satisfait(e)|Peu satisfait(e)|Neutre|Satisfait(e)|Très satisfait(e)",
    views: "Êtes-vous d'accord ?|Pas du tout d'accord|Plutôt pas d'accord|Plutôt d'accord|Tout à fait d'accord",
    items: "Les rues sont propres|Les arrêts sont proches|Les tarifs sont justes",
    reasons: "Que faites-vous en route ?|Lire|Musique, ou radio|Dormir|Parler",
    cycles: "Avez-vous un vélo ?|Non|Oui",
    rides: "À quelle fréquence l'utilisez-vous ?|Jamais|Une fois par mois|Une fois par semaine|Tous les jours",
    wishes: "Classez ces projets|Bancs|Arbres|Lampes",
    gender: "Quel est votre genre ?|Femme|Homme",
    age: "Quel âge avez-vous ?|Moins de 30 ans|30 à 59 ans|60 ans et plus",
    specify: "Autre (veuillez préciser)",
  },
  de: {
    travel: "Wie kommen Sie zur Arbeit?|Bus|Straßenbahn|Zu Fuß|Sonstiges",
    overall: "Wie zufrieden sind Sie mit dem Weg?|Sehr unzufrieden|Unzufrieden|Teils/teils|Zufrieden|Sehr zufrieden",
    views: "Wie sehr stimmen Sie zu?|Stimme gar nicht zu|Stimme eher nicht zu|Stimme eher zu|Stimme voll zu",
    items: "Die Straßen sind sauber|Die Haltestellen sind nah|Die Preise sind fair",
    reasons: "Was tun Sie unterwegs?|Lesen|Musik, oder Radio|Schlafen|Reden",
    cycles: "Haben Sie ein Fahrrad?|Nein|Ja",
    rides: "Wie oft fahren Sie damit?|Nie|Einmal im Monat|Einmal pro Woche|Täglich",
    wishes: "Ordnen Sie diese Pläne|Bänke|Bäume|Lampen",
    gender: "Welches Geschlecht haben Sie?|Weiblich|Männlich",
    age: "Wie alt sind Sie?|Unter 30|30 bis 59|60 und älter",
    specify: "Sonstiges (bitte angeben)",
  },
  es: {
    travel: "¿Cómo va al trabajo?|Autobús|Tranvía|A pie|Otro",
    overall:
      "¿Está satisfecho/a con el trayecto?|Muy insatisfecho/a|Insatisfecho/a|Neutral|Satisfecho/a|Muy satisfecho/a",
    views: "¿Está de acuerdo?|Muy en desacuerdo|En desacuerdo|De acuerdo|Muy de acuerdo",
    items: "Las calles están limpias|Las paradas están cerca|Las tarifas son justas",
    reasons: "¿Qué hace por el camino?|Leer|Música, o radio|Dormir|Hablar",
    cycles: "¿Tiene bicicleta?|No|Sí",
    rides: "¿Con qué frecuencia la usa?|Nunca|Una vez al mes|Una vez por semana|Todos los días",
    wishes: "Ordene estos proyectos|Bancos|Árboles|Farolas",
    gender: "¿Cuál es su género?|Mujer|Hombre",
    age: "¿Cuántos años tiene?|Menos de 30|De 30 a 59|60 o más",
    specify: "Otro (especifique)",
  },
  pt: {
    travel: "Como você vai ao trabalho?|Ônibus|Bonde|A pé|Outro",
    overall:
      "Você está satisfeito(a) com o trajeto?|Muito insatisfeito(a)|Insatisfeito(a)|Indiferente|Satisfeito(a)|Muito satisfeito(a)",
    views: "Você concorda?|Discordo totalmente|Discordo|Concordo|Concordo totalmente",
    items: "As ruas são limpas|As paradas são próximas|As tarifas são justas",
    reasons: "O que você faz no caminho?|Ler|Música, ou rádio|Dormir|Conversar",
    cycles: "Você tem bicicleta?|Não|Sim",
    rides: "Com que frequência você a usa?|Nunca|Uma vez por mês|Uma vez por semana|Todos os dias",
    wishes: "Ordene estes projetos|Bancos|Árvores|Postes",
    gender: "Qual é o seu gênero?|Feminino|Masculino",
    age: "Qual é a sua idade?|Menos de 30|De 30 a 59|60 ou mais",
    specify: "Outro (especifique)",
  },
};

/** The own columns of the tools that translate them. */
export const OWN_COLUMNS = {
  en: {
    lime: "Response ID|Date submitted|Last page|Start language|Seed",
    microsoft: "ID|Start time|Completion time|Email|Name",
    google: "Timestamp",
  },
  fr: {
    lime: "ID de la réponse|Date de soumission|Dernière page|Langue de départ|Tête de série",
    microsoft: "ID|Heure de début|Heure de fin|Adresse de messagerie|Nom",
    google: "Horodateur",
  },
  de: {
    lime: "Antwort ID|Datum Abgeschickt|Letzte Seite|Start-Sprache|Zufallsgeneratorstartwert",
    microsoft: "ID|Startzeit|Fertigstellungszeit|E-Mail|Name",
    google: "Zeitstempel",
  },
  es: {
    lime: "ID de respuesta|Fecha de envío|Última página|Lenguaje inicial|Semilla",
    microsoft: "ID|Hora de inicio|Hora de finalización|Correo electrónico|Nombre",
    google: "Marca temporal",
  },
  pt: {
    lime: "ID da resposta|Data de envio|Última página|Idioma inicial|Semente",
    microsoft: "ID|Hora de início|Hora de conclusão|Email|Nome",
    google: "Carimbo de data/hora",
  },
};
