#pragma once

#include "api/field.h"
#include "api/output.h"
#include "exercise/question.h"

namespace shrinklab {

/// Writes `calculator`, the request that opens a question's problem, if it has one.
/// `problem` is the authored problem behind the question, or absent.
void write_link(const Output& result, const exercise::Question& question, const Field& problem);

}  // namespace shrinklab
