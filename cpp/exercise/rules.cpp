#include "exercise/rules.h"

#include "model/matrix.h"

namespace shrinklab::exercise {

std::vector<Rule> rules_of(const Part& part) {
  std::vector<Rule> rules;
  for (int i = 0; i < count(part.choices); ++i)
    rules.push_back({mark_choice(part, choice_id(i)), choice_id(i)});
  if (!rules.empty()) return rules;

  const auto add = [&](const Number& value) {
    for (const Rule& rule : rules) {
      if (agrees(value, rule.value, part.decimals)) return;
    }
    rules.push_back({mark_value(part, value, to_text(round_to(value, part.decimals))), "", value,
                     value == 0 ? 0 : tolerance(part.decimals)});
  };
  add(part.key);
  for (const Slip& slip : part.slips) {
    // A range that reached zero would claim answers of the other sign.
    if (slip.value == 0 || abs(slip.value) > tolerance(part.decimals)) add(slip.value);
  }
  if (part.may_be_zero && part.key == 0) {
    const Number tiny = tiny_limit(part.decimals);
    rules.push_back({{Verdict::kIncorrect, about(kNotExactlyZero).remedy, kNotExactlyZero}, "", 0, tiny});
  }
  return rules;
}

}  // namespace shrinklab::exercise
