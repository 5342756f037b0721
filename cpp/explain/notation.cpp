#include "explain/notation.h"

#include "number/text.h"

namespace shrinklab {

Notation::Notation(const Regression& regression)
    : regression_(regression), rows_(scores() ? regression.sample().n.value_or(1) : 1) {}

std::string Notation::beta_tex(int j) const {
  return tex(R"(\hat{@}_{@})", {standardised() ? "b" : R"(\beta)", j + 1});
}

std::string equals_tex(const Number& x) {
  return tex("@ @", {prints_exactly(x) || x == 0 ? "=" : R"(\approx)", to_tex_with_decimal(x)});
}

std::string tuple_text(const Numbers& values) {
  std::string out;
  for (const Number& x : values) out += say(out.empty() ? "@" : ", @", {x});
  return "(" + out + ")";
}

std::string matrix_tex(const Numbers& cells, int columns) {
  std::string body;
  for (int i = 0; i < count(cells); ++i)
    body += tex("@@", {i == 0 ? "" : i % columns == 0 ? R"( \\ )" : " & ", cells[i]});
  return tex(R"(\begin{pmatrix} @ \end{pmatrix})", {body});
}

std::string method_title(Method method) {
  std::string title(method_name(method));
  title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

}  // namespace shrinklab
