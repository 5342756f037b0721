#include "exercise/part.h"

namespace shrinklab::exercise {

Part& Part::slip(Mistake mistake, const Number& value, std::string_view how, Values values) {
  if (value != key) slips.push_back({mistake, value, "", say(how, values)});
  return *this;
}

Part& Part::slip_in_words(Mistake mistake, std::string_view words, std::string_view how, Values values) {
  slips.push_back({mistake, 0, std::string(words), say(how, values)});
  return *this;
}

Part& Part::choice(std::string_view text, Mistake mistake, std::string_view feedback, Values values) {
  choices.push_back({std::string(text), say(feedback, values), mistake});
  return *this;
}

std::string choice_id(int index) { return {static_cast<char>('A' + index)}; }

std::string shown_answer(const Part& part) {
  if (!part.choices.empty()) return choice_id(part.key_choice);
  int places = 0;
  while (places < part.decimals && round_to(part.key, places) != part.key) ++places;
  return to_fixed(part.key, places);
}

}  // namespace shrinklab::exercise
