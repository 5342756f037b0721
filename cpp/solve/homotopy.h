#pragma once

#include <memory>
#include <vector>

#include "solve/ldl.h"
#include "solve/segment.h"

namespace shrinklab {

/// Follows the minimiser of RSS/2 + l1·Σ|β| + (l2/2)·Σβ² exactly, from knot to knot, as l1 falls from
/// the value that zeroes every coefficient. A knot costs O(p·active), and less for a wide problem.
///
/// Ties and rank loss need no special cases: a column in the span of the active ones keeps its share of l1
/// and never enters, and simultaneous events are taken one by one (see Segment::consider).
template <class T>
class Homotopy {
 public:
  /// With `positive_only`, coefficients may not be negative. The problem needs XᵀX or its columns.
  Homotopy(const Problem<T>& problem, const T& l2, bool positive_only = false);

  /// The current piece of the path. It has length zero while a tie is being settled.
  const Segment<T>& segment() const { return segment_; }
  /// Whether the segment reaches down to l1, within rounding error.
  bool reaches(const T& l1) const { return segment_.end.l1 <= l1 + allowance<T>(kRounding * to_double(l1)); }
  /// Starts the next segment. Needs !reaches(0). Refuses a path that rounding has sent in circles.
  void advance();
  /// The active coefficients at an l1 on this segment, or above the first knot. Returns how many are not
  /// zero.
  int coefficients(const T& l1, std::vector<T>& beta) const;

 private:
  void enter(int predictor, int sign);
  void leave(int predictor);
  void aim();

  const Problem<T>& problem_;
  T l2_;
  Segment<T> segment_;
  std::vector<T> signs_;
  /// The size up to which each active coefficient is rounding error.
  std::vector<T> floors_;
  /// Of XᵀX + l2·I on the active set, with L⁻¹·signs beside it.
  Ldl<T> factor_;
  std::vector<T> forward_signs_;
  std::unique_ptr<Candidates<T>> candidates_;
  int events_left_;
  /// The most that Σ‖xⱼ‖·|βⱼ| has been.
  double largest_size_ = 0;
};

/// All p coefficients at one penalty, by following the path to it.
template <class T>
std::vector<T> follow_to(const Problem<T>& problem, const Weights<T>& weights, bool positive_only = false);

}  // namespace shrinklab
