// What each term of the evaluation is worth. The numbers were fitted by regression, on winning chances, to
// Stockfish 15's static scores of 110,000 quiet positions: from tournament games, our own, and random moves
// off both. They overlap, so one alone says little.
#pragma once

namespace chesses::chess {

struct Weight {
  int middle, end;  // hundredths of a pawn, in the middlegame and in the ending
};

// clang-format off
inline constexpr struct Weights {
  // By piece, from pawn to king, and by rank from its own side. It includes the piece's own worth.
  Weight rank[6][8]{
      {{80, 100}, {46, 103}, {36, 94}, {49, 96}, {65, 104}, {97, 113}, {137, 173}, {80, 100}},
      {{310, 277}, {309, 293}, {306, 307}, {314, 323}, {324, 326}, {338, 311}, {300, 314}, {215, 328}},
      {{337, 307}, {341, 310}, {339, 328}, {335, 337}, {324, 349}, {330, 345}, {287, 355}, {268, 353}},
      {{479, 526}, {462, 534}, {456, 556}, {458, 570}, {467, 579}, {487, 577}, {471, 586}, {475, 586}},
      {{989, 1004}, {996, 994}, {979, 1030}, {978, 1031}, {977, 1050}, {986, 1049}, {972, 1032}, {1009, 1002}},
      {{0, -34}, {8, -8}, {-13, 6}, {-32, 21}, {-19, 26}, {27, 32}, {28, 19}, {5, -18}}};
  // By piece, and by distance from the nearer edge.
  Weight file[6][4]{
      {{-73, 9}, {-60, 5}, {-62, 10}, {-58, 2}},
      {{-12, -13}, {-1, -7}, {0, 1}, {7, 6}},
      {{6, -17}, {9, -1}, {2, 4}, {0, 14}},
      {{-13, 38}, {-4, 39}, {1, 31}, {16, 22}},
      {{10, 31}, {7, 47}, {4, 49}, {10, 42}},
      {{27, -46}, {24, 1}, {-4, 16}, {-43, 28}}};
  // From knight to queen, and from shut in to free.
  Weight mobility[4][7]{
      {{-20, -61}, {-9, -24}, {-4, -1}, {3, 1}, {9, 12}, {11, 18}, {15, 11}},
      {{-17, -35}, {-2, -7}, {7, 6}, {11, 13}, {16, 15}, {17, 12}, {49, 6}},
      {{-15, -31}, {-6, 6}, {-2, 14}, {3, 23}, {9, 29}, {14, 37}, {14, 38}},
      {{-10, -66}, {-2, 5}, {4, 23}, {11, 34}, {13, 50}, {9, 59}, {31, 50}}};
  // From knight to queen: each step from the enemy king, each attack near it, each own pawn, a safe check.
  Weight tropism[4]{{-6, 3}, {-5, 8}, {-9, 6}, {-4, -13}};
  Weight on_zone[4]{{1, 0}, {5, 2}, {2, -1}, {3, 1}};
  Weight with_pawns[4]{{16, 22}, {15, 15}, {15, 23}, {35, 56}};
  Weight safe_check[4]{{69, 4}, {6, 33}, {72, 0}, {10, 28}};
  // By the number of pieces that bear on the king.
  Weight siege[5]{{-27, -34}, {-12, -11}, {8, 42}, {69, 70}, {97, 23}};
  Weight weak_squares[5]{{-4, 5}, {2, 3}, {3, 4}, {17, -32}, {32, -39}};
  Weight pressure[5]{{-14, 7}, {-1, 3}, {4, 6}, {6, 6}, {19, -1}};
  Weight cover[5]{{9, 6}, {3, 0}, {-8, -15}, {-29, -8}, {-28, 34}};
  Weight defenders[5]{{1, -2}, {-4, -5}, {-5, -6}, {-4, -8}, {-13, -34}};
  Weight flights[5]{{-5, 7}, {-3, 3}, {1, -8}, {-2, -9}, {-4, -12}};
  // Own and enemy pawns before the king, by distance.
  Weight shelter[4]{{24, -3}, {26, -7}, {17, 2}, {9, -12}};
  Weight storm[4]{{-15, 26}, {79, -13}, {-12, -4}, {-9, 6}};
  // By rank.
  Weight phalanx[8]{{0, 0}, {1, 6}, {11, 4}, {18, 9}, {39, 53}, {11, 6}, {-1, -2}, {0, 0}};
  Weight passed[8]{{0, 0}, {-5, 22}, {-21, 23}, {-26, 33}, {-10, 45}, {16, 70}, {57, 73}, {0, 0}};
  // In the order of passed_pawns().
  Weight passer[8]{{1, -6}, {0, 8}, {1, 5}, {-4, 5}, {6, 3}, {1, -3}, {14, 12}, {1, 2}};
  // By their number.
  Weight pawn_count[9]{{45, -23}, {85, 43}, {97, -11}, {54, -16}, {20, -16}, {3, -13}, {-17, 5}, {-43, 33}, {-60, 36}};
  // Through one piece, at the queen and at the king.
  Weight x_ray[2]{{13, 44}, {18, 62}};
  // Waiting, then to move; in the order of contest_terms().
  Weight threat[2][6]{
      {{49, 46}, {22, 30}, {59, 20}, {10, 9}, {8, 26}, {13, 8}},
      {{81, 48}, {22, 25}, {82, 82}, {16, 74}, {22, 32}, {19, 4}}};
  // Knight and bishop; then open and half open.
  Weight outpost[2]{{25, 8}, {32, 8}};
  Weight open_file[2]{{24, 8}, {10, 20}};
  Weight behind_pawn{6, 19};
  Weight backward{-2, -4};
  Weight exposed_pawn{-19, -5};
  Weight bad_bishop{-4, -7};
  Weight bishop_pair{25, 70};
  Weight isolated{-3, -7};
  Weight doubled{-26, -10};
  Weight defended_pawn{11, 16};
  Weight bare_file{0, -10};
  Weight castling{28, -18};
  Weight space{3, -1};
  Weight tempo{30, 15};
} weights;
// clang-format on

}  // namespace chesses::chess
