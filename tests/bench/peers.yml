# The packages that the benchmark and tests/external/ compare against.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-glmnet
  - r-jsonlite
  - r-readxl
  - scikit-learn
  - pandas
  - openpyxl
