// What a game's pieces are worth, in pawns or soldiers, and who is ahead.
#pragma once

#include "chesses/rules/game.h"

namespace chesses::book {

class Prices {
 public:
  // Of a king that may not be traded.
  static constexpr int priceless = 100;

  explicit Prices(const Game& game);
  int of(char letter) const { return by_letter_[letter - 'A']; }
  // With its passengers. One that is face down has no price yet.
  int of(const Piece& piece) const;
  int of(std::span<const Piece> pieces) const;
  // How far a colour is ahead. The pool counts, so a flip changes nothing. What is priceless does not.
  int balance(const Board& board, Colour colour) const;

 private:
  int in_trade(const Piece& piece) const;

  std::array<int, 26> by_letter_{};
};

}  // namespace chesses::book
