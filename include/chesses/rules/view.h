// What a game shows of itself, in terms that suit every game.
#pragma once

#include <algorithm>
#include <vector>

#include "chesses/rules/basics.h"

namespace chesses::inline rules {

struct Piece {
  Spot at;
  Colour colour = Colour::None;  // None when face down
  char letter = ' ';             // a capital, as positions write it
  bool either_carries = false;
  int stack = 1;
  std::string passengers = {};  // the letters of a unit's other members: one or two
};

struct Board {
  int width = 0, height = 0;
  std::vector<Piece> pieces = {};
  std::vector<Piece> pool = {};    // not yet seen
  std::optional<Spot> check = {};  // a king in danger

  const Piece* piece_at(Spot at) const {
    const auto found = std::ranges::find(pieces, at, &Piece::at);
    return found == pieces.end() ? nullptr : &*found;
  }
};

// So many pieces of a kind, on the whole board or on one spot.
struct PieceCount {
  Colour colour;
  char letter;  // as in Piece
  int least, most;
  std::optional<Spot> at = {};
};

// One answer to a question that the two squares of a turn leave open.
struct Answer {
  std::string_view question;
  std::string label;
  char piece = 0;                 // the letter of the piece that it names, if it names one
  std::string_view meaning = {};  // where the label alone would puzzle a newcomer
  bool operator==(const Answer&) const = default;
};

// How a hand would make a turn.
struct Gesture {
  // Any of them will do. A turn with none moves nothing: it is lost if it is the only one, and otherwise
  // declines the others, as stopping a chain does.
  std::vector<Spot> sources = {};
  Spot target = {};
  std::vector<Answer> answers = {};
  std::vector<Spot> flight = {};  // each touchdown, where the rules and not the player pick the target
  std::vector<Piece> taken = {};  // once the outcome is known, this may be the attacker
};

struct Die {
  enum class Face : uint8_t { Pips, Piece, File };
  int pips = 0;
  Face face = Face::Pips;
  char letter = 0;  // of the piece or the file
  bool spent = false;
};

struct Dice {
  std::vector<Die> dice;
  std::string allows;  // or, for dice thrown after the choice, what they decided
};

// An exact probability.
struct Fraction {
  std::string label;
  int favourable, total;
  bool of_next_roll = false;  // so it still matters once the roll at hand is known
};

}  // namespace chesses::inline rules
