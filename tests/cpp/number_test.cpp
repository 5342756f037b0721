#include "number/number.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <limits>

#include "number/random.h"
#include "number/read.h"
#include "number/text.h"

using namespace shrinklab;

namespace {

std::string read(std::string_view text) {
  const Reading reading = read_number(text);
  return reading.value ? reading.value->fraction_text() : reading.problem;
}

}  // namespace

TEST_CASE("arithmetic obeys the field laws on both sides of 64 bits") {
  Random random(1);
  const auto draw = [&] {
    const auto whole = [&] { return static_cast<std::int64_t>(random.next() >> random.between(2, 62)) + 1; };
    return Number::fraction(random.below(2) == 0 ? whole() : -whole(), whole());
  };
  for (int i = 0; i < 300; ++i) {
    const Number a = draw();
    const Number b = draw();
    const Number c = draw();
    CHECK((a * (b + c)).fraction_text() == (a * b + a * c).fraction_text());
    CHECK(((a - b) * c / c + b).fraction_text() == a.fraction_text());
    CHECK((a < b) == ((b - a).sign() > 0));
    CHECK(floor(a * b) <= a * b);
    CHECK(floor(a * b) + 1 > a * b);
  }
  CHECK((Number(std::numeric_limits<std::int64_t>::max()) + 1).fraction_text() == "9223372036854775808");
}

TEST_CASE("a decimal rounds to the double that the C library gives") {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const std::string text = say("@.@e@", {random.below(10), std::to_string(random.next()),
                                           std::to_string(random.between(-250, 250))});
    CHECK(read_number(text).value->to_double() == std::strtod(text.c_str(), nullptr));
  }
}

TEST_CASE("a root is exact only for a square") {
  CHECK(sqrt(Number::fraction(9, 4)).fraction_text() == "3/2");
  CHECK_FALSE(sqrt(Number(2)).is_exact());
}

TEST_CASE("a budget stops runaway fractions") {
  const ExactBudget budget(10'000);
  CHECK_THROWS_AS(power(Number::fraction(7, 3), 100'000), ExactBudgetSpent);
}

TEST_CASE("numbers are read as people type and paste them") {
  for (const char* text : {"-3/2", " − 1.5 ", "-1,5", "-1 1/2", "–1½", "（１－４）／２", "-15e-1", "-15×10⁻¹",
                           "=3/-2", "-٣÷٢", "-³⁄₂", "3(1-1.5)", "-[1+2^-1]"}) {
    CAPTURE(text);
    CHECK(read(text) == "-3/2");
  }
  CHECK(read("0,462") == "231/500");
  CHECK(read("1,250.5") == "2501/2");
  CHECK(read("1,250,000") == "1250000");
  CHECK(read("-2^2") == "-4");
  CHECK(read_number("4.60e-1").places == 3);
  CHECK_FALSE(read_number("1/2").places);
}

TEST_CASE("text that is no number, or could be two, is not read") {
  for (const std::string& text : std::vector<std::string>{
           "", ".", "six", "1/0", "0^-1", "1,250", "1 2", "1 3/2", "1/2(3)", "(1", "1)", "1.2.3", "1e",
           "1e999", "2^0.5", "\xff", "1\xe2\x88", std::string("1\0002", 3), std::string(100, '(')}) {
    CAPTURE(text);
    CHECK_FALSE(read_number(text).value);
  }
}

TEST_CASE("numbers are written as people would") {
  const Number third = Number::fraction(-1, 3);
  CHECK(say("@ − # and @", {Number::fraction(7, 10), third, "@"}) == "0.7 − (−1/3) and @");
  CHECK(to_tex_with_decimal(third) == R"(-\frac{1}{3} \approx -0.3333)");
  CHECK(to_tex(Number::approximate(1.5e-9)) == R"(1.5 \times 10^{-9})");
  CHECK(to_fixed(Number::fraction(-1, 16), 3) == "-0.063");
  CHECK(to_fixed(Number::fraction(-1, 10'000), 2) == "0.00");
}
