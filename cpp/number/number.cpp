#include "number/number.h"

#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace shrinklab {
namespace {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<>, mp::et_off>;
using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
thread_local std::int64_t budget_left = kLargest;

std::int64_t bits(const Integer& x) { return x.is_zero() ? 0 : static_cast<std::int64_t>(msb(abs(x))) + 1; }

bool multiply_fits(std::int64_t a, std::int64_t b, std::int64_t& out) {
  // The general test needs a 128-bit product, which WebAssembly emulates.
  if (a == static_cast<std::int32_t>(a) && b == static_cast<std::int32_t>(b)) {
    out = a * b;
    return true;
  }
  return !__builtin_mul_overflow(a, b, &out) && out >= -kLargest;
}

/// A 62- or 63-bit quotient with a last bit that records any remainder rounds as the exact value does.
/// Boost's conversion goes through long double, which WebAssembly only emulates.
double nearest_double(const Rational& x) {
  Integer top = abs(mp::numerator(x));
  Integer bottom = mp::denominator(x);
  const auto shift = static_cast<int>(62 - bits(top) + bits(bottom));
  (shift > 0 ? top : bottom) <<= std::abs(shift);
  Integer quotient;
  Integer remainder;
  mp::divide_qr(top, bottom, quotient, remainder);
  const std::int64_t digits =
      quotient.convert_to<std::int64_t>() | static_cast<std::int64_t>(!remainder.is_zero());
  return x.sign() * std::ldexp(static_cast<double>(digits), -shift);
}

}  // namespace

struct Number::Big {
  Rational value;

  /// The operand of a large operation, whose cost is charged here.
  static std::shared_ptr<const Big> of(const Number& x) {
    if (!x.big_) return std::make_shared<Big>(Rational(Integer(x.numerator_), Integer(x.denominator_)));
    const auto& parts = x.big_->value.backend();
    const auto words =
        static_cast<std::int64_t>((parts.num().size() + parts.denom().size()) * sizeof(mp::limb_type) / 4);
    budget_left -= words * (words + 64);
    if (budget_left < 0) throw ExactBudgetSpent();
    return x.big_;
  }

  static Number wrap(Rational value) {
    Number out;
    const Integer top = mp::numerator(value);
    const Integer bottom = mp::denominator(value);
    if (bits(top) < 64 && bits(bottom) < 64) {
      out.numerator_ = top.convert_to<std::int64_t>();
      out.denominator_ = bottom.convert_to<std::int64_t>();
    } else {
      out.denominator_ = 0;
      out.big_ = std::make_shared<Big>(std::move(value));
    }
    return out;
  }
};

Number::Number() = default;
Number::Number(int whole) : numerator_(whole) {}
Number::Number(const Number&) = default;
Number::Number(Number&&) noexcept = default;
Number& Number::operator=(const Number&) = default;
Number& Number::operator=(Number&&) noexcept = default;
Number::~Number() = default;

Number Number::fraction(std::int64_t numerator, std::int64_t denominator) {
  if (denominator == 0) throw std::domain_error("division by zero");
  const std::int64_t common = denominator == 1 ? 1 : std::gcd(numerator, denominator);
  const std::int64_t divisor = denominator < 0 ? -common : common;
  Number out;
  out.numerator_ = numerator / divisor;
  out.denominator_ = denominator / divisor;
  return out;
}

Number Number::approximate(double value) {
  Number out;
  out.numerator_ = std::bit_cast<std::int64_t>(value + 0.0);  // Adding zero turns -0 into 0.
  out.denominator_ = 0;
  return out;
}

bool Number::is_exact() const { return is_small() || big_; }

bool Number::is_whole() const {
  if (big_) return mp::denominator(big_->value) == 1;
  return is_small() ? denominator_ == 1 : floor(*this) == *this;
}

int Number::sign() const {
  if (big_) return big_->value.sign();
  return numerator_ < 0 ? -1 : static_cast<int>(numerator_ > 0);  // A double's sign is its top bit too.
}

