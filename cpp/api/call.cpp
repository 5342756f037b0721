#include "api/call.h"

#include <algorithm>
#include <array>
#include <new>
#include <nlohmann/json.hpp>

#include "api/operations.h"
#include "api/quiz/operations.h"
#include "api/request.h"
#include "model/limits.h"

namespace shrinklab {
namespace {

using nlohmann::json;

struct Operation {
  std::string_view name;
  void (*run)(const Exchange&);
};

constexpr auto kOperations = std::to_array<Operation>({
    {"compare", compare_operation},
    {"path", path_operation},
    {"cv", cv_operation},
    {"budget", budget_operation},
    {"conventions", conventions_operation},
    {"convert", convert_operation},
    {"findLambda", find_lambda_operation},
    {"predict", predict_operation},
    {"descent", descent_operation},
    {"risk", risk_operation},
    {"describe", describe_operation},
    {"contours", contours_operation},
    {"check", check_operation},
    {"families", families_operation},
    {"exercise", exercise_operation},
    {"solution", solution_operation},
    {"grade", grade_operation},
    {"candidates", candidates_operation},
    {"cvTable", cv_table_operation},
});

/// In the order of Fault.
constexpr auto kErrorCodes = std::to_array<std::string_view>({
    "invalid-json",
    "unknown-field",
    "missing-field",
    "invalid-value",
    "impossible-design",
    "ambiguous",
    "unsupported",
    "too-large",
    "numerical",
    "internal",
});

void run(const json& request, CallOptions& options, bool allow_exact, json& result) {
  const Field exact_root(&request, "", options.request_blocks, true);
  std::vector<std::string_view> names(kOperations.size());
  std::ranges::transform(kOperations, names.begin(), &Operation::name);
  const Operation& operation = kOperations[exact_root["op"].one_of(names)];
  const bool exact = exact_root["exact"].boolean(true) && allow_exact;

  result = json::value_t::object;
  if (options.response_blocks != nullptr) options.response_blocks->clear();
  const ExactBudget budget(kExactWork);
  operation.run({Field(&request, "", options.request_blocks, exact), Output(result, options.response_blocks),
                 options.progress});
}

void answer(std::string_view text, CallOptions& options, json& result) {
  json request;
  parse_request(text, options.request_blocks, request);
  try {
    run(request, options, true, result);
  } catch (const ExactBudgetSpent&) {
    run(request, options, false, result);
    if (result.contains("notes")) {
      result["notes"].push_back("The exact fractions grew too long, so this is solved in floating point.");
    }
  }
}

std::string text_of(const json& response) {
  return response.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string failure(Fault fault, std::string_view path, std::string_view message) {
  json response;
  const Output out(response, nullptr);
  out.boolean("ok", false);
  out.object("error").text("code", kErrorCodes[static_cast<int>(fault)]);
  out.object("error").text("path", path);
  out.object("error").text("message", message);
  return text_of(response);
}

}  // namespace

std::string call(std::string_view request, CallOptions options) {
  try {
    json response;
    response["ok"] = true;
    answer(request, options, response["result"]);
    return text_of(response);
  } catch (const Refusal& refusal) {
    return failure(refusal.fault, refusal.path, refusal.message);
  } catch (const ExactBudgetSpent&) {
    return failure(Fault::kTooLarge, "", "The request has too many very long numbers.");
  } catch (const std::bad_alloc&) {
    return failure(Fault::kTooLarge, "", "The engine ran out of memory. Try a smaller problem.");
  } catch (const std::exception& error) {
    return failure(Fault::kInternal, "", std::string("The engine has a fault: ") + error.what());
  }
}

}  // namespace shrinklab
