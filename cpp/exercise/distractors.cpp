#include "exercise/distractors.h"

#include "exercise/choices.h"
#include "exercise/mark.h"

namespace shrinklab::exercise {
namespace {

constexpr int kWrong = kChoices - 1;
/// One set of choices in this many has both signs.
constexpr int kMixedSigns = 4;

/// The part's slips, the common mistakes first. Slips in the arithmetic follow, for when a side runs short.
std::vector<Slip> pool_of(const Part& part, Draw& draw) {
  Part pool;
  pool.key = part.key;
  const std::vector<int> order = draw.order(count(part.slips));
  for (const bool common : {true, false}) {
    for (const int i : order) {
      if ((part.slips[i].mistake <= kIgnoredCorrelation) == common) pool.slips.push_back(part.slips[i]);
    }
  }
  for (const int factor : {2, 10}) {
    const char* how = factor == 2 ? "slipping by a factor of 2" : "misplacing the decimal point";
    for (const Number& scale : {Number(factor), Number::fraction(1, factor)}) {
      pool.slip(kArithmetic, part.key * scale, how);
      for (const int i : order) {
        const Slip& slip = part.slips[i];
        if (!slip.inherited) pool.slip(slip.mistake, slip.value * scale, "@, then @", {slip.how, how});
      }
    }
  }
  return pool.slips;
}

/// Sizes are compared, so that two choices differ only in sign when mirror_one means them to.
bool is_clear(const Part& part, const std::vector<Slip>& taken, const Number& value) {
  const Number gap = 4 * tolerance(part.decimals);
  const auto far_from = [&](const Number& other) { return abs(abs(value) - abs(other)) >= gap; };
  bool clear = far_from(part.key) && far_from(0);
  for (const Slip& slip : taken) clear = clear && far_from(slip.value);
  return clear;
}

/// A pair of choices that differ only in sign would point at the key if the key were always one of them.
/// So the pair is two neighbours in size, wherever the key stands. `wrong` has `smaller` values below the
/// key.
void mirror_one(const Part& part, std::vector<Slip>& wrong, int smaller, Draw& draw) {
  const int lower = draw.between(part.may_be_zero ? 1 : 0, kWrong - 1);
  if (lower == smaller || lower + 1 == smaller) {
    wrong[lower].value = -part.key;
    return;
  }
  const int source = lower < smaller ? lower : lower - 1;

  Slip& mirrored = wrong[source + 1] = wrong[source];
  mirrored.value = -mirrored.value;
  mirrored.how += ", then getting the sign wrong";
}

}  // namespace

std::vector<Slip> pick_distractors(const Part& part, Draw& draw) {
  const std::vector<Slip> pool = pool_of(part, draw);
  const Number size = abs(part.key);
  std::vector<Slip> wrong;
  if (part.may_be_zero && size != 0) {
    wrong.push_back({kWronglyDropped, 0, "", "dropping this predictor"});
  }
  // Choices of both signs are as rare around a key of zero as mirror_one makes them around any other.
  int sign = part.key.sign();
  if (sign == 0 && !part.slips.empty() && !draw.one_in(kMixedSigns)) sign = part.slips.front().value.sign();
  const auto fill = [&](int total, int side) {
    for (const Slip& slip : pool) {
      if (count(wrong) < total && slip.value.sign() != -sign && (abs(slip.value) - size).sign() != -side &&
          is_clear(part, wrong, slip.value)) {
        wrong.push_back(slip);
      }
    }
  };
  fill(draw.between(count(wrong), kWrong), -1);
  const int smaller = count(wrong);
  fill(kWrong, 1);
  for (int step = 1; count(wrong) < kWrong; ++step) {
    const Number value = part.key + (sign < 0 ? -step : step);
    if (is_clear(part, wrong, value)) wrong.push_back({kArithmetic, value, "", "miscounting in a sum"});
  }

  bool sign_is_a_trap = false;
  for (const Slip& slip : part.slips) sign_is_a_trap = sign_is_a_trap || slip.value == -part.key;
  if (sign_is_a_trap && draw.one_in(kMixedSigns)) mirror_one(part, wrong, smaller, draw);
  return wrong;
}

}  // namespace shrinklab::exercise
