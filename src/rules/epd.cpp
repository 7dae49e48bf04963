#include "rules/epd.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses::inline rules {

std::string without_operations(std::string_view text) {
  const auto fields = split(text.substr(0, text.find(';')));
  size_t kept = std::min<size_t>(fields.size(), 4);
  if (kept == 0) return cat(text);
  while (kept < fields.size() && is_digit(fields[kept][0])) ++kept;
  const std::string_view fen(text.data(), fields[kept - 1].data() + fields[kept - 1].size());
  const std::string_view operations = text.substr(fen.size());
  const bool has_opcode =
      kept < fields.size() && is_listed(fields[kept], "bm am id ce pv dm sm c0 hmvc fmvn");
  if (!among(';', operations) && !has_opcode) return cat(text);
  if (kept != 4) return cat(fen);
  std::string_view clock = "0", number = "1";
  for (std::string_view operation : split(operations, ";")) {
    const std::string_view opcode = take_word(operation);
    if (opcode == "hmvc") clock = operation;
    if (opcode == "fmvn") number = operation;
  }
  return cat(fen, ' ', clock, ' ', number);
}

}  // namespace chesses::inline rules
