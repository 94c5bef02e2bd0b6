# Standard errors of a logistic regression, by glm and survey, and what each question adds to its likelihood.
source("tooling/oracle/lib/common.R")
suppressMessages(library(survey))

credit <- read_example("credit.csv")
credit$bad <- as.numeric(credit$risk == "bad")
credit$w <- 1 + (seq_len(nrow(credit)) - 1) %% 3
formula <- bad ~ checking + history + savings + housing
exactly <- glm.control(epsilon = 1e-14)

# Each level of housing against the weighted average of its levels.
housing_errors <- function(fit, weights) {
  shares <- tapply(weights, credit$housing, sum) / sum(weights)
  contrasts <- sweep(diag(3), 2, shares)[, -1]
  own <- grep("^housing", names(coef(fit)))
  sqrt(diag(contrasts %*% vcov(fit)[own, own] %*% t(contrasts)))
}
plain <- glm(formula, binomial, credit, control = exactly)
weighted <- svyglm(formula, svydesign(~1, weights = ~w, data = credit), family = quasibinomial, control = exactly)
dropped <- drop1(plain)

write_expected("classify", "drivers", "survey", list(
  errors = housing_errors(plain, rep(1, nrow(credit))),
  # survey multiplies the variance by n / (n - 1).
  weightedErrors = housing_errors(weighted, credit$w) * sqrt(1 - 1 / nrow(credit)),
  # The rise in AIC estimates the rise in deviance on unseen cases.
  skills = as.list(setNames((dropped$AIC[-1] - dropped$AIC[1]) / plain$null.deviance, rownames(dropped)[-1]))
))
