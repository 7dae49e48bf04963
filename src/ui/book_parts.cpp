#include "ui/book_parts.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/canvas.h"

namespace chesses::ui {

std::string indented(std::string_view text, int width, int depth) {
  std::string out;
  for (const std::string& line : wrap(text, width - depth)) out += cat(std::string(depth, ' '), line, '\n');
  return out;
}

std::string verdict_text(const book::Example& example) {
  return cat("Here ", example.word,
             example.turn ? " is legal: " + example.game->explain(*example.turn)
                          : " is refused: " + example.turn.error().message,
             '.');
}

bool illustrated(const book::Topic& topic, const book::Topic& first) {
  const bool needs_position = contains(topic.id, ".") && !topic.sample.position.empty();
  return !topic.sample.turns.empty() && (&topic == &first || needs_position);
}

std::string table_text(std::string_view table, int width) {
  std::vector<std::vector<std::string>> rows;
  std::vector<int> widths;
  for (const std::string_view line : split(table, "\n")) {
    std::vector<std::string>& row = rows.emplace_back();
    if (line.starts_with('|')) row.emplace_back();
    for (const std::string_view cell : split(line, "|")) row.emplace_back(cell);
    widths.resize(row.size());
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns(row[i]));
  }
  int needed = 0;
  for (const int column : widths) needed += 2 + column;
  std::string out;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i)
      line += cat("  ", row[i], std::string(i + 1 < row.size() ? widths[i] - columns(row[i]) : 0, ' '));
    out += needed <= width ? line + '\n' : indented(join(row, " | "), width);
  }
  return out;
}

std::string values_of(const HouseRule& rule) {
  const auto values = split(rule.values);
  return cat(rule.key, '=',
             rule.any_number ? cat(values[0], "|N") : join({values.begin(), values.end()}, "|"));
}

}  // namespace chesses::ui
