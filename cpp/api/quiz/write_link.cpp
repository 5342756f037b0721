#include "api/quiz/write_link.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "exercise/candidate_table.h"
#include "exercise/cv_table.h"
#include "solve/scalar.h"

namespace shrinklab {
namespace {

/// Whether a JSON number would lose part of it, as it would of 5/6.
bool needs_text(const Number& value) { return value.is_exact() && round_to(value, 6) != value; }

void put(const Output& out, const char* key, const Number& value) {
  if (needs_text(value)) {
    out.text(key, value.fraction_text());
  } else {
    out.decimal(key, value.to_double());
  }
}

void put(const Output& out, const char* key, const Numbers& values) {
  if (std::ranges::none_of(values, needs_text)) {
    out.decimals(key, from_numbers<double>(values));
    return;
  }
  std::vector<std::string> texts;
  for (const Number& value : values) texts.push_back(value.fraction_text());
  out.texts(key, texts);
}

void put(const Output& out, const char* key, const Matrix<Number>& values) {
  Matrix<double> decimals(values.rows(), values.cols());
  for (std::size_t i = 0; i < values.size(); ++i) decimals.cells()[i] = values.cells()[i].to_double();
  out.decimals(key, std::move(decimals));
}

std::string multiplier_text(const Multiplier& multiplier) {
  const auto n = [&](int side) { return multiplier.n_power == side ? "n" : ""; };
  const Number& factor = multiplier.factor;
  return multiplier.n_power == 0 ? factor.fraction_text()
                                 : say("@@/(@@)", {factor.numerator().fraction_text(), n(1),
                                                   factor.denominator().fraction_text(), n(-1)});
}

void put_convention(const Output& out, const Convention& convention) {
  if (convention.name != "custom") {
    out.text("convention", convention.name);
    return;
  }
  const Output multipliers = out.object("convention");
  multipliers.text("rss", multiplier_text(convention.lasso.rss));
  multipliers.text("lasso", multiplier_text(convention.lasso.penalty));
  multipliers.text("ridge", multiplier_text(convention.ridge.penalty));
}

void put_design(const Output& out, const Design& design) {
  if (!design.names.empty()) out.texts("names", design.names);
  if (design.form == Form::kRaw) {
    put(out, "columns", design.columns);
    put(out, "y", design.y);
    out.boolean("intercept", design.has_intercept());
    out.text("standardize", std::array{"none", "n", "n-1"}[static_cast<std::size_t>(design.standardize)]);
    return;
  }
  const bool scores = design.form == Form::kScores;
  if (design.gram.empty()) {
    put(out, scores ? "curvatures" : "xtx", design.xtx);
  } else {
    put(out, "xtx", design.gram);
  }
  put(out, scores ? "scores" : design.form == Form::kEstimates ? "ols" : "xty", design.given);
  if (design.n) out.whole("n", *design.n);
  if (design.yty) put(out, "yty", *design.yty);
}

void put_fit(const Output& out, const exercise::Setup& setup) {
  out.text("op", "compare");
  put_design(out.object("design"), setup.design);
  put_convention(out, setup.convention);
  put(out, "lambda", setup.tuning.lambda);
  if (setup.tuning.method == Method::kElasticNet) put(out, "l1Ratio", setup.tuning.l1_ratio);
}

void put_candidates(const Output& out, const exercise::CandidateTable& table) {
  out.text("op", "candidates");
  out.text("method", table.method == Method::kRidge ? "ridge" : "lasso");
  for (int k = 0; k < count(table.rss); ++k) {
    const Output candidate = out.append("candidates");
    put(candidate, "coefficients", table.coefficients[k]);
    put(candidate, "rss", table.rss[k]);
  }
  if (table.budget) {
    put(out, "s", *table.budget);
  } else {
    put_convention(out, table.convention);
    put(out, "lambda", table.lambda);
  }
}

void put_cv(const Output& out, const exercise::CvTable& table) {
  out.text("op", "cvTable");
  put(out, "lambdas", table.lambdas);
  put(out, "error", table.error);
  put(out, "standardError", table.standard_error);
}

}  // namespace

void write_link(const Output& result, const exercise::Question& question) {
  if (question.linked_fit) put_fit(result.object("calculator"), *question.linked_fit);
  if (question.linked_candidates) put_candidates(result.object("calculator"), *question.linked_candidates);
  if (question.linked_cv) put_cv(result.object("calculator"), *question.linked_cv);
}

}  // namespace shrinklab
