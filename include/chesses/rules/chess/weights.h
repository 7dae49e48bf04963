// What each term of the evaluation is worth. The numbers were fitted by regression, on winning chances,
// to Stockfish 15's depth-4 scores of 113,000 quiet positions: from tournament games, our own, and random
// moves off both. The tempo is set lower than the fit, which credits it with tactics that search finds.
#pragma once

namespace chesses::chess {

struct Weight {
  int middle, end;  // hundredths of a pawn, in the middlegame and in the ending
};

// clang-format off
inline constexpr struct Weights {
  // By piece, from pawn to king, and by rank from its own side. It includes the piece's own worth.
  Weight rank[6][8]{
      {{80, 100}, {79, 108}, {68, 98}, {83, 98}, {100, 109}, {130, 116}, {153, 165}, {80, 100}},
      {{340, 292}, {337, 313}, {338, 325}, {344, 347}, {357, 355}, {371, 330}, {343, 323}, {251, 341}},
      {{373, 317}, {377, 326}, {372, 347}, {363, 357}, {361, 362}, {368, 359}, {317, 372}, {307, 367}},
      {{501, 553}, {484, 560}, {480, 583}, {479, 598}, {496, 608}, {521, 610}, {497, 621}, {533, 607}},
      {{1018, 1034}, {1024, 1041}, {1002, 1094}, {999, 1098}, {995, 1127}, {1001, 1130}, {994, 1107}, {1050, 1056}},
      {{3, -34}, {14, -20}, {-26, 2}, {-50, 22}, {18, 19}, {42, 34}, {-1, 37}, {-8, -14}}};
  // By piece, and by distance from the nearer edge.
  Weight file[6][4]{
      {{-12, 21}, {5, 12}, {8, 16}, {11, 8}},
      {{30, 18}, {42, 26}, {43, 30}, {51, 36}},
      {{53, 11}, {53, 26}, {47, 31}, {45, 38}},
      {{8, 86}, {16, 87}, {21, 80}, {38, 66}},
      {{47, 134}, {41, 157}, {36, 161}, {43, 153}},
      {{13, -33}, {24, -1}, {-4, 14}, {-42, 25}}};
  // From knight to queen, and from shut in to free.
  Weight mobility[4][7]{
      {{8, -47}, {19, -2}, {25, 20}, {33, 24}, {39, 38}, {41, 46}, {44, 24}},
      {{9, -21}, {26, 4}, {36, 21}, {40, 31}, {45, 34}, {43, 35}, {83, 32}},
      {{-2, 6}, {6, 35}, {11, 46}, {17, 53}, {23, 60}, {29, 68}, {31, 67}},
      {{12, -10}, {21, 76}, {27, 104}, {36, 115}, {38, 131}, {33, 141}, {65, 112}}};
  // From knight to queen: each step from the enemy king, each attack near it, and a safe check.
  Weight tropism[4]{{-6, 5}, {-7, 9}, {-6, 6}, {-6, -2}};
  Weight on_zone[4]{{3, 0}, {6, 1}, {5, -5}, {6, 2}};
  Weight safe_check[4]{{82, 0}, {6, 40}, {85, 5}, {11, 41}};
  // By the number of pieces that bear on the king.
  Weight siege[5]{{6, -23}, {-5, -12}, {-11, 8}, {-3, 55}, {34, 29}};
  Weight weak_squares[5]{{-11, 6}, {1, 3}, {9, 10}, {21, -7}, {47, -1}};
  // Own and enemy pawns before the king, by distance.
  Weight shelter[4]{{19, -3}, {16, -6}, {11, -2}, {6, -8}};
  Weight storm[4]{{-19, 36}, {62, -4}, {-18, -3}, {-8, 5}};
  // By rank.
  Weight phalanx[8]{{0, 0}, {3, 10}, {18, 9}, {20, 22}, {38, 73}, {-5, 51}, {0, -1}, {0, 0}};
  Weight passed[8]{{0, 0}, {6, 14}, {-21, 24}, {-10, 22}, {10, 32}, {30, 51}, {73, 65}, {0, 0}};
  // Each king's distance; a free step; a free path; a guarded step.
  Weight passer[5]{{2, -6}, {-3, 9}, {1, 5}, {-4, 8}, {8, 4}};
  // In the order of contest_terms().
  Weight threat[6]{{42, 25}, {29, 31}, {49, 29}, {8, 18}, {8, 51}, {12, 12}};
  // Knight and bishop; then open and half open.
  Weight outpost[2]{{28, 10}, {29, 17}};
  Weight open_file[2]{{24, 10}, {9, 25}};
  Weight bad_bishop{-4, -10};
  Weight bishop_pair{29, 76};
  Weight isolated{-12, -10};
  Weight doubled{-20, -6};
  Weight defended_pawn{13, 21};
  Weight bare_file{-5, -8};
  Weight castling{27, -12};
  Weight space{3, 0};
  Weight tempo{22, 18};
} weights;
// clang-format on

}  // namespace chesses::chess
