#include "chesses/book/pieces.h"

#include <algorithm>

#include "book/registry.h"

namespace chesses::book {
namespace {

std::vector<PieceGuide> chess_guides(const Game& game) {
  std::vector<PieceGuide> all{{'K', "king", "Steps one square any way", 0},
                              {'Q', "queen", "Slides straight or diagonally", 9},
                              {'R', "rook", "Slides along ranks and files", 5},
                              {'B', "bishop", "Slides along diagonals", 3},
                              {'N', "knight", "Leaps two one way, one the other", 3},
                              {'P', "pawn", "Steps ahead, takes diagonally", 1}};
  if (game.house().has("king", "royal"))
    all.insert(all.end() - 1, {'M', "man", "Steps as a king, but fears no check", 3});
  return all;
}

std::vector<PieceGuide> xiangqi_guides(const Game&) {
  return {{'K', "general", "Steps along a line, in its palace", 0},
          {'A', "advisor", "Steps diagonally, in its palace", 2},
          {'B', "elephant", "Goes two diagonally, up to the river", 2},
          {'N', "horse", "Goes one straight, then one diagonally", 4},
          {'R', "chariot", "Slides along ranks and files", 9},
          {'C', "cannon", "Slides, and jumps one piece to capture", 4},
          {'P', "soldier", "Steps ahead; past the river, sideways too", 1}};
}

std::vector<PieceGuide> banqi_guides(const Game& game) {
  const bool rushes = game.house().has("chariot", "rush"), diagonal = game.house().has("horse", "diagonal");
  return {
      {'K', "general", "Steps; takes all but soldiers", 6},
      {'A', "advisor", "Steps; takes all but the general", 5},
      {'B', "elephant", "Steps; takes elephants and below", 4},
      {'R', "chariot",
       rushes ? "Steps; takes chariots and below, or any from afar" : "Steps; takes chariots and below", 3},
      {'N', "horse", diagonal ? "Steps diagonally; takes any piece" : "Steps; takes horses and below", 2},
      {'C', "cannon", "Steps; jumps one piece to take any", 4},
      {'P', "soldier", "Steps; takes soldiers and the general", 1}};
}

std::vector<PieceGuide> plane_guides(const Game&) {
  return {{'P', "plane", "Flies as many steps as the die shows", 1}};
}

}  // namespace

constexpr PieceSet chessmen{chess_guides, Vocabulary::Chess},
    xiangqi_pieces{xiangqi_guides, Vocabulary::Chinese}, banqi_pieces{banqi_guides, Vocabulary::Chinese},
    planes{plane_guides, Vocabulary::Flying};

std::vector<PieceGuide> piece_guides(const Game& game) { return book_of(game.variant()).pieces.guides(game); }

std::optional<PieceGuide> piece_guide(const Game& game, char letter) {
  const std::vector<PieceGuide> all = piece_guides(game);
  const auto found = std::ranges::find(all, letter, &PieceGuide::letter);
  if (found == all.end()) return {};
  return *found;
}

std::string kinds_moved(const Game& game, Turn turn) {
  const Gesture gesture = game.gesture(turn);
  if (!gesture.answers.empty() && gesture.answers[0].piece) return {gesture.answers[0].piece};
  const Board board = game.board();
  const Piece* const piece = board.piece_at(gesture.sources.at(0));
  return piece->letter + piece->passengers;
}

}  // namespace chesses::book
