#pragma once

#include <string_view>
#include <vector>

#include "exercise/mark.h"

namespace shrinklab::exercise {

/// The mark for a wrong answer that all these slips lead to. It names a mistake only if they are all of one
/// kind, and has no feedback if there are none.
Mark diagnose(const std::vector<const Slip*>& slips, std::string_view shown);
/// From those of the part's slips that agree with the value to so many places.
Mark diagnose(const Part& part, const Number& value, int places, std::string_view shown);

}  // namespace shrinklab::exercise
