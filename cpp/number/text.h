#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "number/number.h"

namespace shrinklab {

/// A number as a person would write it: 3, −0.7, 6/13. A long fraction or a double gets six digits.
std::string to_text(const Number& x);
std::string to_tex(const Number& x);
/// As to_tex, followed by "≈ 0.4615" when that is a fraction.
std::string to_tex_with_decimal(const Number& x);
/// Rounded to `places` decimals, all of them shown, with an ASCII minus: "-0.500".
std::string to_fixed(const Number& x, int places);
/// Whether to_text and to_tex lose nothing of x.
bool prints_exactly(const Number& x);
/// Unicode subscript digits: "₁₂".
std::string subscript(int index);
/// "a", "a and b", "a, b and c".
std::string join_words(const std::vector<std::string>& words, std::string_view last = "and");
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// A value for a pattern. It only refers to its argument, which keeps each call site small.
class Filler {
 public:
  Filler(const Number& number) : number_(&number) {}
  Filler(const std::string& text) : text_(text) {}
  Filler(std::string_view text) : text_(text) {}
  Filler(const char* text) : text_(text) {}
  template <std::integral Whole>
  Filler(Whole whole) : whole_(static_cast<int>(whole)), is_whole_(true) {}

  std::string print(bool as_tex, bool bracket_negative) const;

 private:
  const Number* number_ = nullptr;
  std::string_view text_;
  int whole_ = 0;
  bool is_whole_ = false;
};

/// Fills each @ of a sentence with the next value. A # does the same but brackets a negative number or a
/// fraction, so that "@ − #" gives "5 − (−2)". Values are never searched for further placeholders.
std::string say(std::string_view pattern, std::initializer_list<Filler> values);
/// The same for a formula: numbers are written in TeX, and # brackets only negative ones.
std::string tex(std::string_view pattern, std::initializer_list<Filler> values);

}  // namespace shrinklab
