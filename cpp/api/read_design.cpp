#include <algorithm>

#include "api/read_model.h"
#include "model/limits.h"

namespace shrinklab {
namespace {

constexpr int kLongestName = 1'000;
constexpr std::string_view kPerPredictor = "one for each predictor";

void read_cross_products(const Field& field, Design& design) {
  const bool estimates = field["ols"] && !field["xty"];
  field.allow({"xtx", estimates ? "ols" : "xty", "n", "yty", "names"});
  design.form = estimates ? Form::kEstimates : Form::kCrossProducts;
  const Field xtx = field["xtx"];
  if (xtx.length(kMostPredictors); xtx.at(0).is_list()) {
    const int p = xtx.length(kMostGramSide);
    design.gram = Matrix<Number>(p, p);
    for (int j = 0; j < p; ++j) {
      const Numbers row = xtx.at(j).numbers(p, "because the matrix is square");
      for (int k = 0; k < p; ++k) design.gram(j, k) = row[k];
      design.xtx.push_back(row[j]);
    }
  } else {
    design.xtx = xtx.numbers(kMostPredictors);
  }
  design.given = field[estimates ? "ols" : "xty"].numbers(count(design.xtx), kPerPredictor);
  if (field["yty"]) design.yty = field["yty"].non_negative();
}

void read_scores(const Field& field, Design& design) {
  field.allow({"scores", "curvatures", "n", "names"});
  design.form = Form::kScores;
  design.given = field["scores"].numbers(kMostPredictors);
  const int p = count(design.given);
  design.xtx = field["curvatures"] ? field["curvatures"].numbers(p, "one for each score") : Numbers(p, 1);
}

/// Takes a block's numbers as they are. Whether they are finite is seen in the first pass over them.
void read_doubles(const Field& list, double* out) {
  const NumberBlock* block = list.block();
  if (block != nullptr && !block->nested) {
    std::ranges::copy(block->values.cells(), out);
  } else {
    std::ranges::transform(list.numbers(kMostCells), out, &Number::to_double);
  }
}

void read_raw(const Field& field, const Convention& convention, Design& design) {
  field.allow({"columns", "y", "intercept", "standardize", "names"});
  design.form = Form::kRaw;
  if (field["intercept"]) design.intercept = field["intercept"].boolean(true);
  design.standardize = convention.scales_response ? Standardize::kN : Standardize::kNone;
  if (field["standardize"])
    design.standardize = static_cast<Standardize>(field["standardize"].one_of({"none", "n", "n-1"}));

  const Field columns = field["columns"];
  const Field y = field["y"];
  const int p = columns.length(kMostPredictors);
  const int n = columns.at(0).length(kMostCells / p);
  NumberBlock* block = columns.block();
  for (int j = 1; j < p && block == nullptr; ++j) columns.at(j).require_length(n, "like column 1");
  y.require_length(n, "one for each row of the columns");
  design.n = n;

  if (block == nullptr && n * p <= kExactCells) {
    design.columns = Matrix<Number>(n, p);
    for (int j = 0; j < p; ++j) std::ranges::move(columns.at(j).numbers(n), design.columns.col(j));
    design.y = y.numbers(n);
    design.round_raw_data();
    return;
  }
  design.float_y.resize(n);
  read_doubles(y, design.float_y.data());
  design.float_columns = block != nullptr ? std::move(block->values) : Matrix<double>::unfilled(n, p);
  for (int j = 0; j < p && block == nullptr; ++j) read_doubles(columns.at(j), design.float_columns.col(j));
}

}  // namespace

Design read_design(const Field& field, const Convention& convention) {
  Design design;
  if (field["columns"]) {
    read_raw(field, convention, design);
  } else if (field["scores"]) {
    read_scores(field, design);
  } else if (field["xtx"]) {
    read_cross_products(field, design);
  } else {
    field.allow({"xtx", "xty", "ols", "scores", "curvatures", "columns", "y", "n", "yty", "intercept",
                 "standardize", "names"});
    const char* missing = field["y"] ? "columns" : field["curvatures"] ? "scores" : "xtx";
    refuse(Fault::kMissingField, field[missing].path(),
           "A design needs xtx with xty or ols, or scores, or columns with y.");
  }
  if (field["n"]) design.n = static_cast<int>(field["n"].whole(1, kMostObservations));
  if (const Field names = field["names"]) {
    names.require_length(design.predictors(), kPerPredictor);
    for (int j = 0; j < design.predictors(); ++j) design.names.push_back(names.at(j).text(kLongestName));
  }
  return design;
}

}  // namespace shrinklab
