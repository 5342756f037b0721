#include "exercise/mark.h"

#include <algorithm>
#include <stdexcept>

#include "exercise/diagnose.h"
#include "model/matrix.h"
#include "number/read.h"

namespace shrinklab::exercise {
namespace {

constexpr std::size_t kLongestQuote = 40;
/// An answer this many powers of ten beyond the key is not an attempt at it.
constexpr int kAbsurdDigits = 15;

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

Mark followed() {
  return {Verdict::kCorrect, "This follows correctly from your earlier answer.", kNone, true};
}

/// `places` is the number of decimals typed, or the number wanted if that is not fewer.
Mark mark_number(const Part& part, const Number& value, int places, std::string_view shown,
                 const std::optional<Number>& carried) {
  if (agrees(value, part.key, part.decimals)) {
    return {Verdict::kCorrect, value == part.key || !prints_exactly(part.key)
                                   ? "Correct."
                                   : say("Correct. The exact value is @.", {part.key})};
  }
  if (carried && agrees(value, *carried, part.decimals)) return followed();
  if (Mark found = diagnose(part, value, part.decimals, shown); !found.feedback.empty()) return found;
  if (part.may_be_zero && part.key == 0 && abs(value) <= tiny_limit(part.decimals)) {
    return {Verdict::kIncorrect, say("@ is close to zero. @", {shown, about(kNotExactlyZero).remedy}),
            kNotExactlyZero};
  }
  if (agrees(value, part.key, places) || (carried && agrees(value, *carried, places))) {
    return {Verdict::kImprecise, say("@ is rounded too far. Give @ decimal place@, or an exact fraction.",
                                     {shown, part.decimals, part.decimals == 1 ? "" : "s"})};
  }
  // A slip that was then rounded is still recognisable from two significant digits.
  if (places > 0 && abs(value) * power(10, places) >= 10) {
    if (Mark found = diagnose(part, value, places, shown); !found.feedback.empty()) return found;
  }
  return {Verdict::kIncorrect,
          say(agrees(-value, part.key, part.decimals) ? "@ has the right size but the wrong sign."
                                                      : "Check each step of the working that led to @.",
              {shown})};
}

Mark mark_typed(const Part& part, std::string_view answer, const std::optional<Number>& carried,
                Number& value_read) {
  if (answer.empty()) return {Verdict::kUnreadable, "Type a number, such as 0.25 or 1/4."};
  const Reading reading = read_number(answer);
  if (!reading.value || abs(*reading.value) > power(10, kAbsurdDigits) * (1 + abs(part.key))) {
    return {Verdict::kUnreadable,
            say("Your answer @.", {reading.value ? "is far too large" : reading.problem})};
  }
  value_read = *reading.value;
  return mark_number(part, value_read, std::clamp(reading.places.value_or(part.decimals), 0, part.decimals),
                     answer.size() <= kLongestQuote ? std::string(answer) : to_text(value_read), carried);
}

}  // namespace

Number tolerance(int decimals) { return power(10, -decimals) / 2; }

bool agrees(const Number& value, const Number& key, int decimals) {
  Number limit = tolerance(decimals);
  // Both neighbours of a tie count, even when a root has left the key a rounding error away from it.
  if (!key.is_exact()) limit += abs(key) * power(10, -13);
  return value.sign() == key.sign() && abs(value - key) <= limit;
}

Number tiny_limit(int decimals) { return std::max(tolerance(decimals), tolerance(2)); }

std::optional<Number> follow_through(const Part& part, const Numbers& answers) {
  if (part.follow == nullptr) return std::nullopt;
  Numbers inputs;
  for (const int k : part.earlier_parts) inputs.push_back(answers[k]);
  for (const Number& constant : part.constants) inputs.push_back(constant);
  try {
    return part.follow(inputs);
  } catch (const std::domain_error&) {
    return std::nullopt;  // The earlier answer leads to a division by zero.
  }
}

Mark mark_choice(const Part& part, std::string_view answer, const std::optional<Number>& carried) {
  const int index = answer.size() == 1 ? answer[0] - (answer[0] >= 'a' ? 'a' : 'A') : -1;
  if (index < 0 || index >= count(part.choices)) {
    return {Verdict::kUnreadable, say("Choose one of A to @.", {choice_id(count(part.choices) - 1)})};
  }
  const Choice& choice = part.choices[index];
  const bool right = index == part.key_choice;
  if (!right && carried == index) return followed();
  const char* plain = right ? "Correct." : "Look at the other choices again.";
  return {right ? Verdict::kCorrect : Verdict::kIncorrect, choice.feedback.empty() ? plain : choice.feedback,
          right ? kNone : choice.mistake};
}

Mark mark_value(const Part& part, const Number& value, std::string_view shown) {
  return mark_number(part, value, part.decimals, shown, std::nullopt);
}

std::vector<Mark> mark(const std::vector<Part>& parts, const std::vector<std::string>& answers) {
  std::vector<Mark> marks;
  Numbers values;  // The learner's, or the key where theirs cannot be read.
  for (int k = 0; k < count(parts); ++k) {
    const Part& part = parts[k];
    // Rounding an earlier right answer may be carried forward too, but it cannot excuse a missed zero.
    bool carries = part.key != 0 || !part.choices.empty();
    for (const int earlier : part.earlier_parts) {
      carries = carries || !agrees(values[earlier], parts[earlier].key, parts[earlier].decimals);
    }
    const std::optional<Number> carried = carries ? follow_through(part, values) : std::nullopt;
    values.push_back(part.key);
    const std::string_view answer = trim(answers[k]);
    marks.push_back(part.choices.empty() ? mark_typed(part, answer, carried, values.back())
                                         : mark_choice(part, answer, carried));
  }
  return marks;
}

}  // namespace shrinklab::exercise
