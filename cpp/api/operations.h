#pragma once

#include <functional>

#include "api/field.h"
#include "api/output.h"

namespace shrinklab {

/// One call: the request to read, and the result to fill in.
struct Exchange {
  Field request;
  Output result;
  const std::function<void(double)>& progress;
};

// One function for each `op`. The table in call.cpp names them, and schema/ defines their fields.
void compare_operation(const Exchange& call);
void path_operation(const Exchange& call);
void cv_operation(const Exchange& call);
void budget_operation(const Exchange& call);
void conventions_operation(const Exchange& call);
void convert_operation(const Exchange& call);
void find_lambda_operation(const Exchange& call);
void predict_operation(const Exchange& call);
void descent_operation(const Exchange& call);
void risk_operation(const Exchange& call);
void describe_operation(const Exchange& call);
void contours_operation(const Exchange& call);

}  // namespace shrinklab
