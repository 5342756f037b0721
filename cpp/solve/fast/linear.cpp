#include "solve/linear.h"

#include <algorithm>
#include <array>

#include "solve/fast/pair.h"

namespace shrinklab {
namespace {

/// Columns taken together, so that each load of the shared vector serves them all.
constexpr int kTogether = 4;

/// Past the end the last column repeats, so that edges need no code of their own.
std::array<const double*, kTogether> group(Columns<double> columns, int first) {
  std::array<const double*, kTogether> out{};
  for (int c = 0; c < kTogether; ++c) out[c] = columns[std::min(first + c, count(columns) - 1)];
  return out;
}

}  // namespace

double dot(const double* a, const double* b, int n) {
  std::array<Pair, 4> sums{};
  for (const double* end = a + (n & ~7); a != end; a += 8, b += 8) {
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) sums[k] += load(a + 2 * k) * load(b + 2 * k);
  }
  for (const double* end = a + (n & 6); a != end; a += 2, b += 2) sums[0] += load(a) * load(b);
  return total((sums[0] + sums[1]) + (sums[2] + sums[3])) + (n % 2 == 1 ? *a * *b : 0);
}

void dots(Columns<double> columns, const double* x, int n, double* out) {
  int first = 0;
  for (; first + kTogether <= count(columns); first += kTogether) {
    auto a = group(columns, first);
    const double* b = x;
    std::array<Pair, kTogether> sums{};
    for (const double* end = x + (n & ~3); b != end; b += 4) {
#pragma GCC unroll 4
      for (int c = 0; c < kTogether; ++c) {
        sums[c] += load(a[c]) * load(b) + load(a[c] + 2) * load(b + 2);
        a[c] += 4;
      }
    }
#pragma GCC unroll 4
    for (int c = 0; c < kTogether; ++c) {
      if ((n & 2) != 0) sums[c] += load(a[c]) * load(b);
      out[first + c] = total(sums[c]) + ((n & 1) != 0 ? a[c][n & 2] * b[n & 2] : 0);
    }
  }
  for (; first < count(columns); ++first) out[first] = dot(columns[first], x, n);
}

void add_multiple(const double* x, double weight, int n, double* y) {
  int i = 0;
  for (; i + 2 <= n; i += 2) store(y + i, load(y + i) + weight * load(x + i));
  if (i < n) y[i] += weight * x[i];
}

void add_combination(Columns<double> columns, const double* weights, int n, double* y) {
  for (int first = 0; first < count(columns); first += kTogether) {
    auto x = group(columns, first);
    std::array<double, kTogether> w{};
    for (int c = 0; c < kTogether; ++c) w[c] = first + c < count(columns) ? weights[first + c] : 0;
    const auto mix = [&](int i) {
      return (w[0] * load(x[0] + i) + w[1] * load(x[1] + i)) +
             (w[2] * load(x[2] + i) + w[3] * load(x[3] + i));
    };
    double* to = y;
    for (const double* end = y + (n & ~3); to != end; to += 4) {
      store(to, load(to) + mix(0));
      store(to + 2, load(to + 2) + mix(2));
      for (const double*& column : x) column += 4;
    }
    if ((n & 2) != 0) store(to, load(to) + mix(0));
    if (const int i = n & 2; (n & 1) != 0)
      to[i] += (w[0] * x[0][i] + w[1] * x[1][i]) + (w[2] * x[2][i] + w[3] * x[3][i]);
  }
}

double shift_and_scale(const double* x, double shift, double factor, int n, double* out) {
  std::array<Pair, 2> lanes{};
  int i = 0;
  for (; i + 4 <= n; i += 4) {
    const Pair low = (load(x + i) - shift) * factor;
    const Pair high = (load(x + i + 2) - shift) * factor;
    store(out + i, low);
    store(out + i + 2, high);
    lanes[0] += low;
    lanes[1] += high;
  }
  double sum = total(lanes[0] + lanes[1]);
  for (; i < n; ++i) sum += out[i] = (x[i] - shift) * factor;
  return sum;
}

Matrix<double> transposed(Columns<double> columns, int first, int rows) {
  constexpr int kLine = 8;
  auto out = Matrix<double>::unfilled(count(columns), rows);
  for (int top = 0; top < rows; top += kLine) {
    const int bottom = std::min(top + kLine, rows);
    for (int c = 0; c < count(columns); ++c) {
      for (int i = top; i < bottom; ++i) out(c, i) = columns[c][first + i];
    }
  }
  return out;
}

}  // namespace shrinklab
