# The peers that the expected values come from.
channels:
  - conda-forge
dependencies:
  - r-base=4.3
  - r-ca
  - r-data.table
  - r-factominer
  - r-haven
  - r-jsonlite
  - r-missmda
  - r-polca
  - r-survey
  - python
  - kmodes
  - numpy
  - openpyxl
  - pandas
  - polars
  - pyarrow
  - pyreadstat
  - scipy
