# Rscript peers.R TASK FILE: times one call on data that is already read, and prints one line of JSON.
arguments <- commandArgs(trailingOnly = TRUE)
data <- data.table::fread(arguments[2], stringsAsFactors = TRUE, data.table = FALSE)

tasks <- list(
  mca = function() {
    fit <- FactoMineR::MCA(data, ncp = 5, graph = FALSE)
    c(fit$eig[1:5, 1], fit$ind$cos2[1, 1], fit$ind$contrib[1, 1] / 100)
  },
  screen = function() {
    tests <- combn(ncol(data), 2, function(pair) {
      test <- chisq.test(table(data[[pair[1]]], data[[pair[2]]]), correct = FALSE)
      c(test$statistic, test$p.value)
    })
    c(ncol(tests), rowSums(tests))
  },
  simulated = function() {
    tests <- combn(ncol(data), 2, function(pair) {
      chisq.test(table(data[[pair[1]]], data[[pair[2]]]), simulate.p.value = TRUE)$statistic
    })
    c(length(tests), sum(tests))
  },
  kmodes = function() {
    set.seed(1)
    sum(klaR::kmodes(as.data.frame(lapply(data, as.integer)), 8)$withindiff)
  }
)

invisible(loadNamespace(c(mca = "FactoMineR", screen = "stats", simulated = "stats", kmodes = "klaR")[[arguments[1]]]))
seconds <- system.time(answer <- tasks[[arguments[1]]]())[["elapsed"]]
peak <- as.numeric(gsub("\\D", "", grep("VmHWM", readLines("/proc/self/status"), value = TRUE))) / 1024
cat(sprintf('{"seconds": %g, "megabytes": %g, "answer": [%s]}\n', seconds, peak, paste(sprintf("%.15g", answer), collapse = ",")))
