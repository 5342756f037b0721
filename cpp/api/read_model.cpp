#include "api/read_model.h"

#include "model/limits.h"
#include "number/read.h"

namespace shrinklab {
namespace {

/// Reads c, c·n or c/n in any spelling, by seeing how the text's value changes with n.
Multiplier read_multiplier(const Field& field) {
  const auto value_at = [&](int n) {
    std::string text;
    for (const char c : field.text(kLongestNumberText))
      text += c == 'n' || c == 'N' ? say("(@)", {n}) : std::string(1, c);
    const Reading reading = read_number(text);
    if (!reading.value)
      field.refuse("The @ multiplier @. Write it like 1, 1/2, 1/n or 1/(2n).",
                   {field.label(), reading.problem});
    if (*reading.value <= 0) field.refuse("The @ multiplier must be positive.", {field.label()});
    return *reading.value;
  };
  const Number at_seven = value_at(7);
  for (const int n_power : {0, -1, 1}) {
    const Number factor = at_seven / power(7, n_power);
    if (value_at(11) == factor * power(11, n_power) && value_at(13) == factor * power(13, n_power))
      return {factor, n_power};
  }
  field.refuse("The @ multiplier must be a number, or a number times or over n.", {field.label()});
}

}  // namespace

Convention read_convention(const Field& field) {
  if (!field.is_object()) {
    std::vector<std::string_view> names;
    for (const Convention& convention : named_conventions()) names.push_back(convention.name);
    return named_conventions()[field.one_of(names)];
  }
  field.allow({"rss", "lasso", "ridge"});
  Convention custom;
  custom.lasso.rss = custom.ridge.rss = read_multiplier(field["rss"]);
  if (field["lasso"]) custom.lasso.penalty = read_multiplier(field["lasso"]);
  if (field["ridge"]) custom.ridge.penalty = read_multiplier(field["ridge"]);
  return custom;
}

Method read_method(const Field& field) {
  return static_cast<Method>(field.one_of({"ridge", "lasso", "elasticNet"}));
}

Method read_pure_method(const Field& field) { return static_cast<Method>(field.one_of({"ridge", "lasso"})); }

Number read_l1_ratio(const Field& object, Method method) {
  const Field field = object["l1Ratio"];
  if (method != Method::kElasticNet) {
    if (field)
      field.refuse("l1Ratio belongs to the elastic net, but the method is @.", {method_name(method)});
    return 0;
  }
  Number ratio = field.number();
  if (ratio < 0 || ratio > 1) field.refuse("l1Ratio is @, but it must be from 0 to 1.", {ratio});
  return ratio;
}

Tuning read_tuning(const Field& object) {
  const Method method = read_method(object["method"]);
  return {method, object["lambda"].non_negative(), read_l1_ratio(object, method)};
}

Numbers read_lambdas(const Field& field) {
  if (!field) return {};
  Numbers lambdas = field.numbers(kMostLambdas);
  for (int k = 0; k < count(lambdas); ++k) {
    if (lambdas[k].sign() < 0) field.at(k).non_negative();
  }
  return lambdas;
}

StatedProblem::StatedProblem(const Field& request)
    : convention(read_convention(request["convention"])),
      regression(read_design(request["design"], convention)) {}

}  // namespace shrinklab
