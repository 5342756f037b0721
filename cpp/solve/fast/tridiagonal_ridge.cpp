#include "solve/fast/tridiagonal_ridge.h"

#include <Eigen/Eigenvalues>

#include "solve/ridge_system.h"

namespace shrinklab {

TridiagonalRidge::TridiagonalRidge(const Problem<double>& problem) : problem_(problem) {
  if (problem.wide()) {
    RowGram rows(problem, indices(problem.p()));
    filler_ = rows.filler;
    reflectors_ = std::move(rows.matrix);
  } else {
    reflectors_ = problem.gram;
  }
  const int size = reflectors_.cols();
  Eigen::Map<Eigen::MatrixXd> matrix(reflectors_.col(0), size, size);
  // What Eigen::Tridiagonalization calls, without its second copy of the matrix.
  Eigen::VectorXd weights(size - 1);
  Eigen::internal::tridiagonalization_inplace(matrix, weights);
  reflector_weights_.assign(weights.data(), weights.data() + weights.size());
  for (int i = 0; i < size; ++i) {
    diagonal_.push_back(reflectors_(i, i));
    if (i + 1 < size) off_diagonal_.push_back(std::exchange(reflectors_(i + 1, i), 1));
  }
  rotated_target_ = Matrix<double>(size, 1);
  std::ranges::copy(problem.wide() ? problem.y : problem.xty, rotated_target_.col(0));
  rotate(rotated_target_, true);
}

void TridiagonalRidge::rotate(Matrix<double>& columns, bool transpose) const {
  const int reflections = count(reflector_weights_);
  for (int step = 0; step < reflections; ++step) {
    const int i = transpose ? step : reflections - 1 - step;
    const int length = reflections - i;
    const double* reflector = reflectors_.col(i) + i + 1;
    for (int k = 0; k < columns.cols(); ++k) {
      double* tail = columns.col(k) + i + 1;
      add_multiple(reflector, -reflector_weights_[i] * dot(reflector, tail, length), length, tail);
    }
  }
}

Solutions<double> TridiagonalRidge::solve(const std::vector<Weights<double>>& weights) const {
  const int size = count(diagonal_);
  Solutions<double> out;
  out.support = indices(problem_.p());
  auto solutions = Matrix<double>::unfilled(size, count(weights));
  std::vector<double> multipliers(size);
  for (int k = 0; k < count(weights); ++k) {
    const double l2 = weights[k].l2;
    double* x = solutions.col(k);
    // The trace of the inverse is the derivative in l2 of the log determinant, which is Σ log(pivot).
    double trace = 0;
    double derivative = 0;
    double carried = 0;
    for (int i = 0; i < size; ++i) {
      const double multiplier = i == 0 ? 0 : multipliers[i - 1];
      const double inverse = 1 / (diagonal_[i] + l2 - (i == 0 ? 0 : multiplier * off_diagonal_[i - 1]));
      derivative = 1 + square(multiplier) * derivative;
      trace += derivative * inverse;
      carried = rotated_target_(i, 0) - multiplier * carried;
      x[i] = carried * inverse;
      if (i + 1 < size) multipliers[i] = off_diagonal_[i] * inverse;
    }
    for (int i = size - 2; i >= 0; --i) x[i] -= multipliers[i] * x[i + 1];
    out.df.push_back(std::max(0.0, size - l2 * trace - filler_ / (filler_ + l2)));
  }
  rotate(solutions, false);
  out.coefficients = problem_.wide() ? cross(problem_.columns, solutions) : std::move(solutions);
  for (int j = 0; j < problem_.p(); ++j) {
    for (int k = 0; k < count(weights) && problem_.xtx[j] == 0; ++k) out.coefficients(j, k) = 0;
  }
  return out;
}

}  // namespace shrinklab
