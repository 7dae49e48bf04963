#include "chesses/book/prices.h"

#include "chesses/book/pieces.h"

namespace chesses::book {

Prices::Prices(const Game& game) {
  for (const PieceGuide& guide : piece_guides(game))
    by_letter_[guide.letter - 'A'] = guide.worth > 0 ? guide.worth : priceless;
}

int Prices::of(const Piece& piece) const {
  if (piece.colour == Colour::None) return 0;
  int worth = of(piece.letter);
  for (const char passenger : piece.passengers) worth += of(passenger);
  return worth;
}

int Prices::of(std::span<const Piece> pieces) const {
  int worth = 0;
  for (const Piece& piece : pieces) worth += of(piece);
  return worth;
}

int Prices::in_trade(const Piece& piece) const {
  if (piece.colour == Colour::None) return 0;
  const auto price = [this](char letter) { return of(letter) == priceless ? 0 : of(letter); };
  int worth = price(piece.letter);
  for (const char passenger : piece.passengers) worth += price(passenger);
  return worth;
}

int Prices::balance(const Board& board, Colour colour) const {
  int lead = 0;
  for (const std::vector<Piece>* pieces : {&board.pieces, &board.pool})
    for (const Piece& piece : *pieces) lead += piece.colour == colour ? in_trade(piece) : -in_trade(piece);
  return lead;
}

}  // namespace chesses::book
