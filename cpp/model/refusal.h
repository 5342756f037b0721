#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>

#include "number/text.h"

namespace shrinklab {

enum class Fault : std::uint8_t {
  kInvalidJson,
  kUnknownField,
  kMissingField,
  kInvalidValue,
  kImpossibleDesign,
  kAmbiguous,
  kUnsupported,
  kTooLarge,
  kNumerical,
  kInternal,
};

/// Why a request has no answer.
struct Refusal : std::exception {
  Fault fault = Fault::kInternal;
  /// JSON Pointer to the field at fault.
  std::string path;
  /// For the person who typed the input.
  std::string message;

  const char* what() const noexcept override { return message.c_str(); }
};

/// Throws a Refusal whose message is say(pattern, values).
[[noreturn]] void refuse(Fault fault, std::string_view path, std::string_view pattern,
                         std::initializer_list<Filler> values = {});

}  // namespace shrinklab
