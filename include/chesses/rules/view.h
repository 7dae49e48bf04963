// What a game shows of itself, in terms that suit every game.
#pragma once

#include <vector>

#include "chesses/rules/basics.h"

namespace chesses {

// A place on a board's grid, counted from the top left as the first player sees it.
struct Spot {
  int x = 0, y = 0;
  bool operator==(const Spot&) const = default;
};

struct Piece {
  Spot at;
  Colour colour = Colour::None;  // None when face down
  char letter = ' ';             // a capital
  char passenger = 0;            // the other member of a unit
  bool either_carries = false;
  int stack = 1;
};

struct Board {
  int width = 0, height = 0;
  std::vector<Piece> pieces = {};
  std::vector<Piece> pool = {};    // not yet seen
  std::optional<Spot> check = {};  // a king in danger
};

// One answer to a question that the two squares of a turn leave open.
struct Answer {
  std::string_view question;
  std::string label;
  bool operator==(const Answer&) const = default;
};

// How a hand would make a turn.
struct Gesture {
  std::vector<Spot> sources = {};  // any of them will do; none when the turn is lost
  Spot target = {};
  std::vector<Answer> answers = {};
  std::vector<Spot> flight = {};  // each touchdown, where the rules and not the player pick the target
  std::vector<Piece> taken = {};
};

struct Dice {
  std::vector<int> pips;
  std::string allows;
};

// An exact probability.
struct Fraction {
  std::string label;
  int favourable, total;
};

}  // namespace chesses
