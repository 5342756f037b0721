#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "exercise/family.h"
#include "exercise/mark.h"
#include "exercise/rules.h"

namespace shrinklab::exercise {

TEST_CASE("a stream is SplitMix64 from the documented start") {
  Draw draw("elastic-net", 7, Stream::kProblem);
  for (const int expected : {316, 586, 889, 620}) CHECK(draw.between(0, 999) == expected);
}

TEST_CASE("every family marks its own answers as correct, under the sanitizers") {
  for (const Family* family : families()) {
    for (int seed = 0; seed < 12; ++seed) {
      const auto question = generate(*family, seed, seed % 2 == 0 ? Format::kTyped : Format::kChoice);
      std::vector<std::string> answers;
      for (const Part& part : question->parts) {
        answers.push_back(shown_answer(part));
        CHECK(!rules_of(part).empty());
      }
      for (const Mark& marked : mark(question->parts, answers)) CHECK(marked.verdict == Verdict::kCorrect);
    }
  }
}

}  // namespace shrinklab::exercise
