#pragma once

#include <string>
#include <string_view>

namespace shrinklab {

/// Rewrites the Unicode forms of digits, signs, brackets, spaces, fractions and powers in ASCII.
/// Anything else outside ASCII, broken UTF-8 included, becomes "?".
std::string plain_form(std::string_view text);

}  // namespace shrinklab
