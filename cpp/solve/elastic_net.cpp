#include "solve/elastic_net.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/homotopy.h"
#include "solve/optimality.h"
#include "solve/ridge_system.h"

namespace shrinklab {
namespace {

/// Guesses the signs, solves the linear system that they imply, and corrects the guess until it holds.
class ActiveSetSolver {
 public:
  explicit ActiveSetSolver(const Problem<double>& problem)
      : problem_(problem), beta_(problem.p()), correlations_(problem.xty) {}

  const std::vector<double>& beta() const { return beta_; }
  double degrees_of_freedom() const { return system_ ? system_->degrees_of_freedom() : 0; }

  void solve(const Weights<double>& weights) {
    constexpr int kPatience = 12;
    extrapolate(weights.l1);
    for (int round = 0; round < kPatience; ++round) {
      if (improve(weights)) return;
    }
    // Changing many signs at once can go in circles. The homotopy cannot.
    beta_ = follow_to(problem_, weights);
    correlations_ = correlations(problem_, beta_);
    system_.emplace(problem_, nonzero(beta_), weights.l2);
  }

 private:
  /// Carries on the trend from the last two points, which foresees most changes of sign.
  void extrapolate(double l1) {
    const double share = l1_before_ > l1_ ? std::min(2.0, (l1_ - l1) / (l1_before_ - l1_)) : 0;
    l1_before_ = std::exchange(l1_, l1);
    const std::vector<double> beta = std::exchange(beta_before_, beta_);
    const std::vector<double> correlations = std::exchange(correlations_before_, correlations_);
    for (int j = 0; j < problem_.p() && share > 0; ++j) {
      if (beta_[j] == 0) {
        correlations_[j] += share * (correlations_[j] - correlations[j]);
      } else if (sign(beta_[j] + share * (beta_[j] - beta[j])) != sign(beta_[j])) {
        beta_[j] = correlations_[j] = 0;
      }
    }
  }

  /// Returns whether the new point is optimal.
  bool improve(const Weights<double>& weights) {
    std::vector<int> active;
    std::vector<double> pull;
    for (int j = 0; j < problem_.p(); ++j) {
      if (beta_[j] == 0 && !breaches(j, weights)) continue;
      active.push_back(j);
      pull.push_back(weights.l1 * sign(beta_[j] != 0 ? beta_[j] : correlations_[j]));
    }
    const std::vector<double> solution = system_.emplace(problem_, active, weights.l2).solve(pull);
    for (int a = 0; a < count(active); ++a) beta_[active[a]] = solution[a];
    correlations_ = correlations(problem_, beta_);

    bool optimal = true;
    for (int a = 0; a < count(active); ++a) {
      const int j = active[a];
      if (sign(beta_[j]) == sign(pull[a]) && !problem_.negligible(j, beta_[j], weights.l2)) continue;
      beta_[j] = correlations_[j] = 0;
      optimal = false;
    }
    for (int j = 0; j < problem_.p(); ++j) optimal = optimal && (beta_[j] != 0 || !breaches(j, weights));
    return optimal;
  }

  bool breaches(int j, const Weights<double>& weights) const {
    return std::abs(correlations_[j]) > weights.l1 + 2 * problem_.noise[j];
  }

  const Problem<double>& problem_;
  std::vector<double> beta_;
  std::vector<double> correlations_;
  std::optional<RidgeSystem<double>> system_;
  double l1_ = 0;
  double l1_before_ = 0;
  std::vector<double> beta_before_;
  std::vector<double> correlations_before_;
};

}  // namespace

Solutions<double> elastic_net_path(const Problem<double>& problem,
                                   const std::vector<Weights<double>>& weights, bool with_df) {
  constexpr double kLongestStride = 0.75;
  constexpr double kLowestRamp = 1e-6;
  ActiveSetSolver solver(problem);
  SolutionsBuilder<double> builder(problem.p());
  const double largest = problem.largest_l1();
  double reached = largest;
  for (int k = 0; k < count(weights); ++k) {
    const Weights<double>& target = weights[k];
    // A distant target is approached in stages, so that each guess is a good one.
    for (reached *= kLongestStride; reached > std::max(target.l1, kLowestRamp * largest);
         reached *= kLongestStride) {
      solver.solve({reached, target.l2 * reached / target.l1});
    }
    solver.solve(target);
    reached = std::min(largest, target.l1);
    const std::vector<int> kept = nonzero(solver.beta());
    builder.add(kept, gather(solver.beta(), kept), with_df ? solver.degrees_of_freedom() : 0);
  }
  Solutions<double> out;
  builder.finish(out);
  return out;
}

}  // namespace shrinklab
