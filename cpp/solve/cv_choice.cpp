#include "solve/cv_choice.h"

#include "model/matrix.h"

namespace shrinklab {

CvChoice choose_lambda(const Numbers& lambdas, const Numbers& error, const Numbers& standard_error) {
  const auto largest_within = [&](int best, const Number& limit) {
    for (int k = 0; k < count(lambdas); ++k) {
      if (error[k] <= limit && lambdas[k] > lambdas[best]) best = k;
    }
    return best;
  };
  int least = 0;
  for (int k = 1; k < count(error); ++k) {
    if (error[k] < error[least]) least = k;
  }
  const int minimum = largest_within(least, error[least]);
  return {minimum, largest_within(minimum, error[minimum] + standard_error[minimum])};
}

}  // namespace shrinklab
