#include "exercise/diagnose.h"

#include <algorithm>
#include <string>

#include "model/matrix.h"

namespace shrinklab::exercise {

Mark diagnose(const std::vector<const Slip*>& slips, std::string_view shown) {
  constexpr int kMostRoutes = 3;
  if (slips.empty()) return {};
  const Mistake first = slips.front()->mistake;
  bool one_kind = true;
  std::vector<std::string> routes;
  for (const Slip* slip : slips) {
    one_kind = one_kind && slip->mistake == first;
    if (count(routes) < kMostRoutes && std::ranges::find(routes, slip->how) == routes.end())
      routes.push_back(slip->how);
  }
  return {Verdict::kIncorrect,
          say("You get @ by @. @",
              {shown, join(routes, "; or by "),
               one_kind ? about(first).remedy : "The answer alone does not show which happened."}),
          one_kind ? first : kNone};
}

Mark diagnose(const Part& part, const Number& value, int places, std::string_view shown) {
  std::vector<const Slip*> matches;
  for (const Slip& slip : part.slips) {
    if (agrees(value, slip.value, places)) matches.push_back(&slip);
  }
  return diagnose(matches, shown);
}

}  // namespace shrinklab::exercise
