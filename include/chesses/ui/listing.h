// A game as the viewer takes it: its turns, and all that an annotator wrote round them.
#pragma once

#include "chesses/record/annotations.h"
#include "chesses/record/record.h"
#include "chesses/table/table.h"

namespace chesses {

struct ListedGame {
  std::string title;
  Setup setup = {};
  std::vector<Turn> turns = {};
  Annotations annotations = {};
  BySeat<Occupant> occupants = {};
  std::string ending = {};
  Tags tags = {};
};

ListedGame listed_game(const Table& table);
// The game that a variation makes of `main`.
ListedGame listed_variation(const ListedGame& main, const Variation& variation);

}  // namespace chesses
