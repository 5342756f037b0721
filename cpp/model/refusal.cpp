#include "model/refusal.h"

namespace shrinklab {

void refuse(Fault fault, std::string_view path, std::string_view pattern,
            std::initializer_list<Filler> values) {
  Refusal refusal;
  refusal.fault = fault;
  refusal.path = path;
  refusal.message = say(pattern, values);
  throw Refusal(std::move(refusal));
}

}  // namespace shrinklab
