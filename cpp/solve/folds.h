#pragma once

#include <cstdint>
#include <vector>

#include "solve/moments.h"

namespace shrinklab {

/// Each row's fold from 0, in sizes that differ by at most one. The same for a seed on every platform.
std::vector<int> random_folds(int n, int folds, std::uint64_t seed);

/// Raw data with each fold's rows together, and the training problem that leaves out each fold.
class FoldedData {
 public:
  /// Reorders the design's rows. Every fold from 0 to the largest must have a row.
  FoldedData(Design& design, const std::vector<int>& fold_of_row);

  int folds() const { return count(folds_); }
  const RawData& data() const { return data_; }
  Rows rows(int fold) const { return folds_[fold]; }
  /// The moments of a fold's own rows, or null if they are not kept.
  const Moments<double>* moments(int fold) const { return kept_.empty() ? nullptr : &kept_[fold]; }

  Problem<double> whole() const;
  /// Centred and scaled from the other folds' rows alone.
  Problem<double> without(int fold) const;

 private:
  const Design& design_;
  RawData data_;
  std::vector<Rows> folds_;
  /// Of no rows, if each training problem is made from its rows.
  Moments<double> total_;
  std::vector<Moments<double>> kept_;
};

}  // namespace shrinklab
