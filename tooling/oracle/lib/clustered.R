# A made-up survey with strata, clusters, unequal weights and some missing answers. It is the same on every run.
clustered_sample <- function() {
  set.seed(7)
  psus <- data.frame(stratum = rep(c("a", "b", "c", "d", "e", "f"), c(2, 3, 4, 2, 5, 4)))
  psus$psu <- ave(seq_len(nrow(psus)), psus$stratum, FUN = seq_along)
  psus$effect <- rnorm(nrow(psus), sd = 0.6)
  d <- psus[rep(seq_len(nrow(psus)), sample(15:30, nrow(psus), TRUE)), ]
  n <- nrow(d)
  mood <- d$effect + rnorm(n)
  yes <- function(shift) ifelse(shift + rnorm(n) > 0, "yes", "no")
  blank <- function(x, share) replace(x, runif(n) < share, NA)
  d$w <- round(exp(rnorm(n, d$effect / 2, 0.4)), 2)
  d$sex <- ifelse(runif(n) < plogis(d$effect), "f", "m")
  d$age <- cut(mood / 3 + rnorm(n), c(-Inf, -0.4, 0.5, Inf), c("18-34", "35-54", "55+"))
  d$rating <- blank(cut(mood + rnorm(n), c(-Inf, -1, 0, 1, Inf), c("Poor", "Fair", "Good", "Excellent")), 0.06)
  d$recommend <- pmin(10, pmax(0, round(7 + 1.5 * mood + rnorm(n))))
  d$spend <- blank(round(exp(3 + mood / 2), 1), 0.05)
  d$before <- yes(mood - 0.2); d$after <- yes(mood + 0.1); d$later <- yes(mood + 0.3)
  d$tea <- yes(mood / 2 + 0.3 * (d$sex == "f")); d$coffee <- yes(mood / 2); d$juice <- yes(-0.5 - mood / 3)
  d$effect <- NULL
  rownames(d) <- NULL
  d[] <- lapply(d, function(x) if (is.character(x)) factor(x) else x)
  d
}

clustered_design <- function(d) svydesign(~psu, strata = ~stratum, weights = ~w, data = d, nest = TRUE)
