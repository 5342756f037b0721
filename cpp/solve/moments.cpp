#include "solve/moments.h"

#include <algorithm>
#include <utility>

namespace shrinklab {

RawData::RawData(const Design& design) : columns(columns_of(design.float_columns)), n(count(design.float_y)) {
  columns.push_back(design.float_y.data());
}

std::vector<double> typical_values(const RawData& data, const std::vector<Rows>& rows) {
  const Rows longest = *std::ranges::max_element(rows, {}, &Rows::size);
  std::vector<double> out;
  out.reserve(data.columns.size());
  for (const double* column : data.columns) {
    // The median of three rows spread over the range.
    const double first = column[longest.begin + longest.size() / 4];
    const double second = column[longest.begin + longest.size() / 2];
    const double third = column[longest.end - 1 - longest.size() / 4];
    out.push_back(std::max(std::min(first, second), std::min(std::max(first, second), third)));
  }
  return out;
}

Moments<double> moments_of(const RawData& data, const std::vector<Rows>& rows, std::vector<double> shifts) {
  const int width = count(data.columns);
  Moments<double> out{0, std::move(shifts), std::vector<double>(width), Matrix<double>(width, width)};
  for (const Rows& range : rows) {
    out.n += range.size();
    add_gram(data.columns, range.begin, range.size(), out.products.col(0), out.shifts.data(),
             out.sums.data());
  }
  return out;
}

Moments<Number> exact_moments(const Design& design) {
  const int n = count(design.y);
  const int width = design.predictors() + 1;
  // Each column is brought to whole numbers first, which spares every product its reduction.
  Matrix<Number> whole(n, width);
  Numbers denominators(width, 1);
  Moments<Number> out{n, Numbers(width), Numbers(width), Matrix<Number>(width, width)};
  for (int j = 0; j < width; ++j) {
    const Number* column = j + 1 < width ? design.columns.col(j) : design.y.data();
    for (int i = 0; i < n; ++i) denominators[j] *= (column[i] * denominators[j]).denominator();
    for (int i = 0; i < n; ++i) out.sums[j] += whole(i, j) = column[i] * denominators[j];
    out.sums[j] /= denominators[j];
    for (int k = 0; k <= j; ++k) {
      out.products(k, j) = dot(whole.col(k), whole.col(j), n) / (denominators[j] * denominators[k]);
    }
  }
  return out;
}

void accumulate(Moments<double>& total, const Moments<double>& part, int factor) {
  total.n += factor * part.n;
  add_multiple(part.sums.data(), factor, count(total.sums), total.sums.data());
  add_multiple(part.products.col(0), factor, count(total.products), total.products.col(0));
}

}  // namespace shrinklab
