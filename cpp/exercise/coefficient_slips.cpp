#include "exercise/coefficient_slips.h"

#include "solve/closed_form.h"

namespace shrinklab::exercise {
namespace {

/// Records top/bottom on the original scale.
void slip(Part& part, const Predictor& x, Mistake mistake, const Number& top, const Number& bottom,
          const char* how, Values values) {
  if (bottom > 0) part.slip(mistake, top / bottom / x.scale, how, values);
}

/// Adds a slip with another penalty, unless a known objective has already given that value.
void misweigh(Part& part, const Predictor& x, const Number& factor) {
  const Number value = shrink(x.d, x.z, x.penalty.l1 * factor, x.penalty.l2 * factor) / x.scale;
  bool known = value == 0;
  for (const Slip& other : part.slips)
    known = known || (other.mistake == kOtherConvention && other.value == value);
  if (!known)
    part.slip(kOtherConvention, value, "using a penalty @ as strong", {factor == 2 ? "twice" : "half"});
}

}  // namespace

void add_common_slips(Part& part, const Predictor& x, const Tuning& tuning) {
  const auto& [l1, l2] = x.penalty;
  const Number ols = x.z / x.d;
  const Number kept = soft_threshold(x.z, l1);
  if (l1 != 0 && abs(x.z) < l1) {
    slip(part, x, kCrossedZero, x.z - x.z.sign() * l1, x.d + l2, "moving @ by @, which takes it past zero",
         {x.z, l1});
  }
  // With d = 1 the rest are no mistakes in themselves.
  if (x.d == 1) return;
  if (l1 != 0) {
    const auto threshold_ols = [&](const Number& at) {
      slip(part, x, kThresholdedOls, soft_threshold(ols, at) * x.d, x.d + l2,
           "thresholding the least-squares estimate @ at @", {ols, at});
    };
    const Number stated = tuning.method == Method::kLasso ? tuning.lambda : tuning.lambda * tuning.l1_ratio;
    threshold_ols(stated);
    if (l1 < stated && abs(ols) > l1) threshold_ols(l1);
    slip(part, x, kForgotToDivide, kept, 1, "thresholding @ at @ and stopping there", {x.z, l1});
  }
  if (l2 != 0) {
    const Number stated = tuning.method == Method::kRidge ? tuning.lambda : l2;
    slip(part, x, kAssumedUnitLength, kept, 1 + stated, "dividing @ by 1 + @", {kept, stated});
    slip(part, x, kAssumedUnitLength, kept / x.d, 1 + stated, "dividing @ by 1 + @", {kept / x.d, stated});
  }
}

void add_rarer_slips(Part& part, const Predictor& x) {
  const auto& [l1, l2] = x.penalty;
  const Number kept = soft_threshold(x.z, l1);
  if (part.key > 0) part.slip(kLostSign, -part.key, "giving the coefficient the opposite sign to xᵀy");
  misweigh(part, x, 2);
  misweigh(part, x, Number::fraction(1, 2));
  slip(part, x, kWrongPower, kept, square(x.d) + l2, "squaring @, which is already a sum of squares", {x.d});
  if (l1 != 0) {
    const Number pull = x.z.sign() * l1;
    slip(part, x, kWrongDirection, x.z + pull, x.d + l2, "moving @ away from zero by @", {x.z, l1});
    if (l2 == 0) {
      slip(part, x, kBothPenalties, kept, x.d + l1, "dividing @ by @ + @", {kept, x.d, l1});
      slip(part, x, kWrongDivisor, kept, 2 * x.d, "dividing @ by 2 × @", {kept, x.d});
      slip(part, x, kWrongQuantity, pull, x.d, "giving the amount of shrinkage, @ ÷ @", {pull, x.d});
    }
  }
  if (l2 != 0) {
    slip(part, x, kWrongDirection, kept, x.d - l2, "dividing @ by @ − @", {kept, x.d, l2});
    slip(part, x, kWrongPower, kept, x.d + square(l2), "dividing @ by @ + @²", {kept, x.d, l2});
    slip(part, x, kInvertedRatio, kept / x.d * l2, x.d + l2, "multiplying @ by @/(@ + @)",
         {kept / x.d, l2, x.d, l2});
  }
}

}  // namespace shrinklab::exercise
