#pragma once

#include "api/field.h"
#include "model/convention.h"
#include "model/design.h"

namespace shrinklab {

/// A name, or custom multipliers.
Convention read_convention(const Field& field);
/// The convention decides the default of `standardize`.
Design read_design(const Field& field, const Convention& convention);
Method read_method(const Field& field);
/// The object's `l1Ratio`, which the elastic net must have and the other methods must not.
Number read_l1_ratio(const Field& object, Method method);
/// The object's `method`, `lambda` and `l1Ratio`.
Tuning read_tuning(const Field& object);

}  // namespace shrinklab
