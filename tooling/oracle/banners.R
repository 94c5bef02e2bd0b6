# Shares, means, their errors and their tests under a design, for packages/survey.
source("tooling/oracle/lib/common.R")
source("tooling/oracle/lib/clustered.R")
suppressPackageStartupMessages(library(survey))
d <- clustered_sample()
d$promoter <- (d$recommend >= 9) - (d$recommend <= 6)
d$good <- as.numeric(d$rating %in% c("Good", "Excellent")) + 0 * as.numeric(d$rating)
d$hot <- as.numeric(d$tea == "yes" | d$coffee == "yes")
design <- clustered_design(d)
# A column's degrees of freedom are the design's, or its own clusters less one if those are fewer.
df_of <- function(rows) min(degf(design), nlevels(droplevels(interaction(d$stratum, d$psu)[rows])) - 1)

by_group <- function(formula, by, design) {
  found <- svyby(formula, by, design, svymean, na.rm = TRUE)
  list(value = unname(coef(found)), error = unname(c(as.matrix(SE(found)))))
}
difference_p <- function(value, a, b) {
  inside <- function(rows) as.numeric(rows & !is.na(value))
  parts <- data.frame(ya = ifelse(inside(a) > 0, value, 0), na = inside(a), yb = ifelse(inside(b) > 0, value, 0), nb = inside(b))
  totals <- svytotal(~ ya + na + yb + nb, clustered_design(cbind(d, parts)))
  gap <- svycontrast(totals, quote(ya / na - yb / nb))
  list(change = unname(coef(gap)), error = c(SE(gap)), p = unname(pf(coef(gap)^2 / c(vcov(gap)), 1, min(df_of(a), df_of(b)), lower.tail = FALSE)))
}
ages <- levels(d$age)
against_rest <- sapply(ages, function(group) svychisq(~ own + before, update(design, own = age == group))$p.value)
interval <- svyciprop(~good, design, method = "xlogit", na.rm = TRUE)
spend <- svymean(~spend, design, na.rm = TRUE)

write_expected("survey", "banners", "survey", list(
  rating = by_group(~rating, ~age, design),
  weightsOnly = by_group(~rating, ~age, svydesign(~1, weights = ~w, data = d)),
  nested = by_group(~ I(as.numeric(before == "yes")), ~ age + sex, design),
  topTwo = list(share = unname(c(interval)), interval = unname(attr(interval, "ci"))),
  score = by_group(~ I(as.numeric(rating)), ~age, design),
  nps = by_group(~promoter, ~sex, design),
  hot = by_group(~hot, ~sex, design),
  spend = list(
    mean = unname(coef(spend)), error = c(SE(spend)), interval = c(confint(spend, df = degf(design))),
    deviation = unname(sqrt(coef(svyvar(~spend, design, na.rm = TRUE)))),
    median = unname(coef(svyquantile(~spend, design, 0.5, qrule = "school", na.rm = TRUE)))
  ),
  againstRest = unname(p.adjust(against_rest, "BH")),
  spendAgainstRest = unname(p.adjust(sapply(ages, function(age) difference_p(d$spend, d$age == age, d$age != age)$p), "BH")),
  amongTea = by_group(~spend, ~tea, design),
  teaAgainstJuice = difference_p(d$spend, d$tea == "yes", d$juice == "yes"),
  waves = lapply(1:2, function(k) difference_p(d$spend, d$age == ages[k + 1], d$age == ages[k]))
))
