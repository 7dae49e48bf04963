// A game as the viewer takes it: its turns, and all that an annotator wrote round them.
#pragma once

#include <map>

#include "chesses/table/table.h"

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

struct ListedGame {
  std::string title;
  Setup setup = {};
  std::vector<Turn> turns = {};
  Annotations annotations = {};
  BySeat<Occupant> occupants = {};
  std::string ending = {};
  Tags tags = {};
};

// `game` is the record's main line, as far as that is legal. A variation ends at its first bad turn.
Annotations annotations_of(const Record& record, const Game& game);
ListedGame listed_game(const Table& table);
// The game that a variation makes of `main`.
ListedGame listed_variation(const ListedGame& main, const Variation& variation);

}  // namespace chesses
