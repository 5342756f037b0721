#include "exercise/part.h"

namespace shrinklab::exercise {

Part& Part::slip(Mistake mistake, const Number& value, const char* how, Values values) {
  if (value != key) slips.push_back({mistake, value, "", say(how, values)});
  return *this;
}

Part& Part::slip(Mistake mistake, const Number& value, const char* how) {
  return slip(mistake, value, how, {});
}

Part& Part::slip_in_words(Mistake mistake, std::string_view words, const char* how, Values values) {
  slips.push_back({mistake, 0, std::string(words), say(how, values)});
  return *this;
}

Part& Part::choice(std::string_view text, Mistake mistake, const char* feedback, Values values) {
  choices.push_back({std::string(text), say(feedback, values), mistake});
  return *this;
}

std::string choice_id(int index) { return {static_cast<char>('A' + index)}; }

int places_needed(const Number& value, int most) {
  int places = 0;
  while (places < most && round_to(value, places) != value) ++places;
  return places;
}

std::string shown_answer(const Part& part) {
  constexpr std::size_t kLongestFraction = 8;
  if (!part.choices.empty()) return choice_id(part.key_choice);
  if (part.key.is_exact() && round_to(part.key, part.decimals) != part.key) {
    if (std::string fraction = part.key.fraction_text(); fraction.size() <= kLongestFraction) return fraction;
  }
  return to_fixed(part.key, places_needed(part.key, part.decimals));
}

}  // namespace shrinklab::exercise
