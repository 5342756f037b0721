#pragma once

#include <memory>
#include <string>
#include <vector>

#include "api/field.h"
#include "exercise/question.h"

namespace shrinklab {

/// The question that a request names by family and seed, or holds as `problem` or `multipleChoice`.
std::unique_ptr<exercise::Question> read_question(const Field& request);

/// The parts that a `check` request is marked by, with one answer for each.
void read_check(const Field& request, exercise::Question& question, std::vector<std::string>& answers);

/// The request's answer to each part of a question, empty where it has none.
std::vector<std::string> read_answers(const Field& answers, const exercise::Question& question);

}  // namespace shrinklab
