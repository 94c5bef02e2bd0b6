# Tests under strata and clusters, and raking, for packages/stats.
source("tooling/oracle/lib/common.R")
source("tooling/oracle/lib/clustered.R")
suppressPackageStartupMessages(library(survey))
options(survey.lonely.psu = "adjust")
d <- clustered_sample()
design <- clustered_design(d)
write_expected("stats", "clustered", "base", list(sample = as.list(d)))

test <- function(formula, design) {
  found <- svychisq(formula, design, statistic = "F")
  list(statistic = unname(found$statistic), numeratorDf = unname(found$parameter[1]),
       denominatorDf = unname(found$parameter[2]), pValue = unname(found$p.value))
}
odds <- svyglm(before ~ sex, design, family = quasibinomial, control = list(epsilon = 1e-14))
share_effects <- function(name) {
  shares <- svymean(reformulate(name), design)
  sum(SE(shares)^2 / coef(shares))
}
write_expected("stats", "design", "survey", list(
  whole = test(~ age + before, design),
  missing = test(~ rating + age, design),
  strata = test(~ age + before, svydesign(~1, strata = ~stratum, weights = ~w, data = d)),
  clusters = test(~ age + before, svydesign(~psu, weights = ~ rep(1, nrow(d)), data = d)),
  subgroup = test(~ age + before, subset(design, sex == "f" & psu != 4)),
  lonely = test(~ age + before, clustered_design(subset(d, !(stratum == "a" & psu == 2)))),
  emptyCell = test(~ age + rating, clustered_design(subset(d, !(age == "55+" & rating %in% "Poor")))),
  oldAndYes = test(~ old + before, update(design, old = age == "55+")),
  odds = unname(exp(coef(odds)[2] + c(0, -1, 1) * qt(0.975, degf(design)) * SE(odds)[2])),
  effectiveSize = 2 / (share_effects("sex") + share_effects("before"))
))

# Raking. The weights are scaled to a mean of 1.
n <- nrow(d)
mean_one <- function(design) unname(weights(design) / mean(weights(design)))
margin <- function(name, shares, levels = base::levels(d[[name]])) setNames(data.frame(levels, n * shares), c(name, "Freq"))
exactly <- list(maxit = 1000, epsilon = 1e-13)
d$cell <- interaction(d$sex, d$age)
d$rated <- addNA(d$rating)
levels(d$rated)[5] <- "none"
plain <- svydesign(~1, weights = ~ rep(1, n), data = d)
based <- svydesign(~1, weights = ~w, data = d)
sex <- margin("sex", c(0.6, 0.4))
age <- margin("age", c(0.2, 0.3, 0.5))
blank <- mean(is.na(d$rating))
write_expected("stats", "raking", "survey", list(
  based = mean_one(rake(based, list(~sex, ~age), list(sex, age), control = exactly)),
  interlocked = mean_one(rake(plain, list(~cell, ~before),
    list(margin("cell", c(0.1, 0.1, 0.2, 0.15, 0.25, 0.2)), margin("before", c(0.3, 0.7))), control = exactly)),
  missing = mean_one(rake(plain, list(~sex, ~rated), list(sex, margin("rated", c(1:4 / 10 * (1 - blank), blank))), control = exactly)),
  trimmed = mean_one(calibrate(svydesign(~1, weights = ~ I(w / mean(w)), data = d), ~ sex + age, n * c(1, 0.4, 0.3, 0.5),
    calfun = "raking", bounds = c(0.5, 2), bounds.const = TRUE, epsilon = 1e-12, maxit = 500))
))
