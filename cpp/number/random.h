#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace shrinklab {

/// SplitMix64. Seeded folds and questions must be the same on every platform and in every release,
/// so nothing here may change, and the standard library's distributions must not be used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  /// From 0 to count − 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  /// From low to high, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  /// Fisher–Yates, from the back.
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace shrinklab
