#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "number/text.h"

namespace shrinklab {

/// Plain text cells. The first cell of a row names the row.
struct Table {
  std::vector<std::string> head;
  std::vector<std::vector<std::string>> rows;
};

struct Curve {
  std::string label;
  std::vector<double> x;
  std::vector<double> y;
};

struct Plot {
  std::string x_label;
  std::string y_label;
  /// What the picture shows, for a reader who cannot see it.
  std::string description;
  std::vector<Curve> curves;
};

/// One piece of a question or of its working. Text is plain Unicode; a user's text never enters `tex`.
struct Block {
  std::string title;
  std::string text;
  std::vector<std::string> tex;
  std::optional<Table> table;
  std::optional<Plot> plot;
};

/// A run of blocks, written in reading order: `steps.heading(…).text(…).math(…)`.
class Blocks {
 public:
  Blocks();
  Blocks(const Blocks&);
  Blocks(Blocks&&) noexcept;
  Blocks& operator=(const Blocks&);
  Blocks& operator=(Blocks&&) noexcept;
  ~Blocks();

  /// Starts a block with a title.
  Blocks& heading(std::string_view title);
  /// Starts a block, unless the last one has only a title. The pattern is that of say().
  Blocks& text(std::string_view pattern, std::initializer_list<Filler> values = {});
  /// Adds a formula to the last block. The pattern is that of tex().
  Blocks& math(std::string_view pattern, std::initializer_list<Filler> values = {});
  Blocks& table(Table table);
  Blocks& plot(Plot plot);
  Blocks& append(const Blocks& more);

  const std::vector<Block>& items() const { return items_; }

 private:
  /// The last block if it has no table or plot yet, otherwise a new one.
  Block& open_block();

  std::vector<Block> items_;
};

}  // namespace shrinklab
