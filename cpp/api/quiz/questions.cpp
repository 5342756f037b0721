#include "api/quiz/operations.h"
#include "api/quiz/read_question.h"
#include "api/quiz/write_link.h"
#include "exercise/family.h"

namespace shrinklab {

void families_operation(const Exchange& call) {
  call.request.allow({"op"});
  for (const exercise::Family* family : exercise::families()) {
    const Output out = call.result.append("families");
    out.text("id", family->id);
    out.text("title", family->title);
    out.text("topic", family->topic);
    std::vector<std::string> formats;
    if (family->typed) formats.emplace_back("typed");
    formats.emplace_back("choice");
    out.texts("formats", formats);
  }
  for (const exercise::MistakeInfo& mistake : exercise::mistakes()) {
    const Output out = call.result.append("mistakes");
    out.text("id", mistake.id);
    out.text("title", mistake.title);
  }
}

void exercise_operation(const Exchange& call) {
  call.request.allow({"op", "family", "seed", "format", "problem", "multipleChoice"});
  const auto question = read_question(call.request);
  bool typed = false;
  for (const exercise::Part& part : question->parts) {
    const Output out = call.result.append("parts");
    out.text("id", part.id);
    out.text("label", part.label);
    if (part.choices.empty()) {
      out.whole("decimals", part.decimals);
      typed = true;
    }
    for (int i = 0; i < count(part.choices); ++i) {
      const Output choice = out.append("choices");
      choice.text("id", exercise::choice_id(i));
      choice.text("text", part.choices[i].text);
    }
  }
  call.result.text("title", question->title);
  call.result.text("topic", question->topic);
  call.result.text("format", typed ? "typed" : "choice");
  call.result.blocks("prompt", question->prompt);
  call.result.blocks("hints", question->hints);
  write_link(call.result.without_blocks(), *question, call.request["problem"]);
}

}  // namespace shrinklab
