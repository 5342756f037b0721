#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "number/random.h"

namespace shrinklab::exercise {

/// A question takes from separate streams, so that a change to what one decides cannot disturb another.
enum class Stream : std::uint8_t {
  /// The numbers, the structure and what is asked. Frozen.
  kProblem = 1,
  /// The letter of the right choice. Frozen.
  kKeyPlace = 2,
  /// Wording and wrong choices, which a later release may correct.
  kSpare = 3,
};

/// Whole numbers that depend only on a family's id, a seed and a stream. Nothing here may change.
/// C++ leaves the order of arguments and operands open, so make at most one draw in each statement.
class Draw {
 public:
  Draw(std::string_view family, std::uint64_t seed, Stream stream);

  /// Both ends included.
  int between(int low, int high);
  bool one_in(int times);
  /// 1 or −1.
  int sign();
  /// Of either sign, with a size from `low` to `high`.
  int either_side(int low, int high);
  int pick(std::initializer_list<int> values);
  const char* pick(std::initializer_list<const char*> values);
  /// 0 to count − 1, shuffled.
  std::vector<int> order(int count);

 private:
  Random random_;
};

}  // namespace shrinklab::exercise
