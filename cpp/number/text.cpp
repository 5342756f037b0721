#include "number/text.h"

#include <array>
#include <cstdio>
#include <optional>
#include <stdexcept>

namespace shrinklab {
namespace {

constexpr int kMostDecimals = 6;
constexpr std::size_t kLongestFraction = 15;

/// The number of decimals that write x exactly, if few do.
std::optional<int> exact_places(const Number& x) {
  if (!x.is_exact() || x.denominator() > 1'000'000) return std::nullopt;
  const auto denominator = static_cast<int>(x.denominator().to_double());
  for (int places = 0, scale = 1; places <= kMostDecimals; ++places, scale *= 10) {
    if (scale % denominator == 0) return places;
  }
  return std::nullopt;
}

std::string significant(const Number& x, int digits, bool as_tex) {
  std::array<char, 32> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, x.to_double());
  std::string text = buffer.data();
  const std::size_t e = text.find('e');
  if (e == std::string::npos) return text;
  const int exponent = std::stoi(text.substr(e + 1));
  text.resize(e);
  return as_tex ? say(R"(@ \times 10^{@})", {text, std::to_string(exponent)})
                : say("@e@", {text, std::to_string(exponent)});
}

bool prints_as_fraction(const Number& x) { return prints_exactly(x) && !exact_places(x); }

std::string print(const Number& x, bool as_tex) {
  const Number size = abs(x);
  std::string out = x.sign() >= 0 ? "" : as_tex ? "-" : "−";
  if (!prints_exactly(x)) return out + significant(size, 6, as_tex);
  if (const auto places = exact_places(x)) return out + to_fixed(size, *places);
  if (!as_tex) return out + size.fraction_text();
  return out + say(R"(\frac{@}{@})", {size.numerator().fraction_text(), size.denominator().fraction_text()});
}

std::string fill(std::string_view pattern, std::initializer_list<Filler> values, bool as_tex) {
  std::string out;
  const Filler* next = values.begin();
  std::size_t copied = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '@' && pattern[at] != '#') continue;
    if (next == values.end()) throw std::logic_error("too few values for a pattern");
    out += pattern.substr(copied, at - copied);
    out += (next++)->print(as_tex, pattern[at] == '#');
    copied = at + 1;
  }
  out += pattern.substr(copied);
  if (next != values.end()) throw std::logic_error("too many values for a pattern");
  return out;
}

}  // namespace

bool prints_exactly(const Number& x) {
  return x.is_exact() && abs(x).fraction_text().size() <= kLongestFraction;
}

std::string to_text(const Number& x) { return print(x, false); }

std::string to_tex(const Number& x) { return print(x, true); }

std::string to_tex_with_decimal(const Number& x) {
  return prints_as_fraction(x) ? say(R"(@ \approx @)", {to_tex(x), significant(x, abs(x) < 10 ? 4 : 6, true)})
                               : to_tex(x);
}

std::string to_fixed(const Number& x, int places) {
  const Number scaled = abs(x) * power(10, places);
  const Number units = scaled.is_whole() ? scaled : round_to(scaled, 0);
  std::array<char, 320> buffer{};
  if (!units.is_exact()) std::snprintf(buffer.data(), buffer.size(), "%.0f", units.to_double());
  std::string digits = units.is_exact() ? units.fraction_text() : buffer.data();
  const auto decimals = static_cast<std::size_t>(places);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - decimals, ".");
  return x.sign() < 0 && units.sign() != 0 ? "-" + digits : digits;
}

std::string subscript(int index) {
  std::string out;
  for (const char digit : std::to_string(index)) {
    out += "₀";
    out.back() = static_cast<char>(out.back() + (digit - '0'));  // ₀ to ₉ are consecutive in UTF-8.
  }
  return out;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) out += separator;
    out += parts[i];
  }
  return out;
}

std::string join_words(const std::vector<std::string>& words, std::string_view last) {
  if (words.size() < 2) return join(words, "");
  return say("@ @ @", {join({words.begin(), words.end() - 1}, ", "), last, words.back()});
}

std::string Filler::print(bool as_tex, bool bracket_negative) const {
  if (number_ == nullptr && !is_whole_) return std::string(text_);
  const Number x = is_whole_ ? Number(whole_) : *number_;
  std::string printed = shrinklab::print(x, as_tex);
  if (!bracket_negative || (x.sign() >= 0 && (as_tex || !prints_as_fraction(x)))) return printed;
  return as_tex ? R"(\left()" + printed + R"(\right))" : "(" + printed + ")";
}

std::string say(std::string_view pattern, std::initializer_list<Filler> values) {
  return fill(pattern, values, false);
}

std::string tex(std::string_view pattern, std::initializer_list<Filler> values) {
  return fill(pattern, values, true);
}

}  // namespace shrinklab
