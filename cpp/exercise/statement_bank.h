#pragma once

#include <span>

namespace shrinklab::exercise {

/// A true statement and a false one on the same point. Each holds or fails as written, given that a model
/// has no intercept unless one is mentioned and that no column is all zeros.
struct Lesson {
  const char* truth;
  const char* falsehood;
  /// Settles both.
  const char* reason;
};

/// A lesson's index is its id. Its wording may be corrected, but its place and its point never change.
/// New lessons go at the end, for a new family to draw from.
std::span<const Lesson> lessons();

}  // namespace shrinklab::exercise
