# Rscript maps.R famd|mfa|impute FILE. Prints the seconds that the fit takes on data in memory, and its first eigenvalue.
args <- commandArgs(trailingOnly = TRUE)
suppressMessages({
  library(FactoMineR)
  library(missMDA)
})
data <- read.csv(args[2], stringsAsFactors = TRUE, na.strings = "")
seconds <- system.time(fit <- switch(args[1],
  famd = FAMD(data, ncp = 5, graph = FALSE),
  mfa = MFA(data, group = rep(5, 4), type = rep("n", 4), ncp = 5, graph = FALSE),
  impute = imputeMCA(data, ncp = 5)
))[["elapsed"]]
if (args[1] == "impute") fit <- CA(fit$tab.disj, graph = FALSE)
cat(seconds, fit$eig[1, 1])
