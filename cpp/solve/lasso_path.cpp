#include "solve/lasso_path.h"

#include "solve/homotopy.h"

namespace shrinklab {
namespace {

/// Finds the events at each knot by comparing the predictors that are nonzero on the segments either side.
/// The homotopy's own events would also list those that only come and go while a tie is settled.
template <class T>
class KnotRecorder {
 public:
  KnotRecorder(const Problem<T>& problem, Solutions<T>& out)
      : problem_(problem), out_(out), seen_(problem.p(), -2) {}

  void record(const Segment<T>& segment) {
    if (sign(segment.end.step) == 0) return;
    const int events_before = count(out_.events);
    const int knot = count(out_.knots);
    int carried = 0;
    int entered = 0;
    for (int a = 0; a < count(segment.active); ++a) {
      const int j = segment.active[a];
      if (problem_.negligible(j, segment.beta[a], 0) &&
          problem_.negligible(j, segment.l1 * segment.direction[a], 0)) {
        continue;
      }
      if (std::exchange(seen_[j], round_) == round_ - 1) {
        ++carried;
      } else {
        ++entered;
        out_.events.push_back({knot, j, true});
      }
    }
    for (int j = 0; j < problem_.p() && carried < nonzero_; ++j) {
      if (seen_[j] == round_ - 1) out_.events.push_back({knot, j, false});
    }
    nonzero_ = carried + entered;
    ++round_;
    if (count(out_.events) == events_before) return;
    if (knot == 0 || segment.l1 < out_.knots.back()) {
      out_.knots.push_back(segment.l1);
    } else {  // The step since the last knot was too short for a double to show.
      for (int e = events_before; e < count(out_.events); ++e) --out_.events[e].knot;
    }
  }

 private:
  const Problem<T>& problem_;
  Solutions<T>& out_;
  /// The last round in which each predictor was nonzero.
  std::vector<int> seen_;
  int nonzero_ = 0;
  int round_ = 0;
};

}  // namespace

template <class T>
Solutions<T> lasso_path(const Problem<T>& problem, const std::vector<Weights<T>>& weights, Detail detail) {
  Solutions<T> out;
  SolutionsBuilder<T> builder(problem.p());
  KnotRecorder<T> recorder(problem, out);
  Homotopy<T> path(problem, 0);
  const auto descend_to = [&](const T& l1) {
    while (!path.reaches(l1)) {
      path.advance();
      if (detail >= Detail::kKnotsPassed) recorder.record(path.segment());
    }
  };
  std::vector<T> beta;
  for (const Weights<T>& point : weights) {
    descend_to(point.l1);
    const int kept = path.coefficients(point.l1, beta);
    builder.add(path.segment().active, beta, T(kept));
  }
  if (detail == Detail::kAllKnots) descend_to(0);
  out.knots_complete = path.reaches(0);
  builder.finish(out);
  return out;
}

template <class T>
void add_orthogonal_knots(const Problem<T>& problem, Solutions<T>& out) {
  std::vector<T> sizes;
  sizes.reserve(problem.p());
  for (const T& z : problem.xty) sizes.push_back(abs(z));
  for (const int j : descending_order(sizes)) {
    if (sizes[j] <= problem.noise[j]) continue;
    if (out.knots.empty() || out.knots.back() - sizes[j] > problem.noise[j]) out.knots.push_back(sizes[j]);
    out.events.push_back({count(out.knots) - 1, j, true});
  }
  out.knots_complete = true;
}

template Solutions<double> lasso_path(const Problem<double>&, const std::vector<Weights<double>>&, Detail);
template Solutions<Number> lasso_path(const Problem<Number>&, const std::vector<Weights<Number>>&, Detail);
template void add_orthogonal_knots(const Problem<double>&, Solutions<double>&);
template void add_orthogonal_knots(const Problem<Number>&, Solutions<Number>&);

}  // namespace shrinklab
