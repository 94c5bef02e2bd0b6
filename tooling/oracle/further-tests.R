# Ordinal, stratified, paired and multi-select tests, for packages/stats. R has no design-based form of most of them, so
# those are put together from the survey package's covariances, with the derivatives taken numerically.
source("tooling/oracle/lib/common.R")
source("tooling/oracle/lib/clustered.R")
suppressPackageStartupMessages({ library(survey); library(numDeriv) })
d <- clustered_sample()
design <- clustered_design(d)
simple <- svydesign(~1, weights = ~ rep(1, nrow(d)), data = d)

# A function of the shares of a table's cells, with its covariance under a design.
linearised <- function(f, names, design) {
  design <- update(design, cell = interaction(d[names]))
  shares <- svymean(~cell, design, na.rm = TRUE)
  as_table <- function(p) array(p, sapply(d[names], nlevels))
  slope <- jacobian(function(p) f(as_table(p / sum(p))), coef(shares))
  list(value = c(f(as_table(coef(shares)))), covariance = slope %*% vcov(shares) %*% t(slope), table = as_table(coef(shares)))
}
corrected <- function(chi, effects, design) {
  df <- sum(diag(effects))^2 / sum(diag(effects %*% effects))
  pf(chi / sum(diag(effects)), df, df * degf(design), lower.tail = FALSE)
}
score_test <- function(found, simple_covariance) {
  corrected(c(found$value %*% solve(simple_covariance, found$value)), solve(simple_covariance, found$covariance), design)
}

# Ordered answers.
rated <- subset(d, !is.na(rating))
x <- as.integer(rated$age); y <- as.integer(rated$rating)
signs <- sign(outer(x, x, "-")) * sign(outer(y, y, "-"))
moments <- svyvar(~ as.integer(age) + as.integer(rating), design, na.rm = TRUE)
ordinal <- list(
  gamma = sum(signs) / sum(abs(signs)), tauB = cor(x, y, method = "kendall"),
  trendPValue = pchisq((length(x) - 1) * cor(x, y)^2, 1, lower.tail = FALSE),
  weightedGamma = sum(signs * outer(rated$w, rated$w)) / sum(abs(signs) * outer(rated$w, rated$w)),
  designTrend = pf(as.matrix(moments)[1, 2]^2 / vcov(moments)[2, 2], 1, degf(design), lower.tail = FALSE)
)

# Within groups.
odds <- mantelhaen.test(d$before, d$tea, d$age, correct = FALSE)
excess <- function(p) sum(apply(p, 3, function(t) t[1, 1] - sum(t[1, ]) * sum(t[, 1]) / sum(t)))
log_odds <- function(p) log(sum(p[1, 1, ] * p[2, 2, ] / apply(p, 3, sum)) / sum(p[1, 2, ] * p[2, 1, ] / apply(p, 3, sum)))
within <- linearised(excess, c("before", "tea", "age"), design)
common <- linearised(log_odds, c("before", "tea", "age"), design)
control <- list(
  pValue = odds$p.value, odds = unname(c(odds$estimate, odds$conf.int)),
  general = mantelhaen.test(d$age, d$rating, d$sex)$p.value,
  designPValue = score_test(within, matrix(1)),
  designOdds = exp(common$value + c(0, -1, 1) * qt(0.975, degf(design)) * sqrt(c(common$covariance)))
)

# Paired answers. On yes and no, Friedman's test is Cochran's Q.
waves <- sapply(d[c("before", "after", "later")], function(answer) answer == "yes") * 1
change <- svymean(~ I((after == "yes") - (before == "yes")), design)
ages <- data.frame(a = d$age, b = d$age[c(2:nrow(d), 1)])
ages$b[1:60] <- "55+"
paired <- list(
  mcnemar = mcnemar.test(d$before, d$after, correct = FALSE)$p.value,
  exact = binom.test(3, 14)$p.value,
  cochran = friedman.test(waves)$p.value,
  homogeneity = mantelhaen.test(factor(rep(1:2, each = nrow(d))), unlist(ages), factor(rep(seq_len(nrow(d)), 2)))$p.value,
  ageTable = unname(split(unclass(table(ages)), row(table(ages)))),
  design = unname(pf(coef(change)^2 / c(vcov(change)), 1, degf(design), lower.tail = FALSE))
)

# A multi-select against a single choice, and against another multi-select.
several <- function(names, pairs, design) {
  margins <- function(p) lapply(pairs, function(pair) apply(p, pair, sum))
  roots <- lapply(margins(linearised(sum, names, design)$table), function(t) sqrt(outer(rowSums(t), colSums(t))))
  # The standardising factors are held fixed, as they are under the null hypothesis.
  f <- function(p) unlist(Map(function(t, root) (t - outer(rowSums(t), colSums(t))) / root, margins(p), roots))
  found <- linearised(f, names, design)
  list(chiSquare = nrow(d) * sum(found$value^2), pValue = corrected(sum(found$value^2), found$covariance, design))
}
by_age <- list(c(1, 4), c(2, 4), c(3, 4))
boxes <- c("tea", "coffee", "juice")
ticks <- list(
  simple = several(c(boxes, "age"), by_age, simple), design = several(c(boxes, "age"), by_age, design),
  both = several(c(boxes, "before", "after"), asplit(expand.grid(1:3, 4:5), 1), design),
  items = unname(sapply(boxes, function(box) chisq.test(d[[box]], d$age)$p.value))
)
write_expected("stats", "further-tests", "survey", list(ordinal = ordinal, control = control, paired = paired, ticks = ticks))
