#pragma once

#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/call.h"
#include "api/field.h"
#include "explain/block.h"
#include "number/number.h"

namespace shrinklab {

/// An object of a response, to be filled in. It refers to the response, so it is cheap to pass around.
class Output {
 public:
  Output(nlohmann::json& object, NumberBlocks* blocks) : object_(&object), blocks_(blocks) {}

  /// These put doubles in the field and, where the values are exact, their text in `exact`.
  /// They refuse a value that overflows a double.
  void number(const char* key, const Number& value) const;
  void numbers(const char* key, const Numbers& values) const;
  void numbers(const char* key, const std::vector<std::optional<Number>>& values) const;
  /// One list for each column.
  void numbers(const char* key, const Matrix<Number>& values) const;

  /// These put plain values.
  void decimal(const char* key, double value) const;
  void decimals(const char* key, const std::vector<double>& values) const;
  void decimals(const char* key, Matrix<double> values) const;
  void whole(const char* key, int value) const;
  void wholes(const char* key, const std::vector<int>& values) const;
  void boolean(const char* key, bool value) const;
  void text(const char* key, std::string_view value) const;
  void texts(const char* key, const std::vector<std::string>& values) const;
  void null(const char* key) const;
  /// A value of the request. A number that a double would change becomes text.
  void copy(const char* key, const Field& value) const;
  void table(const char* key, const Table& table) const;
  void blocks(const char* key, const Blocks& blocks) const;

  /// The object at a key, made if new.
  Output object(const char* key) const;
  /// The same object, with every list written into the text.
  Output without_blocks() const { return {*object_, nullptr}; }
  /// Makes an empty list at a key, if there is none.
  void list(const char* key) const;
  /// A new object at the end of that list, valid until the next is added.
  Output append(const char* key) const;

 private:
  nlohmann::json* object_;
  NumberBlocks* blocks_;
};

}  // namespace shrinklab
