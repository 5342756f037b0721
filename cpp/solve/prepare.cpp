#include "solve/prepare.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "model/refusal.h"

namespace shrinklab {
namespace {

/// Whether a column varies by no more than the last bits of its values.
template <class T>
bool is_constant(const T& spread, const T& mean, int n) {
  constexpr double kLastBits = 2 * std::numeric_limits<double>::epsilon();
  return spread <= allowance<T>(n * square(kLastBits * to_double(mean)));
}

/// What column j is divided by, given its sum of squares about its mean.
template <class T>
T scale_of(const Design& design, int j, const T& spread, const T& mean, int n) {
  if (design.standardize == Standardize::kNone || j == design.predictors()) return 1;
  if (sign(spread) != 0) return sqrt(spread / T(design.standardize == Standardize::kN ? n : n - 1));
  if (design.has_intercept() || sign(mean) == 0) return 1;
  refuse(Fault::kInvalidValue, say("/design/columns/@", {j}),
         "@ is constant, so it has no standard deviation to be scaled by. Fit an intercept in its place, "
         "or do not standardise.",
         {design.name(j)});
}

std::string column_path(const RawData& data, int j) {
  return j == data.p() ? "/design/y" : say("/design/columns/@", {j});
}

/// Refuses a column whose sum of squares about a typical value has overflowed or underflowed.
void check_range(const RawData& data, int j, double squares, double typical) {
  const double size = squares + square(typical);
  if (size > 1e-260 && std::isfinite(size)) return;
  check_finite(data, j);
  const std::span column(data.columns[j], data.n);
  if (std::isfinite(size) &&
      std::ranges::all_of(column, [](double x) { return x == 0 || std::abs(x) > 1e-130; }))
    return;
  refuse(Fault::kNumerical, column_path(data, j),
         "These numbers are too large or too small to square and add. Rescale them.");
}

Problem<double> wide_problem(const Design& design, const RawData& data, const std::vector<Rows>& rows) {
  const int p = data.p();
  Problem<double> out;
  for (const Rows& range : rows) out.n += range.size();
  const int n = out.n;
  out.centred = design.has_intercept();
  out.columns = Matrix<double>::unfilled(n, p);
  out.y.resize(n);
  out.centring.resize(p + 1);
  out.xtx.resize(p + 1);
  out.xty.resize(p + 1);
  const std::vector<double> shifts = typical_values(data, rows);
  for (int j = p; j >= 0; --j) {
    double* column = j == p ? out.y.data() : out.columns.col(j);
    double sum = 0;
    int filled = 0;
    for (const Rows& range : rows) {
      sum += shift_and_scale(data.columns[j] + range.begin, shifts[j], 1, range.size(), column + filled);
      filled += range.size();
    }
    const double mean = shifts[j] + sum / n;
    const double squares = dot(column, column, n);
    check_range(data, j, squares, mean);
    double spread = squares - sum * sum / n;
    if (is_constant(spread, mean, n)) spread = 0;
    const double scale = scale_of(design, j, spread, mean, n);
    out.centring[j] =
        out.centred ? Centring<double>{shifts[j], sum / n, scale} : Centring<double>{0, 0, scale};
    const double factor = out.centred && spread == 0 ? 0 : 1 / scale;
    shift_and_scale(column, out.centred ? sum / n : -shifts[j], factor, n, column);
    out.xtx[j] = (out.centred ? spread : spread + n * square(mean)) / square(scale);
    out.xty[j] = dot(column, out.y.data(), n);
  }
  out.yty = out.xtx.back();
  out.xtx.pop_back();
  out.xty.pop_back();
  out.finish();
  return out;
}

}  // namespace

template <class T>
Problem<T> problem_from_moments(const Design& design, const Moments<T>& moments) {
  const int p = design.predictors();
  Problem<T> out;
  out.n = moments.n;
  out.centred = design.has_intercept();
  // An entry is (product − sum·offset)·within·within + n·outside·outside: the part about the means, which is
  // dropped for a constant column, and the means' own part, which is dropped by centring.
  std::vector<T> offsets(p + 1);
  std::vector<T> within(p + 1);
  std::vector<T> outside(p + 1);
  for (int j = 0; j <= p; ++j) {
    offsets[j] = moments.sums[j] / T(out.n);
    const T mean = moments.shifts[j] + offsets[j];
    const T spread = moments.centred(j, j);
    const bool constant = is_constant(spread, mean, out.n);
    const T scale = scale_of(design, j, constant ? T(0) : spread, mean, out.n);
    out.centring.push_back(out.centred ? Centring<T>{moments.shifts[j], offsets[j], scale}
                                       : Centring<T>{0, 0, scale});
    if (!constant) within[j] = T(1) / scale;
    if (!out.centred) outside[j] = mean / scale;
  }

  out.gram = Matrix<T>::unfilled(p, p);
  out.xty.resize(p + 1);
  for (int k = 0; k <= p; ++k) {
    T* column = k < p ? out.gram.col(k) : out.xty.data();
    const T* products = moments.products.col(k);
    const T outer = T(out.n) * outside[k];
    for (int j = 0; j <= k; ++j) {
      column[j] = (products[j] - moments.sums[j] * offsets[k]) * within[j] * within[k] + outside[j] * outer;
    }
    if (k < p) out.xtx.push_back(column[k]);
  }
  mirror_upper(out.gram);
  out.yty = out.xty.back();
  out.xty.pop_back();
  out.finish();
  return out;
}

template Problem<double> problem_from_moments(const Design&, const Moments<double>&);
template Problem<Number> problem_from_moments(const Design&, const Moments<Number>&);

template <class T>
void check_unstated_intercept(const Design& design, const Problem<T>& problem) {
  if (design.form != Form::kRaw || design.intercept || problem.orthogonal || problem.wide()) return;
  for (int j = 0; j < problem.p(); ++j) {
    for (int k = 0; k < j; ++k) {
      const Centring<T>& a = problem.centring[j];
      const Centring<T>& b = problem.centring[k];
      if (!problem.vanishes(problem.gram(j, k) + T(problem.n) * a.mean() / a.scale * b.mean() / b.scale, j,
                            k))
        return;
    }
  }
  refuse(Fault::kAmbiguous, "/design/intercept",
         "These columns are orthogonal as typed but not after centring, so the exercise probably has no "
         "intercept. Say whether to fit one.");
}

template void check_unstated_intercept(const Design&, const Problem<double>&);
template void check_unstated_intercept(const Design&, const Problem<Number>&);

void check_finite(const RawData& data, int j) {
  const double* column = data.columns[j];
  if (std::isfinite(dot(column, column, data.n))) return;
  for (int i = 0; i < data.n; ++i) {
    if (std::isfinite(column[i])) continue;
    refuse(
        Fault::kInvalidValue, say("@/@", {column_path(data, j), i}), "Row @ of @ is @, not a finite number.",
        {i + 1, j == data.p() ? "y" : say("column @", {j + 1}), std::isnan(column[i]) ? "NaN" : "infinite"});
  }
}

bool has_exact_scales(const Design& design) {
  const int n = count(design.y);
  const Numbers ones(n, 1);
  for (int j = 0; j < design.predictors() && design.standardize != Standardize::kNone; ++j) {
    const Number* column = design.columns.col(j);
    const Number sum = dot(column, ones.data(), n);
    if (!scale_of(design, j, dot(column, column, n) - square(sum) / n, sum / n, n).is_exact()) return false;
  }
  return true;
}

Moments<double> checked_moments(const RawData& data, const std::vector<Rows>& rows,
                                std::vector<double> shifts) {
  Moments<double> out = moments_of(data, rows, std::move(shifts));
  for (int j = 0; j <= data.p(); ++j) check_range(data, j, out.products(j, j), out.shifts[j]);
  return out;
}

Problem<double> problem_from_rows(const Design& design, const RawData& data, const std::vector<Rows>& rows) {
  if (data.wide()) return wide_problem(design, data, rows);
  return problem_from_moments(design, checked_moments(data, rows, typical_values(data, rows)));
}

}  // namespace shrinklab
