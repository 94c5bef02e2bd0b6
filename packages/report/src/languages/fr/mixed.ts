import type { Catalogue } from "../language.js";

export const mixed: Catalogue = {
  mixed: {
    title: "Carte des variables quantitatives et des modalités",
    numbersTitle: "Carte des variables quantitatives",
    numbers: "Variables quantitatives",
    arrows:
      "Une flèche pointe vers les valeurs élevées de sa variable, et finit là où tendent à se trouver les individus situés un écart type au-dessus de la moyenne.",
    grey: "La variable d’une flèche grise n’a pas participé aux axes.",
  },
  groups: {
    title: "Le poids de chaque groupe sur les axes",
    caption: "Un groupe à 1 sur un axe a cet axe pour principale opposition. Un groupe proche de 0 lui est étranger.",
    axis: "Inertie du groupe sur l’axe {axis}",
  },
  partials: {
    title: "Où chaque groupe place les principales réponses",
    caption:
      "Un point noir est une réponse sur la carte d’ensemble, et un point de couleur est la place que lui donnerait un seul groupe. Des traits courts indiquent que les groupes s’accordent.",
    whole: "Tous les groupes",
    cut: "Seuls les {count} groupes sur {of} qui pèsent le plus sur ces axes sont tracés.",
  },
  drivers: {
    title: "Les questions qui prédisent « {target} »",
    caption:
      "Chaque point est la part de l’incertitude que le modèle n’explique plus sans cette question, sur des cas qu’il n’a pas vus. Les traits sont des intervalles à 95 %, et celui d’un point creux contient zéro. Des questions redondantes obtiennent chacune peu.",
    cut: "Ce sont les {count} premières questions sur {of}.",
    axis: "Pouvoir prédictif perdu sans la question",
    tip: "{question} : {skill} (de {low} à {high})",
  },
  numberFindings: {
    median: "la médiane est de {median}",
    middleBand: "la médiane est {band} : {share} répondent moins, et {otherShare} plus",
    medians: "la médiane est de {median} pour {group}, contre {otherMedian} pour {others}",
    method:
      "Les médianes comparées sont la plus haute et la plus basse parmi les groupes d’au moins 30 personnes. L’un des deux groupes diffère significativement des autres, par sa moyenne ou selon les quartiles.",
    together:
      "Le trait le plus net est que {count} variables quantitatives varient ensemble, d’abord {first} et {second}.",
  },
};
