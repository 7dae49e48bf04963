#include "study/material.h"

namespace chesses::study {
namespace {

std::string letters_of(const Board& board, Colour colour) {
  std::string letters;
  for (const Piece& piece : board.pieces)
    if (piece.colour == colour) letters += piece.letter + piece.passengers;
  std::ranges::sort(letters);
  return letters;
}

}  // namespace

std::string pieces_gone(const Board& before, const Board& after, Colour colour) {
  std::string gone;
  std::ranges::set_difference(letters_of(before, colour), letters_of(after, colour),
                              std::back_inserter(gone));
  return gone;
}

}  // namespace chesses::study
