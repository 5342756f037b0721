#include "number/read.h"

#include <algorithm>
#include <cmath>

#include "number/plain_form.h"
#include "number/text.h"

namespace shrinklab {
namespace {

constexpr int kDeepestBrackets = 32;
constexpr double kLargest = 1e300;
constexpr std::string_view kNotANumber = "is not a number";
constexpr std::string_view kOutOfRange = "is too large or too small (the limits are 1e300 and 1e-300)";

struct Unreadable {
  std::string problem;
};

[[noreturn]] void fail(std::string_view problem) { throw Unreadable{std::string(problem)}; }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Keeps chains of powers and products from growing without bound.
Number in_range(Number x) {
  const double size = std::abs(x.to_double());
  if (x.sign() != 0 && (size > kLargest || size < 1 / kLargest)) fail(kOutOfRange);
  return x;
}

Number divide(const Number& a, const Number& b) {
  if (b.sign() == 0) fail("divides by zero");
  return in_range(a / b);
}

Number from_digits(std::string_view digits) {
  constexpr std::size_t kChunk = 18;
  Number value;
  for (std::size_t at = 0; at < digits.size(); at += kChunk) {
    std::int64_t chunk = 0;
    std::int64_t scale = 1;
    for (const char digit : digits.substr(at, kChunk)) {
      chunk = chunk * 10 + (digit - '0');
      scale *= 10;
    }
    value = at == 0 ? Number(chunk) : value * scale + chunk;
  }
  return value;
}

/// sum = product {(+|−) product};  product = signed {(*|/) signed | (sum)};
/// signed = {+|−} atom [^ signed];  atom = (sum) | whole whole/whole | decimal
class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  Reading read() {
    if (peek() == '\0') fail("is empty");
    take('=');
    Number value = sum();
    if (peek() != '\0') fail(is_digit(peek()) ? "has a space between two numbers" : kNotANumber);
    return {std::move(value), "", literals_ == 1 ? places_ : std::nullopt};
  }

 private:
  char next() const { return rest_.empty() ? '\0' : rest_.front(); }

  char peek() {
    while (next() == ' ') rest_.remove_prefix(1);
    return next();
  }

  bool take_next(char c) {
    if (next() != c) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool take(char c) { return peek() == c && take_next(c); }

  std::string_view digits() {
    const std::string_view run = rest_.substr(0, std::ranges::find_if_not(rest_, is_digit) - rest_.begin());
    rest_.remove_prefix(run.size());
    return run;
  }

  Number sum() {
    Number value = product();
    while (peek() == '+' || peek() == '-') value = in_range(value + product());
    return value;
  }

  Number product() {
    Number value = signed_power();
    for (bool divided = false;;) {
      if (take('/')) {
        value = divide(value, signed_power());
        divided = true;
      } else if (take('*')) {
        value = in_range(value * signed_power());
        divided = false;
      } else if (peek() == '(') {
        if (divided) fail("could be read in two ways: put brackets round the whole divisor");
        value = in_range(value * signed_power());
      } else {
        return value;
      }
    }
  }

  Number signed_power() {
    if (++depth_ > kDeepestBrackets) fail("is nested too deeply");
    int sign = 1;
    while (peek() == '-' || peek() == '+') sign *= take('-') ? -1 : static_cast<int>(take('+'));
    Number value = atom();
    if (take('^')) value = raise(value, signed_power());
    --depth_;
    return sign < 0 ? -value : value;
  }

  static Number raise(const Number& base, const Number& exponent) {
    if (!exponent.is_whole()) fail("has a power that is not a whole number");
    if (abs(exponent) * base.fraction_text().size() > 2 * kLargestExponent) fail(kOutOfRange);
    const Number raised = in_range(power(base, static_cast<int>(abs(exponent).to_double())));
    return exponent.sign() < 0 ? divide(1, raised) : raised;
  }

  Number atom() {
    if (take('(')) {
      Number value = sum();
      if (!take(')')) fail(peek() == '\0' ? "has a bracket that is never closed" : kNotANumber);
      return value;
    }
    Number value = decimal();
    if (places_ == 0 && is_digit(peek())) value += mixed_fraction();
    return value;
  }

  /// The 1/2 of "1 1/2".
  Number mixed_fraction() {
    const Number top = from_digits(digits());
    if (!take('/') || !is_digit(peek())) fail("has a space between two numbers");
    const Number bottom = from_digits(digits());
    if (top >= bottom) fail("has a space between two numbers");
    ++literals_;
    return top / bottom;
  }

  /// Commas are thousands separators where nothing else fits, as in 1,250.5 and 1,250,000.
  std::string whole_part() {
    std::string whole(digits());
    if (whole.empty() || whole.size() > 3 || whole.front() == '0') return whole;
    std::string_view after = rest_;
    std::string grouped = whole;
    while (after.size() >= 4 && after[0] == ',' && std::ranges::all_of(after.substr(1, 3), is_digit) &&
           (after.size() == 4 || !is_digit(after[4]))) {
      grouped += after.substr(1, 3);
      after.remove_prefix(4);
    }
    if (grouped.size() == whole.size() + 3 && !after.starts_with('.')) {
      fail(say("could mean @ or @.@: write one of those", {grouped, whole, grouped.substr(whole.size())}));
    }
    rest_ = after;
    return grouped;
  }

  Number decimal() {
    std::string all = whole_part();
    const std::string_view decimals = take_next('.') || take_next(',') ? digits() : "";
    all += decimals;
    if (all.empty()) fail(kNotANumber);
    int places = static_cast<int>(decimals.size());
    if (take('e')) {
      const bool negative = take('-');
      if (!negative) take('+');
      if (!is_digit(peek())) fail(kNotANumber);
      const Number exponent = from_digits(digits());
      if (exponent > kLargestExponent + kLongestNumberText) fail(kOutOfRange);
      places += static_cast<int>(exponent.to_double()) * (negative ? 1 : -1);
    }
    ++literals_;
    places_ = places;
    return in_range(places == 0 ? from_digits(all) : from_digits(all) * power(10, -places));
  }

  std::string_view rest_;
  int depth_ = 0;
  int literals_ = 0;
  std::optional<int> places_;
};

}  // namespace

Reading read_number(std::string_view text) {
  if (text.size() > kLongestNumberText)
    return {{}, say("is longer than @ characters", {kLongestNumberText}), {}};
  try {
    return Parser(plain_form(text)).read();
  } catch (const Unreadable& unreadable) {
    return {{}, unreadable.problem, {}};
  }
}

}  // namespace shrinklab
