#pragma once

#include "api/output.h"
#include "api/read_model.h"

namespace shrinklab {

/// A penalised fit, or least squares if there is no tuning.
void write_fit(const Output& out, const StatedProblem& problem, const Fit& fit, const Tuning* tuning);

/// `arithmetic` and `notes`.
void write_arithmetic(const Output& out, const StatedProblem& problem, bool exact);

}  // namespace shrinklab
