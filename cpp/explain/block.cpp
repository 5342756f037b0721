#include "explain/block.h"

#include <utility>

namespace shrinklab {

Blocks::Blocks() = default;
Blocks::Blocks(const Blocks&) = default;
Blocks::Blocks(Blocks&&) noexcept = default;
Blocks& Blocks::operator=(const Blocks&) = default;
Blocks& Blocks::operator=(Blocks&&) noexcept = default;
Blocks::~Blocks() = default;

Block& Blocks::open_block() {
  if (items_.empty() || items_.back().table || items_.back().plot) items_.emplace_back();
  return items_.back();
}

Blocks& Blocks::heading(std::string_view title) {
  items_.emplace_back().title = title;
  return *this;
}

Blocks& Blocks::text(std::string_view pattern, std::initializer_list<Filler> values) {
  if (const Block& last = open_block(); !last.text.empty() || !last.tex.empty()) items_.emplace_back();
  items_.back().text = say(pattern, values);
  return *this;
}

Blocks& Blocks::math(std::string_view pattern, std::initializer_list<Filler> values) {
  open_block().tex.push_back(tex(pattern, values));
  return *this;
}

Blocks& Blocks::table(Table table) {
  open_block().table = std::move(table);
  return *this;
}

Blocks& Blocks::plot(Plot plot) {
  open_block().plot = std::move(plot);
  return *this;
}

Blocks& Blocks::append(const Blocks& more) {
  for (const Block& block : more.items_) items_.emplace_back() = block;
  return *this;
}

}  // namespace shrinklab
