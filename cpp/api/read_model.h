#pragma once

#include "api/field.h"
#include "model/convention.h"
#include "model/design.h"
#include "solve/regression.h"

namespace shrinklab {

/// A name, or custom multipliers.
Convention read_convention(const Field& field);
/// The convention decides the default of `standardize`.
Design read_design(const Field& field, const Convention& convention);
Method read_method(const Field& field);
/// Ridge or the lasso.
Method read_pure_method(const Field& field);
/// The object's `l1Ratio`, which the elastic net must have and the other methods must not.
Number read_l1_ratio(const Field& object, Method method);
/// The object's `method`, `lambda` and `l1Ratio`.
Tuning read_tuning(const Field& object);
/// Empty if the field is absent.
Numbers read_lambdas(const Field& field);

/// A request's `convention` and `design`.
struct StatedProblem {
  Convention convention;
  Regression regression;

  explicit StatedProblem(const Field& request);

  Penalty unit_penalty(Method method, const Number& l1_ratio = 0) const {
    return convention.unit_penalty(method, regression.sample(), l1_ratio);
  }
  Fit fit(const Tuning& tuning) const {
    return regression.fit(convention.penalty(tuning, regression.sample()));
  }
};

}  // namespace shrinklab
