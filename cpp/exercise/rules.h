#pragma once

#include <string>
#include <vector>

#include "exercise/mark.h"

namespace shrinklab::exercise {

/// What a quiz system that compares only values or choice ids should do with one of them.
struct Rule {
  Mark mark;
  /// Empty for a typed part.
  std::string choice;
  Number value;
  Number tolerance;
};

/// The first rule that matches applies, and anything else is wrong.
std::vector<Rule> rules_of(const Part& part);

}  // namespace shrinklab::exercise
