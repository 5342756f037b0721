#pragma once

#include <vector>

#include "exercise/draw.h"
#include "exercise/part.h"

namespace shrinklab::exercise {

/// Four wrong values for a numeric part, clear of the key and of each other once rounded. The key's rank by
/// size is drawn first and the slips are chosen to fit it, so that guessing by size does not pay.
/// A coefficient that may be zero always has zero among its choices: its family should make it zero one
/// time in five.
std::vector<Slip> pick_distractors(const Part& part, Draw& draw);

}  // namespace shrinklab::exercise
