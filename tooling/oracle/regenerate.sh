#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/../.."
for script in tooling/oracle/*.R; do
  echo "$script"
  Rscript "$script"
done
python tooling/oracle/stata.py
python tooling/oracle/old-stata.py
python tooling/oracle/columnar.py
python tooling/oracle/spreadsheets.py
