// All that an annotator wrote round the turns of a game.
#pragma once

#include <map>

#include "chesses/record/record.h"
#include "chesses/rules/game.h"

namespace chesses {

struct Variation;

// Each place is the number of turns from the game's start: up to a comment, or before a mark's turn.
struct Annotations {
  std::map<int, std::string> comments = {}, marks = {};
  std::vector<Variation> variations;
};

struct Variation {
  int ply;  // of the turn that it replaces
  std::vector<Turn> turns = {};
  Annotations annotations = {};
};

// `game` is the record's main line, as far as that is legal. A variation ends at its first bad turn.
Annotations annotations_of(const Record& record, const Game& game);

}  // namespace chesses
