#pragma once

// Two doubles at a time, which is what WebAssembly's SIMD has.

#include <cstring>

namespace shrinklab {

using Pair = double __attribute__((vector_size(16)));

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

inline double total(Pair pair) { return pair[0] + pair[1]; }

}  // namespace shrinklab
