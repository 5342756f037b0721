#include <array>
#include <cstddef>

#include "api/quiz/operations.h"
#include "api/quiz/read_question.h"
#include "exercise/mark.h"
#include "exercise/rules.h"

namespace shrinklab {
namespace {

using exercise::Mark;
using exercise::Part;
using exercise::Verdict;

void write_feedback(const Output& out, const Mark& mark) {
  out.text("feedback", mark.feedback);
  if (mark.mistake != exercise::kNone) out.text("mistake", about(mark.mistake).id);
}

void write_marks(const Output& result, const std::vector<Part>& parts,
                 const std::vector<std::string>& answers) {
  constexpr std::array kVerdicts{"correct", "incorrect", "imprecise", "unreadable"};
  const std::vector<Mark> marks = exercise::mark(parts, answers);
  double right = 0;
  for (int k = 0; k < count(parts); ++k) {
    const Output out = result.append("parts");
    out.text("id", parts[k].id);
    out.text("verdict", kVerdicts[static_cast<std::size_t>(marks[k].verdict)]);
    write_feedback(out, marks[k]);
    if (marks[k].follows_through) out.boolean("followsThrough", true);
    if (marks[k].verdict == Verdict::kCorrect) ++right;
  }
  result.decimal("score", right / count(parts));
}

}  // namespace

void check_operation(const Exchange& call) {
  call.request.allow({"op", "design", "convention", "lambda", "method", "l1Ratio", "answers", "decimals"});
  exercise::Question question;
  std::vector<std::string> answers;
  read_check(call.request, question, answers);
  write_marks(call.result, question.parts, answers);
}

void grade_operation(const Exchange& call) {
  call.request.allow({"op", "family", "seed", "format", "problem", "multipleChoice", "answers"});
  const auto question = read_question(call.request);
  write_marks(call.result, question->parts, read_answers(call.request["answers"], *question));
}

void solution_operation(const Exchange& call) {
  call.request.allow({"op", "family", "seed", "format", "problem", "multipleChoice"});
  const auto question = read_question(call.request);
  call.result.blocks("steps", question->steps);
  for (const Part& part : question->parts) {
    call.result.object("answers").text(part.id.c_str(), shown_answer(part));
    for (const exercise::Rule& rule : rules_of(part)) {
      const Output out = call.result.object("rules").append(part.id.c_str());
      if (rule.choice.empty()) {
        out.decimal("value", rule.value.to_double());
        out.decimal("tolerance", rule.tolerance.to_double());
      } else {
        out.text("choice", rule.choice);
      }
      out.boolean("correct", rule.mark.verdict == Verdict::kCorrect);
      write_feedback(out, rule.mark);
    }
  }
}

}  // namespace shrinklab
