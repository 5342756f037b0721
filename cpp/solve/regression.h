#pragma once

#include <memory>
#include <optional>
#include <string>

#include "model/convention.h"
#include "model/design.h"
#include "model/fit.h"

namespace shrinklab {

template <class T>
struct Problem;

/// A design that has been checked, centred and scaled, and can be fitted under any penalty.
/// It works in exact arithmetic for an exercise, and in floating point otherwise.
class Regression {
 public:
  /// Refuses summaries that no data can have, and an unstated intercept that changes orthogonality.
  explicit Regression(Design design);
  Regression(const Regression&) = delete;
  Regression& operator=(const Regression&) = delete;
  ~Regression();

  const Design& design() const { return design_; }
  const Sample& sample() const { return sample_; }
  int predictors() const { return design_.predictors(); }
  /// After any centring.
  bool orthogonal() const;

  /// Cross-products after centring and scaling. For scores they are n times the given values, or the
  /// given values themselves when sample().per_row.
  Number xtx(int j) const;
  Number xtx(int j, int k) const;
  Number xty(int j) const;
  /// What was taken off a column, and what it was then divided by: 0 and 1 where nothing was.
  Number mean(int j) const;
  Number scale(int j) const;
  Number response_mean() const;
  /// The largest |xⱼᵀy|: the least l1 that zeroes every coefficient.
  Number largest_l1() const;

  /// The minimiser of RSS/2 + l1·Σ|β| + (l2/2)·Σβ². No penalty gives the shortest least-squares fit.
  Fit fit(const Penalty& penalty, Norm shortest_in = Norm::kL2) const;

  /// Why exact numbers are not being solved exactly. Empty if they are, or if the numbers were not exact.
  const std::string& why_inexact() const { return why_inexact_; }

  /// Runs a job on the exact Problem, if there is one and the job's own inputs are exact too,
  /// and otherwise on the floating-point one.
  template <class Job>
  auto with_problem(bool exact_inputs, Job job) const {
    return exact_inputs && exact_ ? job(*exact_) : job(approximate());
  }
  bool is_exact() const { return exact_ != nullptr; }
  const Problem<double>& approximate() const;

 private:
  Design design_;
  Sample sample_;
  std::string why_inexact_;
  std::unique_ptr<Problem<Number>> exact_;
  mutable std::unique_ptr<Problem<double>> approximate_;
};

}  // namespace shrinklab
