#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exercise/question.h"
#include "exercise/solved.h"

namespace shrinklab::exercise {

/// Adds one part for each coefficient.
void ask_for_fit(Question& question, const Solved& solved, int decimals);
/// Where the problem has many minimisers and the answers are one of them, the answers become the key.
void accept_any_minimiser(Question& question, const Solved& solved, const std::vector<std::string>& answers);

/// An instructor's problem, with its givens, hints and working.
void pose_problem(Question& question, const Solved& solved, std::string_view wording);

/// An instructor's multiple-choice question, whose one part is already in place.
void pose_choice(Question& question, std::string_view wording, std::string_view explanation);

}  // namespace shrinklab::exercise
