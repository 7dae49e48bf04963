// A question as it was put, before any topic is looked at.
#pragma once

#include "book/terms.h"
#include "chesses/rules/variant.h"

namespace chesses::book {

struct Question {
  explicit Question(std::string_view text);

  Words words;                    // in English, with set phrases restated in the book's words
  Words without_game;             // the same, less the name of a game
  const Variant* game = nullptr;  // the one that it names
  bool wants_yes_or_no = false;
  bool passive = false;       // as in "taken by a pawn", where the order of the pieces misleads
  bool beyond_rules = false;  // about another game, good play, history or the program's settings
  bool about_pieces = false;  // so "late", "away" and "help" are not said of a player
  bool foreign = false;       // it names a piece that no game on the chessboard has
};

}  // namespace chesses::book
