#include <array>
#include <bit>
#include <string>
#include <vector>

#include "exercise/choices.h"
#include "exercise/family.h"
#include "exercise/statement_bank.h"

namespace shrinklab::exercise {
namespace {

constexpr std::array kNumerals{"I", "II", "III"};
constexpr int kStatements = 3;
/// The draw sees only these first lessons, whatever the bank gains later.
constexpr int kLessonsDrawn = 32;

bool has(int set, int i) { return (set >> i) % 2 == 1; }

/// A set of statements has bit i for statement i.
std::string set_name(int set) {
  std::vector<std::string> numerals;
  for (int i = 0; i < kStatements; ++i) {
    if (has(set, i)) numerals.emplace_back(kNumerals[i]);
  }
  return set == 0 ? "None of them"
                  : say("@@", {join_words(numerals), count(numerals) == kStatements ? "" : " only"});
}

void write(Draw& draw, Question& question) {
  const std::vector<int> drawn = draw.order(kLessonsDrawn);
  const int true_set = draw.between(0, 7);

  question.prompt
      .text(question.spare.pick({"Consider these statements about penalised regression.",
                                 "Here are three claims about ridge, the lasso and their relatives."}))
      .text("No model has an intercept unless the statement gives it one, and no column is all zeros.");
  question.hints.text(
      "A general claim is false if it fails even once. Try one predictor, two identical ones, or an extreme "
      "λ.");
  for (int i = 0; i < kStatements; ++i) {
    const Lesson& lesson = lessons()[drawn[i]];
    question.prompt.text("@. @", {kNumerals[i], has(true_set, i) ? lesson.truth : lesson.falsehood});
    question.steps.heading(say("@ is @", {kNumerals[i], has(true_set, i) ? "true" : "false"}))
        .text("@", {lesson.reason});
  }

  question.hints
      .text(
          "Read the conditions. Much that holds for orthogonal columns, or for unit length, fails without "
          "them.")
      .text("The number of true statements is @.", {std::popcount(static_cast<unsigned>(true_set))});

  Part& part = question.ask("statements", 0, "Which of them are true?");
  part.choice(set_name(true_set), kNone, "");
  // Any four of the seven wrong sets, so that the choices on offer say nothing of the key.
  for (const int other : question.spare.order(7)) {
    const int errors = other + 1;
    const int first = has(errors, 0) ? 0 : has(errors, 1) ? 1 : 2;
    if (count(part.choices) == kChoices) break;
    part.choice(set_name(true_set ^ errors), kMisjudgedStatement, "Look again at @. @",
                {kNumerals[first], lessons()[drawn[first]].reason});
  }
  offer_shuffled(question, 0);
}

}  // namespace

extern const Family kTrueStatements{"true-statements", "Which statements are true", kConceptTopic, write,
                                    false};

}  // namespace shrinklab::exercise
