#pragma once

#include <vector>

#include "solve/problem.h"

namespace shrinklab {

/// A predictor entering or leaving the active set.
template <class T>
struct Event {
  /// -1 when nothing more happens before l1 reaches 0.
  int predictor = -1;
  /// The sign that it enters with, or 0 if it leaves.
  int sign = 0;
  /// How far l1 falls first, and its value then. Each is accurate where the other would cancel.
  T step = 0;
  T l1 = 0;
};

/// One straight piece of the lasso path: as l1 falls by t from `l1`, the active coefficients are
/// beta + t·direction, until `end`.
template <class T>
struct Segment {
  T l1 = 0;
  std::vector<int> active;
  std::vector<T> beta;
  std::vector<T> direction;
  Event<T> end;
  /// How much more than usual rounding blurs the correlations at l1 = 0, because large coefficients cancel.
  T blur = 1;

  /// Makes an event the end if it comes first. It happens when a gap that closes at `rate` is gone;
  /// `overshoot` is rate·l1 − gap, how far past closing it would be at l1 = 0.
  ///
  /// Of simultaneous events the lowest predictor goes first. That is the least-index rule of the
  /// criss-cross method, which settles any tie in finitely many steps of length zero.
  void consider(int predictor, int sign, const T& gap, const T& rate, const T& overshoot, const T& noise) {
    const bool now = gap <= noise;
    T step = now ? T(0) : gap / rate;
    T then = l1 - step;
    if (!kIsExact<T> && then < step) {
      then = overshoot / rate;
      step = l1 - then;
    }
    const bool first = then != end.l1     ? then > end.l1
                       : step != end.step ? step < end.step
                                          : predictor < end.predictor;
    if (first) end = {predictor, sign, std::move(step), std::move(then)};
  }

  /// An inactive predictor whose correlation with the residual falls by `slope` for each unit of l1.
  [[gnu::always_inline]] void consider_entry(int predictor, const T& correlation, const T& slope,
                                             const T& noise, bool positive_only) {
    const T at_zero = correlation - l1 * slope;
    // Most predictors are well inside their bounds both now and at the present end, and so all the way.
    if (!kIsExact<T> && abs(at_zero + end.l1 * slope) + noise < end.l1 && abs(correlation) + noise < l1)
      return;
    if (!(abs(at_zero) > blur * noise) || (positive_only && sign(at_zero) < 0)) return;
    const T side = sign(at_zero);
    consider(predictor, sign(at_zero), l1 - side * correlation, T(1) - side * slope, abs(at_zero), noise);
  }
};

/// Follows the inactive predictors' correlations with the residual along the path.
template <class T>
class Candidates {
 public:
  Candidates() = default;
  Candidates(const Candidates&) = delete;
  Candidates& operator=(const Candidates&) = delete;
  virtual ~Candidates() = default;

  /// Offers the segment every entry that could come before its present end.
  virtual void offer_entries(Segment<T>& segment) = 0;
  /// Moves to the end of the segment last offered, before its event is applied.
  virtual void advance(const Segment<T>& segment) = 0;
};

}  // namespace shrinklab
