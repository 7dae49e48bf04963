#include "book/registry.h"

#include "chesses/rules/variants.h"

namespace chesses::book {
namespace {

using namespace chapters;
using std::type_identity;

// A game that has no entry does not compile.
GameBook entry(type_identity<chess::Standard>) {
  GameBook book{chessmen,
                courses::chess,
                {chapters::chess, chess_pieces, chess_endings, dead_position, chess_at_a_board, conduct,
                 hand_and_brain},
                {rulings::chess_moves, rulings::castling, rulings::chess_endings, rulings::chess_at_a_board,
                 rulings::conduct}};
  book.second_course = courses::second_chess;
  return book;
}

GameBook entry(type_identity<chess::Chess960>) {
  return {chessmen,
          courses::chess960,
          {chess960, chess_pieces, chess_endings, dead_position, chess_at_a_board, conduct, hand_and_brain},
          {rulings::chess_moves, rulings::chess_endings, rulings::conduct},
          0,
          "setup"};
}

GameBook entry(type_identity<chess::DiceChess>) {
  return {chessmen, courses::dice, {dice, chess_pieces}, {rulings::chess_moves, rulings::dice}, 1};
}

GameBook entry(type_identity<chess::MultiDice>) {
  return {chessmen, courses::multidice,       {multidice, chess_pieces}, {rulings::multidice},
          0,        "chess.castling-attacked"};
}

GameBook entry(type_identity<chess::Duel>) {
  return {
      chessmen, courses::duel, {duel, chess_pieces, chess_endings}, {rulings::chess_moves, rulings::duel}};
}

GameBook entry(type_identity<chess::Tumble>) {
  return {chessmen, courses::tumble, {tumble, chess_pieces}, {rulings::tumble}, 0, "chess.promotion"};
}

GameBook entry(type_identity<chess::Star>) {
  return {chessmen,
          courses::star,
          {star, chess_pieces, chess_endings, hand_and_brain},
          {rulings::units, rulings::star},
          1};
}

GameBook entry(type_identity<chess::Wild>) {
  return {chessmen,
          courses::wild,
          {wild, star, chess_pieces, chess_endings, hand_and_brain},
          {rulings::units, rulings::wild},
          0,
          "star.same-rank star.carrier star.king-in-check star.attached-pawn"};
}

GameBook entry(type_identity<xiangqi::Xiangqi>) {
  GameBook book{
      xiangqi_pieces, courses::xiangqi, {chapters::xiangqi, xiangqi_at_a_board}, {rulings::xiangqi}, 1.6};
  book.second_course = courses::second_xiangqi;
  return book;
}

GameBook entry(type_identity<banqi::Banqi>) {
  return {banqi_pieces, courses::banqi, {chapters::banqi}, {rulings::banqi}, 1};
}

GameBook entry(type_identity<aeroplane::Aeroplane>) {
  return {planes, courses::aeroplane, {chapters::aeroplane}, {rulings::aeroplane}, 1};
}

}  // namespace

GameBook book_of(const Variant& variant) {
  std::optional<GameBook> found;
  Variants::with_family(variant, [&]<class G>() { found.emplace(entry(type_identity<G>())); });
  return *found;
}

}  // namespace chesses::book
