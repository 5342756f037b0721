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
    std::vector<int> nonzero;
    nonzero.reserve(segment.active.size());
    for (int a = 0; a < count(segment.active); ++a) {
      const int j = segment.active[a];
      if (problem_.negligible(j, segment.beta[a], 0) &&
          problem_.negligible(j, segment.l1 * segment.direction[a], 0)) {
        continue;
      }
      if (seen_[j] != round_ - 1) out_.events.push_back({knot, j, true});
      seen_[j] = round_;
      nonzero.push_back(j);
    }
    for (const int j : nonzero_) {
      if (seen_[j] != round_) out_.events.push_back({knot, j, false});
    }
    nonzero_ = std::move(nonzero);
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
  std::vector<int> nonzero_;
  int round_ = 0;
};

}  // namespace

template <class T>
Solutions<T> lasso_path(const Problem<T>& problem, const std::vector<Weights<T>>& weights, Knots knots) {
  Solutions<T> out;
  SolutionsBuilder<T> builder(problem.p());
  KnotRecorder<T> recorder(problem, out);
  Homotopy<T> path(problem, 0);
  const auto descend_to = [&](const T& l1) {
    while (!path.reaches(l1)) {
      path.advance();
      if (knots != Knots::kNone) recorder.record(path.segment());
    }
  };
  for (int k = 0; k < count(weights); ++k) {
    descend_to(weights[k].l1);
    const std::vector<int>& active = path.segment().active;
    for (int a = 0; a < count(active); ++a) builder.set(active[a], k, path.coefficient(a, weights[k].l1));
  }
  if (knots == Knots::kAll) descend_to(0);
  out.knots_complete = path.reaches(0);
  builder.finish(count(weights), out);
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

template Solutions<double> lasso_path(const Problem<double>&, const std::vector<Weights<double>>&, Knots);
template Solutions<Number> lasso_path(const Problem<Number>&, const std::vector<Weights<Number>>&, Knots);
template void add_orthogonal_knots(const Problem<double>&, Solutions<double>&);
template void add_orthogonal_knots(const Problem<Number>&, Solutions<Number>&);

}  // namespace shrinklab
