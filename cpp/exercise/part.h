#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "exercise/mistake.h"
#include "number/text.h"

namespace shrinklab::exercise {

inline constexpr int kDefaultDecimals = 3;

/// The values for a pattern of say(). Patterns are plain pointers here, which keeps the many call sites
/// small.
using Values = std::initializer_list<Filler>;

/// A wrong answer, and how a learner reaches it.
struct Slip {
  Mistake mistake = kNone;
  Number value;
  /// In place of `value`, for an answer in words.
  std::string words;
  /// Completes "You get 1.4 by …".
  std::string how;
  /// It was made in an earlier part.
  bool inherited = false;
};

struct Choice {
  std::string text;
  std::string feedback;
  Mistake mistake = kNone;
};

/// A part's answer from earlier answers, which come first in the list, and constants.
/// For a part with choices it gives the index of one.
using FollowRule = Number (*)(const Numbers& inputs);

/// One thing to answer: a number, unless it has choices.
struct Part {
  std::string id;
  /// Makes sense without the other parts, since the five-choice format asks only one.
  std::string label;
  Number key;
  int decimals = kDefaultDecimals;
  /// The key is a coefficient that an l1 penalty can set to zero.
  bool may_be_zero = false;
  std::vector<Slip> slips;

  std::vector<Choice> choices;
  int key_choice = 0;
  /// The five choices of a number that must be one of a table's. Otherwise the slips supply them.
  Numbers listed;

  std::vector<int> earlier_parts;
  Numbers constants;
  FollowRule follow = nullptr;

  /// Records a wrong answer, unless it happens to be the key. `how` is a pattern of say().
  Part& slip(Mistake mistake, const Number& value, const char* how, Values values);
  Part& slip(Mistake mistake, const Number& value, const char* how);
  Part& slip_in_words(Mistake mistake, std::string_view words, const char* how, Values values = {});
  /// Adds a choice. `feedback` is a pattern of say().
  Part& choice(std::string_view text, Mistake mistake, const char* feedback, Values values = {});
};

/// "A" for 0.
std::string choice_id(int index);
/// The decimals that write a value exactly, or `most` if that is fewer.
int places_needed(const Number& value, int most);
/// The key as it is shown to a learner, in a form that earns full marks.
std::string shown_answer(const Part& part);

}  // namespace shrinklab::exercise
