#include "chesses/cli/reading.h"

#include <algorithm>

#include "chesses/record/input.h"
#include "chesses/table/luck.h"

namespace chesses {

void ReadingOptions::declare(Options& options) {
  options.number("game", "N", game, int64_t{1}, int64_t{INT64_MAX}, "Only this game of each file");
  options.number("ply", "N", ply, 0, INT32_MAX, "Stop after this many turns");
  options.text("encoding", "NAME", encoding, "The files' encoding, in place of detecting it");
}

Assumptions ReadingOptions::assumptions(const CommonOptions& common) const {
  // A rule or a position that fits no game is wrong usage, not a bad game.
  const Setup setup = common.setup();
  const auto fits = [&](const Variant* variant) {
    return bool(new_game({variant, setup.house, setup.position}));
  };
  if (common.variant || std::ranges::none_of(variants(), fits)) common.game();
  if (encoding) Input(bytes_of_text(""), *encoding);
  Assumptions assumed{.setup = setup,
                      .variant_given = common.variant != nullptr,
                      .seed = common.seed,
                      .outcome = seeded_outcome};
  if (ply) assumed.last_ply = *ply;
  return assumed;
}

std::string fault_text(std::string_view file, int64_t game, const Fault& fault, bool warning) {
  std::string text = cat(file, ':', fault.at.line, ':', fault.at.column, ": game ", game);
  const bool at_a_move = fault.move_number > 0;
  if (at_a_move) text += cat(", move ", fault.move_number);
  text += warning ? ": warning: " : ": ";
  if (at_a_move && fault.refusal.rule != unreadable) text += quote(fault.word) + ": ";
  return cat(text, fault.refusal.message, " (", fault.refusal.rule, ')');
}

}  // namespace chesses
