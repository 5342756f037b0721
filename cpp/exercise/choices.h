#pragma once

#include <string>
#include <string_view>

#include "exercise/question.h"

namespace shrinklab::exercise {

inline constexpr int kChoices = 5;

// Each of these finishes the choices of the question's last part.

/// Turns a numeric part into five choices. Neither the key's letter nor its rank by size tells anything.
void offer_numbers(Question& question);
/// Offers the key and the first four different slips in words, of which there must be that many.
void offer_words(Question& question, std::string_view key);
/// Keeps the part's choices in their order, and adds the diagnosis of any slip that leads to one.
void offer_in_order(Question& question, int key_choice);
/// Shuffles the part's five choices, of which `key_choice` is the right one.
void offer_shuffled(Question& question, int key_choice);

}  // namespace shrinklab::exercise
