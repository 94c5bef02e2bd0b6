import type { Catalogue } from "../language.js";

export const mixed: Catalogue = {
  mixed: {
    title: "Mapa das variáveis numéricas e das categorias",
    numbersTitle: "Mapa das variáveis numéricas",
    numbers: "Variáveis numéricas",
    arrows:
      "Uma seta aponta para onde a sua variável é maior, e termina onde costumam ficar as pessoas um desvio padrão acima da média.",
    grey: "A variável de uma seta cinza não formou os eixos.",
  },
  groups: {
    title: "Quanto cada grupo pesa nos eixos",
    caption:
      "Um grupo que vale 1 em um eixo tem esse eixo como o seu contraste mais forte. Um grupo perto de 0 não tem relação com ele.",
    axis: "Inércia do grupo no eixo {axis}",
  },
  partials: {
    title: "Onde cada grupo situa as principais respostas",
    caption:
      "Um ponto preto é uma resposta no mapa geral, e um colorido é onde um só grupo a situaria. Linhas curtas indicam que os grupos concordam.",
    whole: "Todos os grupos",
    cut: "Só são desenhados os {count} grupos, de {of}, que mais pesam nestes eixos.",
  },
  drivers: {
    title: "As perguntas que predizem “{target}”",
    caption:
      "Cada ponto é a parte da incerteza que o modelo deixa de explicar sem essa pergunta, em casos que não viu. As linhas são intervalos de 95%, e o de um ponto vazado inclui o zero. Perguntas que dizem o mesmo recebem pouco cada uma.",
    cut: "São as primeiras {count} de {of} perguntas.",
    axis: "Capacidade de previsão perdida sem a pergunta",
    tip: "{question}: {skill} (de {low} a {high})",
  },
  numberFindings: {
    median: "a mediana é {median}",
    middleBand: "a mediana é {band}: {share} respondem menos, e {otherShare} mais",
    medians: "a mediana é {median} para {group}, contra {otherMedian} para {others}",
    method:
      "As medianas comparadas são a mais alta e a mais baixa entre os grupos de 30 pessoas ou mais. Um dos dois grupos difere significativamente dos demais, na média ou segundo os quartis.",
    together: "O padrão mais forte é que {count} das variáveis numéricas variam juntas, sobretudo {first} e {second}.",
  },
};
