#include "exercise/choices.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "exercise/diagnose.h"
#include "exercise/distractors.h"

namespace shrinklab::exercise {
namespace {

Mark diagnose_words(const Part& part, std::string_view words) {
  std::vector<const Slip*> matches;
  for (const Slip& slip : part.slips) {
    if (slip.words == words) matches.push_back(&slip);
  }
  return diagnose(matches, "this");
}

/// The fewest decimals that write every choice. All get the same number, so that they look alike.
int places_for(const Part& part, const std::vector<Slip>& wrong) {
  int places = places_needed(part.key, part.decimals);
  for (const Slip& slip : wrong) places = std::max(places, places_needed(slip.value, part.decimals));
  return places;
}

std::string choice_text(const Number& value, int places) {
  return say("@@", {value.sign() < 0 ? "−" : "", to_fixed(abs(value), places)});
}

void add_choice(Part& part, std::string_view text, const Mark& mark) {
  part.choice(text, mark.mistake, "@", {mark.feedback});
}

}  // namespace

void offer_numbers(Question& question) {
  Part& part = question.parts.back();
  for (const Number& value : part.listed) {
    if (value == part.key) part.key_choice = count(part.choices);
    add_choice(part, to_text(value), mark_value(part, value, to_text(value)));
  }
  if (!part.listed.empty()) return;

  const std::vector<Slip> wrong = pick_distractors(part, question.spare);
  const int places = places_for(part, wrong);
  if (places == part.decimals) question.prompt.text("The choices are given to @ decimal places.", {places});
  part.choice(choice_text(part.key, places), kNone, "");
  for (const Slip& slip : wrong) {
    const std::string text = choice_text(slip.value, places);
    const Mark known = diagnose(part, slip.value, part.decimals, text);
    add_choice(part, text, known.feedback.empty() ? diagnose({&slip}, text) : known);
  }
  offer_shuffled(question, 0);
}

void offer_words(Question& question, std::string_view key) {
  Part& part = question.parts.back();
  part.choice(key, kNone, "");
  for (const Slip& slip : part.slips) {
    if (count(part.choices) < kChoices &&
        std::ranges::find(part.choices, slip.words, &Choice::text) == part.choices.end()) {
      add_choice(part, slip.words, diagnose_words(part, slip.words));
    }
  }
  offer_shuffled(question, 0);
}

void offer_in_order(Question& question, int key_choice) {
  Part& part = question.parts.back();
  part.key_choice = key_choice;
  for (int i = 0; i < count(part.choices); ++i) {
    Choice& choice = part.choices[i];
    const Mark known = diagnose_words(part, choice.text);
    if (i == key_choice || known.feedback.empty()) continue;
    choice.feedback = say("@ @", {choice.feedback, known.feedback});
    choice.mistake = known.mistake;
  }
}

void offer_shuffled(Question& question, int key_choice) {
  Part& part = question.parts.back();
  part.key_choice = question.key_place.between(0, kChoices - 1);
  std::vector<int> order = question.spare.order(kChoices);
  std::swap(*std::ranges::find(order, key_choice), order[part.key_choice]);
  std::vector<Choice> unshuffled;
  unshuffled.swap(part.choices);
  for (const int i : order) part.choices.push_back(std::move(unshuffled[i]));
}

}  // namespace shrinklab::exercise
