# Three starts of poLCA on a file of answers. It prints the seconds of the fit alone, and the log-likelihood.
arguments <- commandArgs(trailingOnly = TRUE)
answers <- as.data.frame(lapply(read.csv(arguments[1], stringsAsFactors = TRUE), as.integer))
model <- as.formula(paste0("cbind(", paste(names(answers), collapse = ","), ") ~ 1"))
set.seed(1)
took <- system.time(fit <- poLCA::poLCA(model, answers, nclass = as.integer(arguments[2]), nrep = 3, verbose = FALSE, calc.se = FALSE))
cat(sprintf("%.3f %.4f", took[["elapsed"]], fit$llik))
