# Expected values for packages/cluster: latent classes with missing answers, and k-means on two numbers.
source("tooling/oracle/lib/common.R")
set.seed(1)

credit <- read_example("credit.csv")[1:400, ]
vars <- c("checking", "history", "employed", "property", "housing", "job", "telephone")
answers <- as.data.frame(lapply(credit[vars], function(column) as.integer(factor(column))))
for (q in seq_along(vars)) answers[(seq_len(400) - 1) %% 15 == q - 1, q] <- NA
model <- as.formula(paste0("cbind(", paste(vars, collapse = ","), ") ~ 1"))
fit <- poLCA::poLCA(model, answers, nclass = 3, nrep = 100, maxiter = 20000, tol = 1e-12, na.rm = FALSE, verbose = FALSE, calc.se = FALSE)
largest <- order(fit$P, decreasing = TRUE)
posterior <- fit$posterior[, largest]

# Each number with a variance of one half.
numbers <- scale(credit[c("age", "amount")]) * sqrt(400 / 399 / 2)

write_expected("cluster", "lca", "poLCA", list(
  vars = vars,
  logLikelihood = fit$llik,
  parameters = fit$npar,
  bic = fit$bic,
  entropy = 1 + sum(posterior * log(posterior), na.rm = TRUE) / (400 * log(3)),
  shares = fit$P[largest],
  owning = unname(fit$probs$housing[largest, match("own", levels(factor(credit$housing)))]),
  firstClass = posterior[1:20, 1],
  meansCost = kmeans(numbers, 3, nstart = 50)$tot.withinss
))
