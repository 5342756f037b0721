#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "api/call.h"
#include "model/refusal.h"
#include "number/number.h"

namespace shrinklab {

/// A place in a request. Every reader refuses a missing or ill-typed value, naming this place.
class Field {
 public:
  /// Without `exact`, numbers are rounded to doubles as they are read.
  Field(const nlohmann::json* value, std::string path, NumberBlocks& blocks, bool exact);
  Field(const Field&);
  Field& operator=(const Field&) = delete;
  ~Field();

  /// Whether the request has this field.
  explicit operator bool() const { return value_ != nullptr; }
  const std::string& path() const { return path_; }
  bool is_text() const;
  bool is_boolean() const;
  bool is_list() const;
  bool is_object() const;

  /// A member of an object, which may be absent.
  Field operator[](std::string_view key) const;
  /// Refuses any other member, suggesting the nearest of these.
  void allow(std::initializer_list<std::string_view> keys) const;
  std::vector<std::string> keys() const;

  /// The length of a list, which must be from 1 to `most`.
  int length(int most) const;
  /// An entry of a list, with index < length().
  Field at(int index) const;

  /// Exact, unless it came in a block.
  Number number() const;
  Number non_negative() const;
  Numbers numbers(int most) const;
  /// A list of exactly `length` numbers. The reason ends the refusal: "one for each predictor".
  Numbers numbers(int length, std::string_view reason) const;
  void require_length(int length, std::string_view reason) const;
  std::int64_t whole(std::int64_t least, std::int64_t most) const;
  bool boolean(bool if_absent) const;
  /// A JSON number gives its digits as written.
  std::string text(int most_bytes) const;
  /// The index of the field's text among `names`.
  int one_of(const std::vector<std::string_view>& names) const;

  /// The numbers of a list, or list of lists, that came as a block. Null otherwise.
  NumberBlock* block() const;

  [[noreturn]] void refuse(std::string_view pattern, std::initializer_list<Filler> values = {}) const;
  /// The field's name for a sentence: "xty" or "xty entry 2".
  std::string label() const;

 private:
  NumberBlock* enclosing_block() const;
  void require(bool is_right_type, std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string path_;
  NumberBlocks* blocks_;
  bool exact_;
  // Inside a block: the list, and the entry of that list, that this field is. -1 for all.
  int list_ = -1;
  int entry_ = -1;
};

}  // namespace shrinklab
