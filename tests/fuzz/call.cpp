// Any bytes must get an answer or a refusal, and never an internal error.
#include "api/call.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string response = shrinklab::call({reinterpret_cast<const char*>(data), size});
  if (response.starts_with(R"({"error":{"code":"internal")")) std::abort();
  return 0;
}
