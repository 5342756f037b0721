#pragma once

#include "api/operations.h"

namespace shrinklab {

// schema/quiz.json defines the fields of these.
void check_operation(const Exchange& call);
void families_operation(const Exchange& call);
void exercise_operation(const Exchange& call);
void solution_operation(const Exchange& call);
void grade_operation(const Exchange& call);
void candidates_operation(const Exchange& call);
void cv_table_operation(const Exchange& call);

}  // namespace shrinklab
