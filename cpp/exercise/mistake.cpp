#include "exercise/mistake.h"

#include <array>
#include <cstddef>

namespace shrinklab::exercise {
namespace {

constexpr auto kMistakes = std::to_array<MistakeInfo>({
    {"thresholded-ols", "Thresholded the least-squares estimate",
     "The threshold applies to the cross-product, before you divide."},
    {"forgot-to-divide", "Forgot to divide",
     "A cross-product becomes a coefficient only after the division."},
    {"lost-sign", "Lost the sign", "Work out the size, then put the sign back."},
    {"crossed-zero", "Shrank past zero", "The lasso stops at zero."},
    {"not-exactly-zero", "Left a tiny value for zero",
     "Within the threshold a coefficient is exactly zero, not just small."},
    {"not-shrunk", "Did not shrink", "That leaves the penalty out."},
    {"swapped-method", "Used the other method",
     "Ridge adds to the divisor; the lasso subtracts from the size of the cross-product."},
    {"other-convention", "Solved another objective",
     "Check the multipliers in the objective that is stated."},
    {"assumed-unit-length", "Assumed unit length", "That shortcut holds only for a column with xᵀx = 1."},
    {"ignored-correlation", "Ignored the correlation",
     "These columns are not orthogonal, so each coefficient depends on the others."},
    {"wrongly-dropped", "Dropped a predictor that stays",
     "Compare the size of its cross-product with the threshold."},
    {"wrong-direction", "Added for subtracting, or the reverse", "Check which way this term acts."},
    {"both-penalties", "Applied both penalties",
     "Only the elastic net both subtracts and adds to the divisor."},
    {"wrong-divisor", "Divided by the wrong quantity", "Check what belongs in the divisor."},
    {"wrong-quantity", "Gave another quantity", "That is not the quantity that is needed here."},
    {"missing-term", "Left out a term", "Write the whole formula before putting numbers in."},
    {"wrong-power", "Squared wrongly, or not at all", "Check which quantities are squared."},
    {"inverted-ratio", "Inverted a ratio", "Check which quantity goes on top."},
    {"ignored-size", "Used signed values for sizes", "The penalty looks at sizes, whatever the signs."},
    {"boundary-case", "Misjudged equality", "Equality counts as within the limit."},
    {"not-centred", "Did not centre", "With an intercept, take the mean off each column first."},
    {"penalised-intercept", "Penalised the intercept", "The penalty covers the slopes only."},
    {"wrong-scale", "Mixed up the two scales",
     "A slope on the original scale is the standardised one over the column's standard deviation."},
    {"wrong-norm", "Used the other method's penalty", "The lasso sums sizes; ridge sums squares."},
    {"misread-budget", "Misread the budget",
     "A budget only rules candidates out. Among the rest, the least RSS wins."},
    {"ignored-copy", "Ignored a copy of a predictor", "Copies share one effect between them."},
    {"misread-rule", "Misapplied a cross-validation rule",
     "The one-standard-error rule takes the largest λ whose error is at most the least error plus that row's "
     "standard error."},
    {"wrong-split", "Split the elastic net's λ wrongly",
     "α weights the sizes and 1 − α weights the squares."},
    {"misjudged-optimality", "Misjudged the optimality conditions", ""},
    {"wrong-trend", "Misjudged the effect of tuning", ""},
    {"misjudged-statement", "Misjudged a statement", ""},
    {"arithmetic", "Slipped in the arithmetic", "Go through the arithmetic again."},
});
static_assert(kMistakes.size() == static_cast<std::size_t>(kNone));

}  // namespace

std::span<const MistakeInfo> mistakes() { return kMistakes; }

const MistakeInfo& about(Mistake mistake) { return kMistakes[static_cast<std::size_t>(mistake)]; }

}  // namespace shrinklab::exercise
