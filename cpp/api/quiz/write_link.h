#pragma once

#include "api/output.h"
#include "exercise/question.h"

namespace shrinklab {

/// Writes `calculator`, the request that opens a question's problem, if it has one.
void write_link(const Output& result, const exercise::Question& question);

}  // namespace shrinklab