double Number::to_double() const {
  if (!is_exact()) return std::bit_cast<double>(numerator_);
  constexpr std::int64_t kExactInDouble = std::int64_t{1} << 53;
  if (is_small() && std::abs(numerator_) <= kExactInDouble && denominator_ <= kExactInDouble) {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  return nearest_double((big_ ? big_ : Big::of(*this))->value);
}

Number Number::numerator() const { return big_ ? Big::wrap(mp::numerator(big_->value)) : numerator_; }

Number Number::denominator() const { return big_ ? Big::wrap(mp::denominator(big_->value)) : denominator_; }

std::string Number::fraction_text() const {
  std::string text = big_ ? mp::numerator(big_->value).str() : std::to_string(numerator_);
  if (!is_whole()) (text += '/') += big_ ? mp::denominator(big_->value).str() : std::to_string(denominator_);
  return text;
}

Number Number::operator-() const {
  if (big_) return Big::wrap(-big_->value);
  if (!is_small()) return approximate(-to_double());
  Number out = *this;
  out.numerator_ = -numerator_;
  return out;
}

Number operator+(const Number& a, const Number& b) {
  if (!a.is_exact() || !b.is_exact()) return Number::approximate(a.to_double() + b.to_double());
  if (a.is_small() && b.is_small()) {
    const std::int64_t common = std::gcd(a.denominator_, b.denominator_);
    std::int64_t left = 0;
    std::int64_t right = 0;
    std::int64_t top = 0;
    std::int64_t bottom = 0;
    if (multiply_fits(a.numerator_, b.denominator_ / common, left) &&
        multiply_fits(b.numerator_, a.denominator_ / common, right) &&
        multiply_fits(a.denominator_, b.denominator_ / common, bottom) &&
        !__builtin_add_overflow(left, right, &top) && top >= -kLargest) {
      return Number::fraction(top, bottom);
    }
  }
  return Number::Big::wrap(Number::Big::of(a)->value + Number::Big::of(b)->value);
}

Number operator-(const Number& a, const Number& b) { return a + -b; }

Number operator*(const Number& a, const Number& b) {
  if (!a.is_exact() || !b.is_exact()) return Number::approximate(a.to_double() * b.to_double());
  std::int64_t top = 0;
  std::int64_t bottom = 0;
  if (a.is_small() && b.is_small() && multiply_fits(a.numerator_, b.numerator_, top) &&
      multiply_fits(a.denominator_, b.denominator_, bottom)) {
    return Number::fraction(top, bottom);
  }
  return Number::Big::wrap(Number::Big::of(a)->value * Number::Big::of(b)->value);
}

Number operator/(const Number& a, const Number& b) {
  if (!a.is_exact() || !b.is_exact()) return Number::approximate(a.to_double() / b.to_double());
  if (b.is_small()) return a * Number::fraction(b.denominator_, b.numerator_);
  return Number::Big::wrap(Number::Big::of(a)->value / Number::Big::of(b)->value);
}

Number& Number::operator+=(const Number& other) { return *this = *this + other; }
Number& Number::operator-=(const Number& other) { return *this = *this - other; }
Number& Number::operator*=(const Number& other) { return *this = *this * other; }
Number& Number::operator/=(const Number& other) { return *this = *this / other; }

bool operator==(const Number& a, const Number& b) {
  if (a.is_small() && b.is_small()) return a.numerator_ == b.numerator_ && a.denominator_ == b.denominator_;
  return std::is_eq(a <=> b);
}

std::partial_ordering operator<=>(const Number& a, const Number& b) {
  if (!a.is_exact() || !b.is_exact()) return a.to_double() <=> b.to_double();
  if (a.sign() != b.sign() || a.sign() == 0) return a.sign() <=> b.sign();
  std::int64_t left = 0;
  std::int64_t right = 0;
  if (a.is_small() && b.is_small() && multiply_fits(a.numerator_, b.denominator_, left) &&
      multiply_fits(b.numerator_, a.denominator_, right)) {
    return left <=> right;
  }
  return Number::Big::of(a)->value.compare(Number::Big::of(b)->value) <=> 0;
}

Number floor(const Number& x) {
  if (!x.is_exact()) return Number::approximate(std::floor(x.to_double()));
  const Number toward_zero =
      x.big_ ? Number::Big::wrap(Integer(mp::numerator(x.big_->value) / mp::denominator(x.big_->value)))
             : Number(x.numerator_ / x.denominator_);
  return toward_zero > x ? toward_zero - 1 : toward_zero;
}

Number sqrt(const Number& x) {
  if (x.is_small() && x.sign() >= 0) {
    const auto whole_root = [](std::int64_t whole) {
      return std::llround(std::sqrt(static_cast<double>(whole)));
    };
    Number root = Number::fraction(whole_root(x.numerator_), whole_root(x.denominator_));
    if (square(root) == x) return root;
  }
  return Number::approximate(std::sqrt(x.to_double()));
}

Number abs(const Number& x) { return x.sign() < 0 ? -x : x; }

Number square(const Number& x) { return x * x; }

Number power(const Number& base, int exponent) {
  Number out = 1;
  Number factor = base;
  for (int rest = std::abs(exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) out *= factor;
    if (rest > 1) factor *= factor;
  }
  return exponent < 0 ? 1 / out : out;
}

Number round_to(const Number& x, int places) {
  const Number scale = power(10, places);
  return x.sign() * floor(abs(x) * scale + Number::fraction(1, 2)) / scale;
}

ExactBudget::ExactBudget(std::int64_t units) : outer_(std::exchange(budget_left, units)) {}
ExactBudget::~ExactBudget() { budget_left = outer_; }

}  // namespace shrinklab
