// Two-lane kernels, which is what WebAssembly's SIMD has. They keep their sums in registers across several
// columns, and for XᵀX that is well ahead of Eigen, which has no kernels of its own for WebAssembly.
#include "solve/linear.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace shrinklab {
namespace {

using Pair = double __attribute__((vector_size(16)));

Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

double total(Pair pair) { return pair[0] + pair[1]; }

/// `Width` columns from `first`. Past the end the last one repeats, so that edges need no code of their own.
template <int Width>
std::array<const double*, Width> panel(Columns<double> columns, int first) {
  std::array<const double*, Width> out{};
  for (int c = 0; c < Width; ++c) out[c] = columns[std::min(first + c, count(columns) - 1)];
  return out;
}

/// All dot products of a few columns with a few others: sums[r + Rows·c] = a[r] · b[c].
template <int Rows, int Cols>
[[gnu::always_inline]] inline auto tile(const std::array<const double*, Rows>& a,
                                        const std::array<const double*, Cols>& b, int n) {
  constexpr int kSize = Rows * Cols;
  std::array<Pair, kSize> lanes{};
  int i = 0;
  for (; i + 2 <= n; i += 2) {
#pragma GCC unroll 16
    for (int k = 0; k < kSize; ++k) lanes[k] += load(a[k % Rows] + i) * load(b[k / Rows] + i);
  }
  std::array<double, kSize> sums{};
#pragma GCC unroll 16
  for (int k = 0; k < kSize; ++k) sums[k] = total(lanes[k]);
  if (i < n) {
#pragma GCC unroll 16
    for (int k = 0; k < kSize; ++k) sums[k] += a[k % Rows][i] * b[k / Rows][i];
  }
  return sums;
}

}  // namespace

double dot(const double* a, const double* b, int n) {
  std::array<Pair, 4> lanes{};
  int i = 0;
  for (; i + 8 <= n; i += 8) {
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) lanes[k] += load(a + i + k + k) * load(b + i + k + k);
  }
  for (; i + 2 <= n; i += 2) lanes[0] += load(a + i) * load(b + i);
  return total((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])) + (i < n ? a[i] * b[i] : 0);
}

void dots(Columns<double> columns, const double* x, int n, double* out) {
  int c = 0;
  for (; c + 4 <= count(columns); c += 4) {
    const auto sums = tile<4, 1>(panel<4>(columns, c), {x}, n);
    std::ranges::copy(sums, out + c);
  }
  for (; c < count(columns); ++c) out[c] = dot(columns[c], x, n);
}

void add_multiple(const double* x, double weight, int n, double* y) {
  int i = 0;
  for (; i + 2 <= n; i += 2) store(y + i, load(y + i) + weight * load(x + i));
  if (i < n) y[i] += weight * x[i];
}

void add_combination(Columns<double> columns, const double* weights, int n, double* y) {
  for (int first = 0; first < count(columns); first += 4) {
    const auto x = panel<4>(columns, first);
    std::array<double, 4> w{};
    for (int c = 0; c < 4; ++c) w[c] = first + c < count(columns) ? weights[first + c] : 0;
    int i = 0;
    for (; i + 2 <= n; i += 2) {
      store(y + i, load(y + i) + ((w[0] * load(x[0] + i) + w[1] * load(x[1] + i)) +
                                  (w[2] * load(x[2] + i) + w[3] * load(x[3] + i))));
    }
    if (i < n) y[i] += (w[0] * x[0][i] + w[1] * x[1][i]) + (w[2] * x[2][i] + w[3] * x[3][i]);
  }
}

void add_cross(Columns<double> a, Columns<double> b, int n, double* out, Fill fill) {
  constexpr int kSide = 3;  // Nine sums and their operands fill the sixteen registers of x86-64.
  // A band of `a` stays in the second-level cache while all of `b` passes.
  const int band = kSide * std::max(1, 11'000 / std::max(n, 1));
  for (int top = 0; top < count(a); top += band) {
    for (int j = fill == Fill::kUpper ? top : 0; j < count(b); j += kSide) {
      const auto right = panel<kSide>(b, j);
      const int bottom = std::min(top + band, fill == Fill::kUpper ? j + 1 : count(a));
      for (int i = top; i < std::min(bottom, count(a)); i += kSide) {
        const auto sums = tile<kSide, kSide>(panel<kSide>(a, i), right, n);
#pragma GCC unroll 9
        for (int k = 0; k < kSide * kSide; ++k) {
          const int row = i + k % kSide;
          const int col = j + k / kSide;
          if (row < count(a) && col < count(b)) out[row + a.size() * col] += sums[k];
        }
      }
    }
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
