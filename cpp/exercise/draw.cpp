#include "exercise/draw.h"

#include <numeric>

#include "model/matrix.h"

namespace shrinklab::exercise {
namespace {

/// 64-bit FNV-1a of the id and then the stream's number.
std::uint64_t stream_hash(std::string_view family, Stream stream) {
  constexpr std::uint64_t kPrime = 0x100000001B3;
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : family) hash = (hash ^ static_cast<unsigned char>(c)) * kPrime;
  return (hash ^ static_cast<std::uint64_t>(stream)) * kPrime;
}

}  // namespace

Draw::Draw(std::string_view family, std::uint64_t seed, Stream stream)
    : random_(Random(seed).next() ^ stream_hash(family, stream)) {}

int Draw::between(int low, int high) { return random_.between(low, high); }

bool Draw::one_in(int times) { return random_.below(times) == 0; }

int Draw::sign() { return one_in(2) ? 1 : -1; }

int Draw::either_side(int low, int high) {
  const int size = between(low, high);
  return size * sign();
}

int Draw::pick(std::initializer_list<int> values) { return values.begin()[random_.below(count(values))]; }

const char* Draw::pick(std::initializer_list<const char*> values) {
  return values.begin()[random_.below(count(values))];
}

std::vector<int> Draw::order(int count) {
  std::vector<int> out(count);
  std::iota(out.begin(), out.end(), 0);
  random_.shuffle(out);
  return out;
}

}  // namespace shrinklab::exercise
