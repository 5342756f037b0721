#pragma once

#include <cstdint>
#include <span>

namespace shrinklab::exercise {

/// In the order of mistakes(). Those up to kIgnoredCorrelation are the common ones.
enum class Mistake : std::uint8_t {
  kThresholdedOls,
  kForgotToDivide,
  kLostSign,
  kCrossedZero,
  kNotExactlyZero,
  kNotShrunk,
  kSwappedMethod,
  kOtherConvention,
  kAssumedUnitLength,
  kIgnoredCorrelation,
  kWronglyDropped,
  kWrongDirection,
  kBothPenalties,
  kWrongDivisor,
  kWrongQuantity,
  kMissingTerm,
  kWrongPower,
  kInvertedRatio,
  kIgnoredSize,
  kBoundaryCase,
  kNotCentred,
  kPenalisedIntercept,
  kWrongScale,
  kWrongNorm,
  kMisreadBudget,
  kIgnoredCopy,
  kMisreadRule,
  kWrongSplit,
  kMisjudgedOptimality,
  kWrongTrend,
  kMisjudgedStatement,
  kArithmetic,
  /// No mistake is named.
  kNone,
};
using enum Mistake;

struct MistakeInfo {
  /// Stored in learners' progress, so it never changes.
  const char* id;
  const char* title;
  /// Follows the diagnosis. Empty where the question writes its own feedback.
  const char* remedy;
};

std::span<const MistakeInfo> mistakes();
/// Not for kNone.
const MistakeInfo& about(Mistake mistake);

}  // namespace shrinklab::exercise
