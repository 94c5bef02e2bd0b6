import type { Catalogue } from "../language.js";

export const mixed: Catalogue = {
  mixed: {
    title: "Mapa de las variables numéricas y las categorías",
    numbersTitle: "Mapa de las variables numéricas",
    numbers: "Variables numéricas",
    arrows:
      "Una flecha apunta hacia donde su variable es mayor, y acaba donde suelen estar las personas situadas una desviación típica por encima de la media.",
    grey: "La variable de una flecha gris no ha formado los ejes.",
  },
  groups: {
    title: "Cuánto pesa cada grupo en los ejes",
    caption:
      "Un grupo que vale 1 en un eje tiene ese eje como su contraste más fuerte. Un grupo cercano a 0 no tiene relación con él.",
    axis: "Inercia del grupo en el eje {axis}",
  },
  partials: {
    title: "Dónde sitúa cada grupo las respuestas principales",
    caption:
      "Un punto negro es una respuesta en el mapa global, y uno de color es donde la situaría un solo grupo. Las líneas cortas indican que los grupos coinciden.",
    whole: "Todos los grupos",
    cut: "Solo se dibujan los {count} grupos de {of} que más pesan en estos ejes.",
  },
  drivers: {
    title: "Las preguntas que predicen «{target}»",
    caption:
      "Cada punto es la parte de la incertidumbre que el modelo deja de explicar sin esa pregunta, en casos que no ha visto. Las líneas son intervalos del 95 %, y el de un punto hueco incluye el cero. Las preguntas que dicen lo mismo reciben poco cada una.",
    cut: "Son las primeras {count} de {of} preguntas.",
    axis: "Capacidad predictiva perdida sin la pregunta",
    tip: "{question}: {skill} (de {low} a {high})",
  },
  numberFindings: {
    median: "la mediana es {median}",
    middleBand: "la mediana es {band}: el {share} responde menos, y el {otherShare} más",
    medians: "la mediana es {median} para {group}, frente a {otherMedian} para {others}",
    method:
      "Las medianas comparadas son la más alta y la más baja entre los grupos de 30 personas o más. Uno de los dos grupos difiere significativamente del resto, en su media o según los cuartiles.",
    together:
      "El patrón más claro es que {count} de las variables numéricas varían juntas, sobre todo {first} y {second}.",
  },
};
