#include <array>

#include "exercise/family.h"

// One line for each file in families/. The order is that of menus, and affects no question.
#define SHRINKLAB_FAMILIES(FAMILY) \
  FAMILY(kOrthogonalComparison)    \
  FAMILY(kLassoScores)             \
  FAMILY(kRawColumns)              \
  FAMILY(kLassoSelection)          \
  FAMILY(kWorkBackwards)           \
  FAMILY(kConvertLambda)           \
  FAMILY(kIdentityDesign)          \
  FAMILY(kOnePredictor)            \
  FAMILY(kCandidatePenalty)        \
  FAMILY(kCandidateBudget)         \
  FAMILY(kStandardising)           \
  FAMILY(kRidgeProperties)         \
  FAMILY(kCorrelatedPair)          \
  FAMILY(kDuplicatePredictors)     \
  FAMILY(kCrossValidationTable)    \
  FAMILY(kPriorLambda)             \
  FAMILY(kElasticNet)              \
  FAMILY(kTuningEffects)           \
  FAMILY(kTrueStatements)
#define SHRINKLAB_DECLARE(name) extern const Family name;
#define SHRINKLAB_ADDRESS(name) &(name),

namespace shrinklab::exercise {

SHRINKLAB_FAMILIES(SHRINKLAB_DECLARE)

std::span<const Family* const> families() {
  static constexpr std::array kFamilies{SHRINKLAB_FAMILIES(SHRINKLAB_ADDRESS)};
  return kFamilies;
}

}  // namespace shrinklab::exercise
