#pragma once

#include "explain/block.h"
#include "number/number.h"
#include "solve/cv_choice.h"

namespace shrinklab::exercise {

/// One row for each λ, in any order.
struct CvTable {
  Numbers lambdas;
  Numbers error;
  Numbers standard_error;
};

struct CvReading {
  CvChoice rows;
  /// The least error plus its standard error.
  Number limit;
  Blocks steps;
};

CvReading read_cv_table(const CvTable& table);

}  // namespace shrinklab::exercise
