#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "api/call.h"

namespace shrinklab {

/// Parses a request. A number with a point or an exponent is kept as its digits, in a binary value, so that
/// it can be read exactly. Long lists of numbers are moved to `blocks`.
void parse_request(std::string_view text, NumberBlocks& blocks, nlohmann::json& request);

/// A key as a step of a JSON Pointer.
std::string pointer_step(std::string_view key);

}  // namespace shrinklab
