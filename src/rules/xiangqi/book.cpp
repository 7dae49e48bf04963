#include "chesses/rules/xiangqi/xiangqi.h"

namespace chesses::xiangqi {
namespace {

std::span<const Topic> topics() {
  static constexpr Topic all[] = {
      {"goal", "The game",
       "Red and Black take turns, Red first. Pieces stand where the lines meet, and capture by moving onto "
       "an enemy. A river divides the board, and each side has a palace of nine points. Win by leaving the "
       "other side with no legal move.",
       "C2=5 H8+7"},
      {"xiangqi.palace", "The general and the advisors",
       "The general (K) steps one point along a line. An advisor (A) steps one point diagonally. Neither may "
       "ever leave the palace.",
       "e2e3", "3k5/9/9/9/9/9/9/4K4/9/3A5 w"},
      {"xiangqi.river", "The elephant",
       "An elephant (B, or E) goes exactly two points diagonally, and stays on its own side of the river.",
       "c4e6", "3k5/9/9/9/9/2B6/9/9/9/4K4 w"},
      {"xiangqi.elephant-eye", "The elephant's eye",
       "The point that an elephant passes over is its eye. Any piece there stops it.", "c0e2",
       "3k5/9/9/9/9/9/9/9/3N5/2B1K4 w"},
      {"xiangqi.horse-leg", "The horse and its leg",
       "A horse (N, or H) goes one point along a line, then one point diagonally onward. That first point is "
       "its leg, and any piece there stops it.",
       "b0d1"},
      {"chariot", "The chariot", "A chariot (R) slides any distance along a rank or file, and cannot jump.",
       "R9+2"},
      {"xiangqi.cannon-screen", "The cannon",
       "A cannon (C) slides like a chariot when it does not capture. To capture, it must jump exactly one "
       "piece of either colour, called the screen.",
       "b2b7"},
      {"xiangqi.soldier", "The soldier",
       "A soldier (P) moves and captures one point forward. Once over the river it may also go one point "
       "sideways. It never goes back, and never promotes.",
       "e3d3"},
      {"xiangqi.facing", "Facing generals",
       "No move may leave the two generals on one file with nothing between them. Nor may a move leave your "
       "own general attacked.",
       "e2d4", "4k4/9/9/9/9/9/9/4N4/9/4K4 w"},
      {"checkmate", "Checkmate", "You win if the other general is attacked and no move can save it.", "a5d5",
       "3k5/9/9/9/R8/9/9/9/9/4K4 w"},
      {"stalemate", "Stalemate", "A player who has no legal move loses, even when not in check.", "a7a8",
       "3k5/9/R8/9/9/9/9/9/9/4K4 w"},
      {"perpetual-check", "Perpetual check",
       "When a position comes for the third time, the moves of its last two cycles are judged. If one side "
       "gave check with every move and the other did not, the side that checked loses.",
       "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9", "3k5/R8/9/9/9/9/9/9/9/5K3 w"},
      {"perpetual-chase", "Perpetual chase",
       "Failing that, a side loses if it alone chased one and the same piece with every move. A move chases "
       "when it gives one of your pieces a new threat to capture. Generals and soldiers make no threats. A "
       "soldier short of the river is never chased; nor is a piece of the attacker's kind that could capture "
       "it first; nor is a protected piece, unless it is a chariot attacked by a horse or cannon, or a "
       "chariot, horse or cannon attacked by an advisor or elephant. This simplifies the federation's rule: "
       "its special case of a chariot pinned by a horse is left out.",
       "a2b2 b7a7 b2a2 a7b7 a2b2 b7a7 b2a2 a7b7", "3k5/9/1c7/9/9/9/9/R8/9/5K3 w"},
      {"repetition", "Repetition", "Any other third occurrence of a position is a draw.",
       "a0a1 a9a8 a1a0 a8a9 a0a1 a9a8 a1a0 a8a9"},
      {"move-limit", "The move limit", "The game is drawn after 60 moves by each side with no capture.",
       "a1a2", "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 119 90"},
      {"dead-material", "Dead material",
       "The game is drawn when neither side has a piece that can cross the river.", "e0e1",
       "3k5/9/9/9/9/9/9/9/4p4/4K4 w"},
      {"notation", "Writing turns",
       "Coordinates give two points, with files a to i and ranks 0 to 9 from Red's side: h2e2. WXF gives the "
       "piece, its file counted from its owner's right, then + (forward), - (back) or = (sideways), and the "
       "distance or the new file: C2=5. Of two alike on a file, +R is the front one and -R the rear. Chinese "
       "notation and XBoard's SAN are read too. A position is FEN with ten ranks.",
       "h2e2 馬８進７ H2+3"}};
  return all;
}

}  // namespace

constexpr Variant Xiangqi::about{.name = "xiangqi",
                                 .title = "Xiangqi",
                                 .aliases = "chinese chinesechess cchess 象棋 中国象棋 中國象棋",
                                 .summary = "Chinese chess: cannons, palaces and a river",
                                 .seats = "Red Black",
                                 .picture = "xiangqi",
                                 .board = BoardKind::Xiangqi,
                                 .notations = "coord wxf chinese",
                                 .book = {topics},
                                 .uci = "xiangqi",
                                 .claims = claims,
                                 .first_turn = first_turn,
                                 .shift_ranks = shift_ranks};

}  // namespace chesses::xiangqi
