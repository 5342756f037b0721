// Requests that once broke the engine, or might.
#include "api/call.h"

#include <doctest/doctest.h>

namespace {

bool refused_as(std::string_view request, const std::string& code) {
  return shrinklab::call(request).starts_with(R"({"error":{"code":")" + code + '"');
}

}  // namespace

TEST_CASE("broken UTF-8 is refused") {
  CHECK(refused_as("{\"op\":\"\xff\"}", "invalid-json"));
  CHECK(refused_as("{\"op\":\"comp\xe2\x88", "invalid-json"));
}

TEST_CASE("a placeholder for a block that does not exist is refused") {
  CHECK(refused_as(R"({"op":"describe","design":{"columns":{"$block":3},"y":[1]}})", "invalid-value"));
}
