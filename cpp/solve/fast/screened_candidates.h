#pragma once

#include <vector>

#include "solve/segment.h"

namespace shrinklab {

/// Candidates of a wide problem, most of which are far from entering and need not be looked at.
///
/// Predictor j enters when |xⱼᵀθ| reaches 1, where θ = residual / l1. That cannot happen before θ has
/// travelled (1 − |xⱼᵀθ|) / ‖xⱼ‖, so the predictor sleeps for that distance. The rule is safe: nothing is
/// missed.
class ScreenedCandidates final : public Candidates<double> {
 public:
  explicit ScreenedCandidates(const Problem<double>& problem);

  void offer_entries(Segment<double>& segment) override;
  void advance(const Segment<double>& segment) override;

 private:
  void wake_until(double distance, Segment<double>& segment);
  /// How far θ moves on the way to the segment's present end.
  double travel(const Segment<double>& segment) const;

  const Problem<double>& problem_;
  double travelled_ = 0;
  double usual_travel_ = 0;
  /// The distance at which each predictor must be looked at again. Infinite while active or awake.
  std::vector<double> alarms_;

  // Of the current segment: the residual, its fall for each unit of l1, and its length at l1 = 0.
  std::vector<double> residual_;
  std::vector<double> fall_;
  double final_length_ = 0;

  /// The predictors that could enter on the current segment.
  struct Awake {
    int predictor;
    double correlation;
    double slope;
  };
  std::vector<Awake> awake_;

  // Room for the predictors whose alarms have rung.
  std::vector<int> due_;
  std::vector<const double*> pointers_;
  std::vector<double> products_;
};

}  // namespace shrinklab
