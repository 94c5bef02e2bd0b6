import type { Project } from "./protocol.js";

export interface Example {
  name: string;
  url: URL;
  title: string;
  about: string;
  project?: Project;
}

export const examples: Example[] = [
  {
    name: "survey.csv",
    url: new URL("@chimap/datasets/survey.csv", import.meta.url),
    title: "A coffee survey",
    about: "1,200 made-up people, with weights and drop-outs",
  },
  {
    name: "brands.csv",
    url: new URL("@chimap/datasets/brands.csv", import.meta.url),
    title: "Brand images",
    about: "A made-up table of brands by attributes",
  },
  {
    name: "credit.csv",
    url: new URL("@chimap/datasets/credit.csv", import.meta.url),
    title: "Bank loans",
    about: "1,000 loans, good and bad (Hofmann, UCI, CC BY 4.0)",
    project: { codebook: { columns: [{ name: "risk", role: "supplementary" }] }, "classify.target": "risk" },
  },
  {
    name: "titanic.csv",
    url: new URL("@chimap/datasets/titanic.csv", import.meta.url),
    title: "The Titanic",
    about: "Who survived, by class, sex and age",
    project: { count: "People" },
  },
  {
    name: "hair-eye.csv",
    url: new URL("@chimap/datasets/hair-eye.csv", import.meta.url),
    title: "Hair and eyes",
    about: "A small table of 592 students",
  },
];
