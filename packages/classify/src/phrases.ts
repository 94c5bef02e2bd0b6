import { phrases } from "@chimap/table/language";

export const methodWords = phrases("classify", {
  firth: (p: { folds: number }) =>
    `The prediction is a logistic regression on the active variables, with Firth's penalty, scored by ${p.folds}-fold cross-validation.`,
  ml: (p: { folds: number }) =>
    `The prediction is a logistic regression on the active variables, scored by ${p.folds}-fold cross-validation.`,
  drivers:
    "A question's skill is the share of the uncertainty about the target that the model explains with it and not without it, on cases that it has not seen. Questions that say the same thing each get little.",
  auc: "The AUC is the chance that a case of the class gets a higher probability than one outside it: 0.5 is guessing, and 1 is perfect. It shows what goes with the target, not what causes it.",
});
