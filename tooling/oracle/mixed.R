# Maps of mixed, grouped, incomplete and fuzzy data, and the variants of CA, by FactoMineR, missMDA and ca.
source("tooling/oracle/lib/common.R")
suppressMessages({
  library(FactoMineR)
  library(missMDA)
  library(ca)
})

records <- function(keys, ...) {
  parts <- list(...)
  for (prefix in names(parts)) {
    values <- as.matrix(parts[[prefix]]) / ifelse(prefix == "contribDim", 100, 1)
    for (k in seq_len(ncol(values))) keys[[paste0(prefix, k)]] <- unname(values[, k])
  }
  rownames(keys) <- NULL
  keys
}
axes <- function(values) list(data.frame(dim = 1:3, eigenvalue = unname(values[1:3])))
categories <- function(data) {
  data.frame(variable = rep(names(data), sapply(data, nlevels)), label = unlist(lapply(data, levels), use.names = FALSE))
}
first <- data.frame(row = 1:8)

credit <- read_example("credit.csv")[1:300, ]
weights <- 1 + (seq_len(300) - 1) %% 3
nominal <- c("checking", "savings", "housing", "job")
numbers <- c("months", "amount", "age")

famd <- FAMD(credit[c(nominal, numbers)], ncp = 3, row.w = weights, graph = FALSE)
mfa <- MFA(credit[c(numbers, nominal)], group = c(3, 2, 2), type = c("s", "n", "n"), ncp = 3, graph = FALSE)

# The test takes out the same cells.
gappy <- credit[c(nominal, "property", "telephone")]
for (j in seq_along(gappy)) gappy[(seq_len(300) * (j + 2)) %% 11 == j, j] <- NA
filled <- imputeMCA(gappy, ncp = 3, row.w = weights, threshold = 1e-20, maxiter = 5000)
imputed <- CA(filled$tab.disj * weights, ncp = 3, graph = FALSE)

# Class-specific MCA by its definition: the class's principal components, in the whole sample's metric.
z <- tab.disjonctif(credit[nominal])
scaled <- sweep(z, 2, sqrt(4 * colMeans(z)), "/")
in_class <- credit$risk == "bad"
class_axes <- prcomp(scaled[in_class, ])
whole_axes <- prcomp(scaled)

# Weighting variables is weighting their columns of the indicator table.
weighted <- CA(sweep(z, 2, rep(c(3, 1, 0.5, 1), sapply(credit[nominal], nlevels)), "*"), ncp = 3, graph = FALSE)

purpose <- as.data.frame.matrix(table(credit$purpose, credit$employed))
subset_case <- function(...) {
  fit <- ca(purpose, ...)
  side <- function(names, standard) list(records(data.frame(label = names), dim = standard[, 1:3] %*% diag(fit$sv[1:3])))
  list(dimensions = axes(fit$sv^2), rows = side(fit$rownames, fit$rowcoord), columns = side(fit$colnames, fit$colcoord))
}
p <- as.matrix(purpose) / sum(purpose)
deviations <- sweep(p / rowSums(p), 2, colSums(p))
predicting <- svd(deviations * sqrt(rowSums(p)))

write_expected("core", "mixed", c("FactoMineR", "missMDA", "ca"), list(
  famd = list(
    dimensions = axes(famd$eig[, 1]),
    categories = list(records(categories(credit[nominal]), dim = famd$quali.var$coord, contribDim = famd$quali.var$contrib)),
    variables = list(records(data.frame(variable = numbers), corDim = famd$quanti.var$coord, contribDim = famd$quanti.var$contrib)),
    individuals = list(records(first, dim = famd$ind$coord[1:8, ], cos2Dim = famd$ind$cos2[1:8, ]))
  ),
  mfa = list(
    dimensions = axes(mfa$eig[, 1]),
    categories = list(records(categories(credit[nominal]), dim = mfa$quali.var$coord, cos2Dim = mfa$quali.var$cos2)),
    groups = list(records(data.frame(group = c("loan", "means", "life")), inertiaDim = mfa$group$coord)),
    partials = list(records(
      cbind(group = c("loan", "means", "life"), categories(credit[nominal])[rep(1:4, each = 3), ]),
      dim = mfa$quali.var$coord.partiel[1:12, ]
    )),
    individuals = list(records(first, dim = mfa$ind$coord[1:8, ]))
  ),
  rv = c(mfa$group$RV[1, 2], mfa$group$RV[1, 3], mfa$group$RV[2, 3]),
  imputed = list(
    dimensions = axes(imputed$eig[, 1]),
    categories = list(records(categories(gappy), dim = imputed$col$coord, cos2Dim = imputed$col$cos2)),
    individuals = list(records(first, dim = imputed$row$coord[1:8, ], cos2Dim = imputed$row$cos2[1:8, ]))
  ),
  completedHousing = as.character(filled$completeObs$housing),
  inClass = list(
    dimensions = axes(class_axes$sdev^2 * (1 - 1 / sum(in_class))),
    individuals = list(records(data.frame(row = which(in_class)[1:8]), dim = class_axes$x[1:8, 1:3]))
  ),
  classCosines = as.vector(abs(t(whole_axes$rotation[, 1:3]) %*% class_axes$rotation[, 1:3])),
  weighted = list(
    dimensions = axes(weighted$eig[, 1]),
    categories = list(records(categories(credit[nominal]), dim = weighted$col$coord, contribDim = weighted$col$contrib)),
    individuals = list(records(first, dim = weighted$row$coord[1:8, ], cos2Dim = weighted$row$cos2[1:8, ]))
  ),
  subsetColumns = subset_case(subsetcol = 1:4),
  subsetRows = subset_case(subsetrow = 1:5),
  nonsymmetric = list(
    dimensions = axes(predicting$d^2),
    rows = list(records(data.frame(label = rownames(p)), dim = deviations %*% predicting$v[, 1:3])),
    columns = list(records(
      data.frame(label = colnames(p)),
      dim = predicting$v[, 1:3] %*% diag(predicting$d[1:3]), contribDim = 100 * predicting$v[, 1:3]^2
    ))
  )
))
