#include "exercise/family.h"

#include <algorithm>
#include <utility>

#include "exercise/choices.h"

namespace shrinklab::exercise {
namespace {

void keep_only_focus(Question& question) {
  std::swap(question.parts.front(), question.parts[question.focus]);
  question.parts.resize(1);
  Part& part = question.parts.front();
  part.follow = nullptr;
  part.earlier_parts.clear();
  if (part.choices.empty()) {
    offer_numbers(question);
  }
  state_key_choice(question);
}

}  // namespace

std::unique_ptr<Question> generate(const Family& family, std::uint64_t seed, Format format) {
  auto made = std::make_unique<Question>(family.id, seed);
  Question& question = *made;
  question.title = family.title;
  question.topic = family.topic;
  question.focus_only = format == Format::kChoice;
  Draw draw(family.id, seed, Stream::kProblem);
  family.write(draw, question);
  if (question.focus_only) keep_only_focus(question);
  state_precision(question);
  return made;
}

void state_key_choice(Question& question) {
  const Part& part = question.parts.front();
  question.steps.heading("Answer").text("@: @", {shown_answer(part), part.choices[part.key_choice].text});
}

void state_precision(Question& question) {
  int decimals = -1;
  for (const Part& part : question.parts) {
    if (part.choices.empty()) decimals = std::max(decimals, part.decimals);
  }
  if (decimals >= 0) {
    question.prompt.text("Give numbers exactly (fractions are welcome) or to @ decimal place@.",
                         {decimals, decimals == 1 ? "" : "s"});
  }
}

}  // namespace shrinklab::exercise
