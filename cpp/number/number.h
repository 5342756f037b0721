#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <vector>

namespace shrinklab {

/// An exact rational of any size or, once a root or a measured value has entered, a double.
/// Arithmetic on two exact numbers is exact; anything else is done in floating point.
class Number {
 public:
  Number();
  Number(int whole);  // Implicit, so that formulas read as written.
  template <std::integral Whole>
  Number(Whole whole) : Number(fraction(static_cast<std::int64_t>(whole), 1)) {}
  Number(double) = delete;  // Say which is meant: fraction() or approximate().

  static Number fraction(std::int64_t numerator, std::int64_t denominator);
  static Number approximate(double value);

  Number(const Number&);
  Number(Number&&) noexcept;
  Number& operator=(const Number&);
  Number& operator=(Number&&) noexcept;
  ~Number();

  bool is_exact() const;
  bool is_whole() const;
  int sign() const;
  /// The nearest double.
  double to_double() const;
  /// These three need an exact number. The text is in lowest terms: "6/13", "-1".
  Number numerator() const;
  Number denominator() const;
  std::string fraction_text() const;

  Number operator-() const;
  Number& operator+=(const Number& other);
  Number& operator-=(const Number& other);
  Number& operator*=(const Number& other);
  Number& operator/=(const Number& other);

  friend Number operator+(const Number& a, const Number& b);
  friend Number operator-(const Number& a, const Number& b);
  friend Number operator*(const Number& a, const Number& b);
  /// Throws std::domain_error on exact division by zero.
  friend Number operator/(const Number& a, const Number& b);
  friend bool operator==(const Number& a, const Number& b);
  friend std::partial_ordering operator<=>(const Number& a, const Number& b);
  friend Number floor(const Number& x);
  /// Exact when x is the square of a rational.
  friend Number sqrt(const Number& x);

 private:
  struct Big;
  bool is_small() const { return denominator_ != 0; }

  // A rational that fits 63 bits lives here in lowest terms. Otherwise denominator_ is 0, and either
  // big_ holds the rational or numerator_ holds the bits of a double.
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
  std::shared_ptr<const Big> big_;
};

using Numbers = std::vector<Number>;

Number abs(const Number& x);
Number square(const Number& x);
Number power(const Number& base, int exponent);
/// To `places` decimals, with ties away from zero.
Number round_to(const Number& x, int places);

/// Thrown by arithmetic on large rationals once an ExactBudget is spent.
struct ExactBudgetSpent : std::exception {};

/// Limits the work of large-rational arithmetic on this thread while it lives.
/// A unit is about one product of two 32-bit words.
class ExactBudget {
 public:
  explicit ExactBudget(std::int64_t units);
  ExactBudget(const ExactBudget&) = delete;
  ExactBudget& operator=(const ExactBudget&) = delete;
  ~ExactBudget();

 private:
  std::int64_t outer_;
};

}  // namespace shrinklab
