// All that the book holds of one game.
#pragma once

#include "book/chapters.h"
#include "book/rulings.h"
#include "book/terms.h"
#include "chesses/book/lessons.h"
#include "chesses/book/pieces.h"

namespace chesses::book {

struct PieceSet {
  std::vector<PieceGuide> (*guides)(const Game& game);
  Vocabulary vocabulary;
};
extern const PieceSet chessmen, xiangqi_pieces, banqi_pieces, planes;

struct GameBook {
  const PieceSet& pieces;
  courses::Course (*course)();
  std::array<chapters::Chapter (*)(), 7> chapters;
  std::array<rulings::Group (*)(), 5> rulings;
  double fame = 0;                 // how readily a question that names no game is taken to be about this one
  std::string_view left_out = {};  // the ids in shared chapters that do not apply
  courses::Course (*second_course)() = nullptr;
};

GameBook book_of(const Variant& variant);
inline Vocabulary vocabulary_of(const Variant& variant) { return book_of(variant).pieces.vocabulary; }

}  // namespace chesses::book
