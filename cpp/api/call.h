#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/matrix.h"

namespace shrinklab {

/// Bulk numbers that travel beside the JSON text, where {"$block": index} stands for them.
struct NumberBlock {
  /// One column for each list.
  Matrix<double> values;
  /// A list of lists, and not one list.
  bool nested = false;
};

using NumberBlocks = std::vector<NumberBlock>;

/// What a caller may add to the text of a call.
struct CallOptions {
  NumberBlocks request_blocks;
  /// If set, long lists of the result go here and not into the text.
  NumberBlocks* response_blocks = nullptr;
  /// Told the share of a long job that is done.
  std::function<void(double)> progress;
};

/// Answers a JSON request with a JSON response. Bad input gives {"ok": false, …} and never throws.
std::string call(std::string_view request, CallOptions options = {});

}  // namespace shrinklab
