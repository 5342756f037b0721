// AᵀB, where large fits spend most of their time. Eigen has no kernels of its own for WebAssembly, and this
// one is well ahead of what it falls back on.
#include <algorithm>
#include <array>
#include <cstdint>

#include "solve/fast/pair.h"
#include "solve/linear.h"

namespace shrinklab {
namespace {

/// Columns in a panel. Nine sums and their operands fill the sixteen registers of x86-64.
constexpr int kSide = 3;
/// Doubles that fit the second-level cache with room to spare.
constexpr int kCached = 32'768;

enum class Fill : std::uint8_t { kAll, kUpper };

/// Some rows of some columns, copied so that the kernel reads straight through memory: each panel holds two
/// rows of its three columns, then the next two rows. Odd edges are padded with zeros.
class Panels {
 public:
  /// With `shifts`, each column has its shift taken off, and what remains is added to its entry of `sums`.
  void pack(Columns<double> columns, int first, int rows, const double* shifts = nullptr,
            double* sums = nullptr) {
    columns_ = count(columns);
    const int pairs = (rows + 1) / 2;
    const int panels = (columns_ + kSide - 1) / kSide;
    if (cells_.rows() != 2 * kSide * pairs || cells_.cols() < panels) {
      cells_ = {};
      cells_ = Matrix<double>::unfilled(2 * kSide * pairs, panels);
    }
    if (columns_ % kSide != 0) std::fill_n(cells_.col(panels - 1), cells_.rows(), 0);
    for (int c = 0; c < columns_; ++c) {
      const double shift = shifts != nullptr ? shifts[c] : 0;
      const double* from = columns[c] + first;
      double* to = cells_.col(c / kSide) + 2 * (c % kSide);
      Pair sum{};
      for (const double* end = from + (rows & ~1); from != end; from += 2, to += 2 * kSide) {
        const Pair pair = load(from) - shift;
        store(to, pair);
        sum += pair;
      }
      if (rows % 2 == 1) {
        store(to, Pair{*from - shift, 0});
        sum += load(to);
      }
      if (sums != nullptr) sums[c] += total(sum);
    }
  }

  int columns() const { return columns_; }
  const double* panel(int column) const { return cells_.col(column / kSide); }

  /// The doubles of a panel before its trailing zeros. A lasso path has many: predictors yet to enter.
  int used(int column) const {
    int size = cells_.rows();
    while (size > 0 && panel(column)[size - 1] == 0) --size;
    return (size + 2 * kSide - 1) / (2 * kSide) * (2 * kSide);
  }

 private:
  Matrix<double> cells_;
  int columns_ = 0;
};

/// Adds the products of two panels to a tile of `out`. Kept apart so that its sums have the registers to
/// themselves.
[[gnu::noinline]] void add_tile(const double* a, const double* b, int size, double* out, int stride) {
  std::array<Pair, kSide * kSide> sums{};
#pragma GCC unroll 1
  for (const double* end = a + size; a != end; a += 2 * kSide, b += 2 * kSide) {
#pragma GCC unroll 9
    for (int k = 0; k < kSide * kSide; ++k) sums[k] += load(a + 2 * (k % kSide)) * load(b + 2 * (k / kSide));
  }
#pragma GCC unroll 9
  for (int k = 0; k < kSide * kSide; ++k) out[k % kSide + stride * (k / kSide)] += total(sums[k]);
}

/// For columns [top, bottom) of `a`, which stay in the cache while all of `b` passes.
void add_band(const Panels& a, int top, int bottom, const Panels& b, double* out, int stride, Fill fill) {
  for (int j = fill == Fill::kUpper ? top : 0; j < b.columns(); j += kSide) {
    const int size = b.used(j);
    for (int i = top; i < (fill == Fill::kUpper ? std::min(bottom, j + 1) : bottom); i += kSide) {
      double* corner = out + i + static_cast<std::size_t>(stride) * j;
      if (i + kSide <= a.columns() && j + kSide <= b.columns()) {
        add_tile(a.panel(i), b.panel(j), size, corner, stride);
        continue;
      }
      std::array<double, kSide * kSide> edge{};
      add_tile(a.panel(i), b.panel(j), size, edge.data(), kSide);
      for (int k = 0; k < kSide * kSide; ++k) {
        if (i + k % kSide < a.columns() && j + k / kSide < b.columns())
          corner[k % kSide + stride * (k / kSide)] += edge[k];
      }
    }
  }
}

/// Rows at a time: as many as keep `columns` in the cache, within bounds that suit the kernel, in equal
/// shares of n.
int chunk_rows(int n, int columns) {
  const int most = std::clamp(kCached / std::max(columns, 1), 256, 512);
  const int chunks = std::max(1, (n + most - 1) / most);
  return std::max(2, ((n + chunks - 1) / chunks + 1) & ~1);
}

int band_columns(int rows) { return kSide * std::max(1, kCached / kSide / rows); }

}  // namespace

void add_gram(Columns<double> columns, int first, int n, double* out, const double* shifts, double* sums) {
  const int size = count(columns);
  const int chunk = chunk_rows(n, size);
  Panels panels;
  for (int done = 0; done < n; done += chunk) {
    panels.pack(columns, first + done, std::min(chunk, n - done), shifts, sums);
    for (int top = 0; top < size; top += band_columns(chunk)) {
      add_band(panels, top, std::min(size, top + band_columns(chunk)), panels, out, size, Fill::kUpper);
    }
  }
}

void add_cross(Columns<double> a, Columns<double> b, int n, double* out) {
  const int chunk = chunk_rows(n, count(a));
  Panels left;
  Panels right;
  for (int done = 0; done < n; done += chunk) {
    const int rows = std::min(chunk, n - done);
    right.pack(b, done, rows);
    for (int top = 0; top < count(a); top += band_columns(chunk)) {
      left.pack(a.subspan(top, std::min(band_columns(chunk), count(a) - top)), done, rows);
      add_band(left, 0, left.columns(), right, out + top, count(a), Fill::kAll);
    }
  }
}

}  // namespace shrinklab
