#include "solve/fast/screened_candidates.h"

#include <algorithm>
#include <limits>

namespace shrinklab {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// The distance that θ may travel before a predictor could enter, less a margin for rounding.
double slack(const Problem<double>& problem, int j, double correlation, double l1) {
  return (l1 - std::abs(correlation) - 2 * problem.noise[j]) / (l1 * problem.norms[j]);
}

}  // namespace

ScreenedCandidates::ScreenedCandidates(const Problem<double>& problem)
    : problem_(problem),
      alarms_(problem.p(), kNever),
      residual_(problem.y),
      due_(problem.p()),
      pointers_(problem.p()),
      products_(problem.p()) {
  const double l1 = problem.largest_l1();
  for (int j = 0; j < problem.p(); ++j) {
    if (problem.norms[j] > 0 && l1 > 0) alarms_[j] = slack(problem, j, problem.xty[j], l1);
  }
}

double ScreenedCandidates::travel(const Segment<double>& segment) const {
  if (segment.end.l1 == 0) return std::numeric_limits<double>::max();
  return final_length_ * segment.end.step / (segment.l1 * segment.end.l1);
}

void ScreenedCandidates::wake_until(double distance, Segment<double>& segment) {
  const int p = problem_.p();
  double* const alarms = alarms_.data();
  int* const due = due_.data();
  int found = 0;
  for (int j = 0; j < p; ++j) {  // Without a branch, which would be mispredicted.
    due[found] = j;
    found += static_cast<int>(alarms[j] <= distance);
  }

  for (int i = 0; i < found; ++i) pointers_[i] = problem_.columns.col(due[i]);
  dots(Columns<double>(pointers_.data(), found), residual_.data(), problem_.n, products_.data());
  for (int i = 0; i < found; ++i) {
    const int j = due[i];
    alarms[j] = travelled_ + slack(problem_, j, products_[i], segment.l1);
    if (alarms[j] > distance) continue;
    alarms[j] = kNever;
    const Awake& awake =
        awake_.emplace_back(Awake{j, products_[i], dot(pointers_[i], fall_.data(), problem_.n)});
    segment.consider_entry(j, awake.correlation, awake.slope, problem_.noise[j], false);
  }
}

void ScreenedCandidates::offer_entries(Segment<double>& segment) {
  fall_.assign(problem_.n, 0);
  add_combination(columns_of(problem_.columns, segment.active), segment.direction.data(), problem_.n,
                  fall_.data());
  double squares = 0;
  for (int i = 0; i < problem_.n; ++i) squares += square(residual_[i] - segment.l1 * fall_[i]);
  final_length_ = std::sqrt(squares);

  awake_.clear();
  // Once the active predictors fit y exactly, θ stands still and nothing more can enter.
  if (final_length_ <= kRounding * problem_.response_norm) return;
  // The segment's length is not known until its candidates are: look a little way, then as far as needed.
  wake_until(travelled_ + std::min(usual_travel_, travel(segment)), segment);
  if (travel(segment) > usual_travel_) wake_until(travelled_ + travel(segment), segment);
}

void ScreenedCandidates::advance(const Segment<double>& segment) {
  const Event<double>& event = segment.end;
  usual_travel_ += (1.25 * travel(segment) - usual_travel_) / 4;
  travelled_ += travel(segment);
  for (int i = 0; i < problem_.n; ++i) residual_[i] -= event.step * fall_[i];
  for (const Awake& awake : awake_) {
    const double correlation = awake.correlation - event.step * awake.slope;
    alarms_[awake.predictor] = travelled_ + slack(problem_, awake.predictor, correlation, event.l1);
  }
  alarms_[event.predictor] = event.sign != 0 ? kNever : travelled_;
}

}  // namespace shrinklab
