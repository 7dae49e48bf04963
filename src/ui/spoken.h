// Turns as people say them aloud, for a screen reader and for whoever knows no notation.
#pragma once

#include "chesses/rules/game.h"

namespace chesses::ui {

// "knight takes e5, check"
std::string spoken(const Game& game, Turn turn);
// A turn in any notation, or else in such words.
Expected<Turn> read_typed_or_spoken(const Game& game, Chance roll, std::string_view text);
// The same, but a turn that names its own roll may have any.
Expected<Turn> read_with_any_roll(const Game& game, Chance usual_roll, std::string_view text);

// The letter of the kind that a word names, in the singular or the plural.
std::optional<char> kind_named(const Game& game, std::string_view word);
std::optional<Spot> square_named(const Game& game, std::string_view word);
// "knight", or of a unit "rook and pawn".
std::string kind_names(const Game& game, std::string_view letters);

}  // namespace chesses::ui
