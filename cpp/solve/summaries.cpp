#include "solve/summaries.h"

#include "model/refusal.h"
#include "solve/basis.h"
#include "solve/least_squares.h"

namespace shrinklab {
namespace {

/// In floating point, elimination on XᵀX resolves columns only to this share of their length.
constexpr double kResolution = 1e-5;

void check_entries(const Design& design) {
  const bool scores = design.form == Form::kScores;
  for (int j = 0; j < design.predictors(); ++j) {
    if (design.xtx[j].sign() < 0) {
      refuse(Fault::kImpossibleDesign,
             design.gram.empty() ? say("/design/@/@", {scores ? "curvatures" : "xtx", j})
                                 : say("/design/xtx/@/@", {j, j}),
             "The @ of @ is @, but a sum of squares cannot be negative.",
             {scores ? "curvature" : "xᵀx", design.name(j), design.xtx[j]});
    }
    if (design.xtx[j].sign() == 0 && design.given[j].sign() != 0 && design.form != Form::kEstimates) {
      refuse(Fault::kImpossibleDesign, say("/design/@/@", {scores ? "scores" : "xty", j}),
             "The @ of @ is 0, so the column is all zeros and its @ must be 0 too.",
             {scores ? "curvature" : "xᵀx", design.name(j), scores ? "score" : "xᵀy"});
    }
    for (int k = 0; k < j && !design.gram.empty(); ++k) {
      const Number gap = design.gram(j, k) - design.gram(k, j);
      if (gap.sign() == 0) continue;
      if (!gap.is_exact() &&
          square(gap.to_double() / kRounding) <= (design.xtx[j] * design.xtx[k]).to_double())
        continue;
      refuse(Fault::kImpossibleDesign, say("/design/xtx/@/@", {j, k}),
             "XᵀX must be symmetric, but the cross-product of @ and @ is given as both @ and @.",
             {design.name(k), design.name(j), design.gram(k, j), design.gram(j, k)});
    }
  }
}

/// A dependent column is a mix of the independent ones, so all its cross-products must be the same mix of
/// theirs.
template <class T>
void check_dependence(const Design& design, const Problem<T>& problem, const Basis<T>& basis) {
  const int rank = count(basis.independent);
  const auto differs = [&](const T& value, const std::vector<T>& parts, int d, double norm) {
    return abs(value - dot(parts.data(), basis.weights.col(d), rank)) >
           allowance<T>(kResolution * norm * problem.norms[basis.dependent[d]]);
  };
  bool impossible = false;
  for (int k = 0; k < problem.p(); ++k) {
    const std::vector<T> parts = problem.cross(k, basis.independent);
    for (int d = 0; d < count(basis.dependent); ++d) {
      impossible = impossible || differs(problem.gram(k, basis.dependent[d]), parts, d, problem.norms[k]);
    }
    for (int j = 0; j < problem.p() && sign(problem.xtx[k]) == 0; ++j) {
      impossible = impossible || sign(problem.gram(j, k)) != 0;
    }
  }
  if (impossible) {
    refuse(Fault::kImpossibleDesign, "/design/xtx",
           "No data have these cross-products: some mix of the columns would have a negative sum of squares. "
           "Check the entries off the diagonal, which are too large for those on it.");
  }
  for (int d = 0; d < count(basis.dependent); ++d) {
    const int j = basis.dependent[d];
    if (!differs(problem.xty[j], gather(problem.xty, basis.independent), d, problem.response_norm)) continue;
    refuse(Fault::kImpossibleDesign, "/design/xty",
           "No response gives this Xᵀy: by XᵀX, @ is a mix of other columns, so its xᵀy must be the same mix "
           "of theirs.",
           {design.name(j)});
  }
}

template <class T>
void check_totals(const Design& design, const Problem<T>& problem, int rank, const T& explained) {
  if (design.n && rank > *design.n) {
    refuse(Fault::kImpossibleDesign, "/design/n", "n is @, but @ @ columns need at least that many rows.",
           {*design.n, rank, problem.orthogonal ? "nonzero orthogonal" : "independent"});
  }
  if (!problem.yty) return;
  const T rss = *problem.yty - explained;
  const T noise = allowance<T>(1e-9 * to_double(explained));
  if (rss < -noise) {
    refuse(Fault::kImpossibleDesign, "/design/yty",
           "yᵀy is @, but these cross-products explain @ of it, which would leave a negative RSS.",
           {to_number(*problem.yty), to_number(explained)});
  }
  if (rss > noise && design.n == rank) {
    refuse(Fault::kImpossibleDesign, "/design/yty",
           "yᵀy is @, but @ independent columns fit @ rows exactly, so it must be @.",
           {to_number(*problem.yty), rank, rank, to_number(explained)});
  }
}

}  // namespace

template <class T>
Problem<T> problem_from_summaries(const Design& design) {
  check_entries(design);
  const int p = design.predictors();
  const Number rows = design.form == Form::kScores ? design.n.value_or(1) : 1;
  Problem<T> out;
  out.gram = Matrix<T>(design.gram.rows(), design.gram.cols());
  for (int j = 0; j < p; ++j) {
    out.xtx.push_back(from_number<T>(rows * design.xtx[j]));
    for (int k = 0; k < out.gram.rows(); ++k) out.gram(k, j) = from_number<T>(design.gram(k, j));
    if (design.form != Form::kEstimates) {
      out.xty.push_back(from_number<T>(rows * design.given[j]));
    } else {
      out.xty.push_back(from_number<T>(out.gram.empty() ? design.xtx[j] * design.given[j]
                                                        : dot(design.gram.col(j), design.given.data(), p)));
    }
  }
  if (design.yty) out.yty = from_number<T>(*design.yty);
  out.finish();

  if (out.gram.empty()) {
    const LeastSquares<T> fit = least_squares(out);
    check_totals(design, out, fit.rank, out.yty ? dot(fit.coefficients.data(), out.xty.data(), p) : T(0));
  } else {
    const Basis<T> basis = basis_from_gram(out);
    check_dependence(design, out, basis);
    const int rank = count(basis.independent);
    check_totals(design, out, rank,
                 dot(basis.coefficients.data(), gather(out.xty, basis.independent).data(), rank));
  }
  return out;
}

template Problem<double> problem_from_summaries(const Design&);
template Problem<Number> problem_from_summaries(const Design&);

}  // namespace shrinklab
