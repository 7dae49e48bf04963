// A position as a list of pieces, which every game with kinds of piece reads.
#pragma once

#include "chesses/rules/game.h"

namespace chesses::inline rules {

struct ListedPosition {
  std::string position;  // in the game's own form
  bool mover_given;
  bool pool_given;
  bool castling_given;
};

// Whether `text` is like "Ke1 Rh1 ke8" or "red general e0, ...", and not like the game's own form.
bool is_piece_list(const Variant& variant, std::string_view text);
Expected<ListedPosition> read_piece_list(const Game& game, std::string_view text);

}  // namespace chesses::inline rules
