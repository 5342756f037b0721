#include "api/quiz/operations.h"
#include "api/read_model.h"
#include "exercise/candidate_table.h"
#include "exercise/cv_table.h"
#include "model/limits.h"

namespace shrinklab {
namespace {

constexpr int kMostRows = 1000;
constexpr int kMostSlopes = 100;

void read_candidates(const Field& list, exercise::CandidateTable& table) {
  const int length = list.length(kMostRows);
  for (int k = 0; k < length; ++k) {
    const Field candidate = list.at(k);
    candidate.allow({"coefficients", "rss"});
    const Field slopes = candidate["coefficients"];
    table.coefficients.push_back(slopes.numbers(kMostSlopes));
    table.rss.push_back(candidate["rss"].non_negative());
    if (count(table.coefficients[k]) != count(table.coefficients[0])) {
      slopes.refuse("Model @ has @ coefficients and model 1 has @. Write 0 for a predictor that is left out.",
                    {k + 1, count(table.coefficients[k]), count(table.coefficients[0])});
    }
  }
}

Numbers read_column(const Field& list, int rows) {
  list.require_length(rows, "one for each λ");
  Numbers out;
  for (int k = 0; k < rows; ++k) out.push_back(list.at(k).non_negative());
  return out;
}

}  // namespace

void candidates_operation(const Exchange& call) {
  const Field& request = call.request;
  request.allow({"op", "method", "candidates", "convention", "lambda", "n", "s"});
  exercise::CandidateTable table;
  table.method = read_pure_method(request["method"]);
  read_candidates(request["candidates"], table);
  if (const Field s = request["s"]) {
    if (request["lambda"]) s.refuse("Give either a budget s or a penalty λ, not both.");
    table.budget = s.non_negative();
  } else {
    table.lambda = request["lambda"].non_negative();
  }
  if (!table.budget || request["convention"]) table.convention = read_convention(request["convention"]);
  if (const Field n = request["n"]) table.n = static_cast<int>(n.whole(1, kMostObservations));

  const exercise::CandidateChoice choice = choose_candidate(table);
  call.result.wholes("best", choice.best);
  call.result.numbers("norms", choice.norms);
  if (!table.budget) call.result.numbers("objectives", choice.objectives);
  call.result.blocks("steps", choice.steps);
}

void cv_table_operation(const Exchange& call) {
  const Field& request = call.request;
  request.allow({"op", "lambdas", "error", "standardError"});
  const Field lambdas = request["lambdas"];
  const int rows = lambdas.length(kMostRows);
  const exercise::CvTable table{read_column(lambdas, rows), read_column(request["error"], rows),
                                read_column(request["standardError"], rows)};
  for (int k = 0; k < rows; ++k) {
    for (int earlier = 0; earlier < k; ++earlier) {
      if (table.lambdas[earlier] == table.lambdas[k]) {
        lambdas.at(k).refuse("λ = @ is in rows @ and @. Give each λ once.",
                             {table.lambdas[k], earlier + 1, k + 1});
      }
    }
  }
  const exercise::CvReading reading = read_cv_table(table);
  call.result.number("lambdaMin", table.lambdas[reading.rows.minimum]);
  call.result.number("lambda1se", table.lambdas[reading.rows.one_standard_error]);
  call.result.number("limit", reading.limit);
  call.result.blocks("steps", reading.steps);
}

}  // namespace shrinklab
