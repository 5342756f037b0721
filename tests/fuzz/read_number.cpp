// Any bytes must give a number or a reason, and a number must survive being written and read again.
#include <cstdint>
#include <cstdlib>

#include "number/read.h"
#include "number/text.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shrinklab;
  const Reading reading = read_number({reinterpret_cast<const char*>(data), size});
  if (reading.value.has_value() != reading.problem.empty()) std::abort();
  if (reading.value && prints_exactly(*reading.value) &&
      read_number(to_text(*reading.value)).value != reading.value) {
    std::abort();
  }
  return 0;
}
