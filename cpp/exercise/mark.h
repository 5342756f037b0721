#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exercise/part.h"

namespace shrinklab::exercise {

enum class Verdict : std::uint8_t { kCorrect, kIncorrect, kImprecise, kUnreadable };

struct Mark {
  Verdict verdict = Verdict::kIncorrect;
  /// Never reveals the key, since the learner may try again.
  std::string feedback;
  Mistake mistake = kNone;
  /// Correct given the learner's own earlier answers.
  bool follows_through = false;
};

/// Half a unit of the last decimal place.
Number tolerance(int decimals);
/// Within the tolerance, with the same sign. So zero agrees only with zero.
bool agrees(const Number& value, const Number& key, int decimals);
/// Up to this size, a value given for a coefficient of zero is taken to mean "nearly zero".
Number tiny_limit(int decimals);

/// The answer to a part that follows from one answer for each part, if one does.
std::optional<Number> follow_through(const Part& part, const Numbers& answers);

/// Marks a choice id. `carried` is the index of the choice that follows from earlier answers.
Mark mark_choice(const Part& part, std::string_view answer, const std::optional<Number>& carried = {});
/// Marks a value that is known exactly, on its own. `shown` is how to quote it.
Mark mark_value(const Part& part, const Number& value, std::string_view shown);
/// Marks one typed answer or choice id for each part.
std::vector<Mark> mark(const std::vector<Part>& parts, const std::vector<std::string>& answers);

}  // namespace shrinklab::exercise
