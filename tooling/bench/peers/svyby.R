# Rscript svyby.R FILE WEIGHT BANNER QUESTIONS: times a banner by svyby, on data that is already read, and prints it as JSON.
arguments <- commandArgs(trailingOnly = TRUE)
suppressPackageStartupMessages(library(survey))
data <- read.csv(arguments[1], na.strings = c("", "NA"), check.names = FALSE)
banner <- strsplit(arguments[3], ",")[[1]]
questions <- strsplit(arguments[4], ",")[[1]]
data[c(banner, questions)] <- lapply(data[c(banner, questions)], factor)
term <- function(name) reformulate(paste0("`", name, "`"))

seconds <- system.time({
  design <- svydesign(~1, weights = term(arguments[2]), data = data)
  found <- lapply(questions, function(question) lapply(banner, function(by) {
    svyby(term(question), term(by), design, svymean, na.rm = TRUE, na.rm.all = TRUE)
  }))
})[["elapsed"]]

cells <- do.call(rbind, Map(function(question, own) do.call(rbind, Map(function(by, table) {
  labels <- levels(data[[question]])
  data.frame(variable = question, by, group = as.character(table[[1]]), label = rep(labels, each = nrow(table)),
             share = unname(coef(table)), standardError = c(as.matrix(SE(table))))
}, banner, own)), questions, found))
rownames(cells) <- NULL
cat(jsonlite::toJSON(list(seconds = seconds, cells = cells), auto_unbox = TRUE, digits = NA))
