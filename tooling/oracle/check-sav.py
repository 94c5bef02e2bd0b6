"""Checks the .sav files that chimap writes against pyreadstat and haven. Run it from the root, after a build."""

import subprocess
import tempfile

import pandas as pd
import pyreadstat

FIXTURES = "packages/io/test/fixtures"
HAVEN = """
paths <- commandArgs(TRUE)
before <- haven::read_sav(paths[1], user_na = TRUE)
after <- haven::read_sav(paths[2], user_na = TRUE)
kept <- c("label", "labels", "na_values", "na_range", "class")
for (name in names(before)) {
  stopifnot(identical(as.vector(unclass(before[[name]])), as.vector(unclass(after[[name]]))))
  stopifnot(identical(unname(attributes(before[[name]])[kept]), unname(attributes(after[[name]])[kept])))
}
stopifnot(length(attr(after$cluster, "labels")) == 2)
"""


def appended(source, target):
    options = ["--k", "2", "--vars", "partly,twins", "--no-survey-rules", "--append", target]
    subprocess.run(["node", "apps/cli/bin/chimap.js", "kmodes", source, *options], check=True, capture_output=True)
    return pyreadstat.read_sav(target, user_missing=True)


with tempfile.TemporaryDirectory() as scratch:
    source, target = f"{FIXTURES}/plain.sav", f"{scratch}/spss.sav"
    before, declared = pyreadstat.read_sav(source, user_missing=True)
    after, kept = appended(source, target)
    pd.testing.assert_frame_equal(after[before.columns], before)
    for field in ["column_names_to_labels", "variable_value_labels", "missing_ranges", "variable_measure"]:
        for name, value in getattr(declared, field).items():
            assert getattr(kept, field)[name] == value or value == "unknown", (field, name)
    assert list(kept.variable_value_labels["cluster"]) == [1, 2]
    subprocess.run(["Rscript", "-e", HAVEN, source, target], check=True)

    before, _ = pyreadstat.read_dta(f"{FIXTURES}/118.dta")
    appended(f"{FIXTURES}/118.dta", f"{scratch}/stata.sav")
    after, _ = pyreadstat.read_sav(f"{scratch}/stata.sav")
    pd.testing.assert_frame_equal(after[before.columns].astype(before.dtypes), before)

print("pyreadstat and haven read what was written.")
