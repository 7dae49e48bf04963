// What each term of the evaluation is worth, in the middlegame and in the ending. tests/bench/fit writes the
// numbers. The terms overlap, so one alone says little.
#pragma once

#include <cstdint>

namespace chesses::chess {

// Both values in one word, so that one addition sums both.
struct Weight {
  int64_t both = 0;
  constexpr Weight() = default;
  constexpr Weight(int middle, int end) : both(end * (int64_t{1} << 32) + middle) {}
  constexpr int middle() const { return int32_t(both); }
  constexpr int end() const { return int((both - middle()) >> 32); }
  constexpr void add(Weight other, int times = 1) { both += other.both * times; }
};

// The places in the arrays below that list unlike things.
enum BadBishopTerm { PawnOnItsColour, BlockedOnItsColour };
enum NearTheirKingTerm { OurPawns, TheirPawns };
enum RoadTerm { StopIsEmpty, StopIsSafe, RoadIsClear, StopIsGuarded };
enum RookBehindTerm { OurRook, TheirRook };
enum ThreatTerm {
  PawnOnOfficer,
  MinorOnMinor,
  MinorOnRook,
  LesserOnQueen,
  HangingOfficer,
  HangingPawn,
  PawnPushOnOfficer,
  OnLoosePawn,
  RookOnLooseOfficer,
  KingOnLoosePiece
};
enum SpaceTerm { Dominated, Contested };
enum WingTerm { Attacked, DefendedTwice };
enum OutpostTerm { OnIt, AMoveAway };

// clang-format off
inline constexpr struct Weights {
  // Worth, in hundredths of a pawn. Arrays of four run from knight to queen.
  Weight pawn{-167, 126};
  Weight piece[4]{{251, 348}, {274, 396}, {271, 670}, {833, 1047}};
  Weight with_pawns[4]{{36, 20}, {38, 14}, {49, 25}, {70, 53}};
  Weight pair[4]{{19, -28}, {52, 8}, {33, -71}, {-26, -13}};
  Weight from_home[4]{{-4, -4}, {-1, -2}, {1, 1}, {1, 5}};
  // By piece from pawn to king, by rank from its own side, and by distance from the nearer edge.
  Weight place[6][8][4]{
      {{{0, 0}, {0, 0}, {0, 0}, {0, 0}}, {{-27, -8}, {-6, -8}, {-16, 4}, {-12, 3}},
       {{-25, -17}, {-19, -16}, {-20, -7}, {-20, -5}}, {{-22, -7}, {-23, 0}, {-5, -10}, {3, -11}},
       {{-8, 8}, {-2, 5}, {-3, 5}, {23, -8}}, {{3, 10}, {13, 14}, {9, 18}, {34, 15}},
       {{-4, -16}, {4, 4}, {-7, 9}, {30, 18}}, {{0, 0}, {0, 0}, {0, 0}, {0, 0}}},
      {{{-37, -9}, {-22, -17}, {-12, -5}, {-6, 1}}, {{-18, -4}, {-3, -8}, {-8, -12}, {-2, -4}},
       {{-5, -3}, {9, -6}, {12, -13}, {9, 3}}, {{-2, 6}, {16, 0}, {17, 11}, {8, 18}},
       {{17, 4}, {23, 5}, {21, 17}, {31, 19}}, {{-3, -2}, {10, -5}, {-2, 15}, {16, 9}},
       {{-20, 1}, {-18, 10}, {23, -11}, {6, 17}}, {{-87, -24}, {-17, 7}, {-32, -4}, {-2, -10}}},
      {{{15, -17}, {12, -13}, {-6, -5}, {6, -6}}, {{18, -14}, {24, -24}, {19, -14}, {1, 1}},
       {{12, -3}, {36, -2}, {19, 0}, {11, 4}}, {{9, -14}, {-16, 4}, {10, -1}, {12, 6}},
       {{-13, 6}, {8, -2}, {14, 4}, {7, 9}}, {{-9, 6}, {3, 3}, {-13, 3}, {-6, 6}},
       {{-40, 3}, {-14, 6}, {-27, 13}, {-40, 21}}, {{-17, -8}, {-38, 12}, {-31, 4}, {-49, 13}}},
      {{{3, -20}, {17, -22}, {29, -26}, {36, -31}}, {{-15, -18}, {-5, -16}, {16, -20}, {12, -16}},
       {{-10, -12}, {4, -12}, {3, -2}, {-1, -7}}, {{-13, 0}, {-1, 1}, {-11, 6}, {-9, 2}},
       {{-22, 17}, {2, 10}, {-3, 16}, {-19, 19}}, {{-14, 11}, {15, 6}, {-12, 11}, {-1, 5}},
       {{1, 6}, {-25, 20}, {-3, 12}, {-11, 12}}, {{-2, 11}, {-14, 14}, {-1, 8}, {-11, 4}}},
      {{{-2, -7}, {-3, -7}, {0, -8}, {10, -4}}, {{-5, -15}, {4, -22}, {22, -40}, {22, -17}},
       {{-3, 3}, {23, -21}, {10, -4}, {9, -2}}, {{-3, 9}, {-4, 8}, {4, 9}, {-15, 12}},
       {{-18, 12}, {-9, 12}, {-3, 8}, {-5, 14}}, {{-4, -17}, {6, -5}, {-10, 9}, {2, 28}},
       {{-10, 14}, {-13, -3}, {-8, -1}, {-24, -1}}, {{-10, 19}, {-11, 2}, {16, -18}, {-6, -2}}},
      {{{-17, -32}, {-1, -14}, {-32, -9}, {-58, -10}}, {{-5, -9}, {4, 4}, {-11, -4}, {-20, -5}},
       {{-10, -5}, {16, 12}, {23, 2}, {18, -2}}, {{-12, -10}, {7, 16}, {21, 3}, {15, 6}},
       {{-15, 3}, {10, 20}, {15, 19}, {7, 13}}, {{12, 14}, {5, 29}, {10, 26}, {6, 12}},
       {{11, -10}, {2, 18}, {5, 11}, {5, 4}}, {{-10, -49}, {-1, -29}, {1, -7}, {-1, -15}}}};
  // By the squares that a piece can use; for a queen, by half of them.
  Weight mobility[4][15]{
      {{-68, -44}, {-29, -39}, {-17, -5}, {-9, 7}, {2, 11}, {10, 18}, {13, 22}, {15, 21},
       {19, 18}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
      {{-57, -52}, {-45, -31}, {-25, -19}, {-16, -6}, {-7, 0}, {0, 9}, {4, 11}, {11, 11},
       {11, 14}, {10, 14}, {10, 15}, {10, 15}, {15, 0}, {11, 24}, {0, 0}},
      {{-103, -50}, {-24, -51}, {-13, -29}, {-11, -9}, {-4, -7}, {-2, 0}, {6, 2}, {7, 7},
       {8, 10}, {10, 16}, {10, 19}, {11, 25}, {20, 20}, {15, 23}, {17, 24}},
      {{-45, -5}, {-37, -30}, {-28, -41}, {-15, -18}, {-4, -13}, {4, -1}, {8, 7}, {7, 18},
       {15, 14}, {15, 19}, {20, 11}, {22, 3}, {5, 1}, {2, 2}, {0, 0}}};
  // Bishop, rook and queen, through one piece: at the queen, and at the king.
  Weight x_ray[3][2]{{{45, 30}, {49, 102}}, {{56, -2}, {87, 38}}, {{0, 0}, {40, 45}}};
  // Knight and bishop.
  Weight outpost[2][2]{{{32, 10}, {13, 6}}, {{36, 16}, {12, 1}}};
  Weight behind_pawn[2]{{2, 8}, {1, 11}};
  Weight bad_bishop[2]{{-3, -2}, {-9, -5}};
  // Open, and half open.
  Weight open_file[2]{{41, 1}, {22, -3}};
  Weight isolated{-4, -7};
  Weight doubled{-11, -19};
  Weight backward{2, -5};
  Weight exposed{-18, -2};
  Weight blocked{-5, -5};
  // Beside a pawn or defended by one; opposed or not; by rank.
  Weight linked[2][2][8]{
      {{{0, 0}, {5, -2}, {11, 4}, {16, 4}, {18, 13}, {1, -3}, {0, 0}, {0, 0}},
       {{0, 0}, {1, -4}, {4, 4}, {13, 11}, {42, 18}, {22, 48}, {3, 6}, {0, 0}}},
      {{{0, 0}, {0, 0}, {17, 9}, {12, 5}, {30, -4}, {42, 13}, {0, 0}, {0, 0}},
       {{0, 0}, {0, 0}, {16, 6}, {20, 12}, {40, 24}, {49, 45}, {40, 67}, {0, 0}}}};
  // Passed pawns: by rank, and by the distance of each king.
  Weight passed[8]{{0, 0}, {-7, 27}, {-7, 29}, {-24, 5}, {-18, -3}, {-17, -4}, {24, 17}, {0, 0}};
  Weight escort[6]{{-8, 33}, {-29, 38}, {19, 16}, {20, 2}, {10, -2}, {8, -3}};
  Weight pursuit[6]{{-3, 4}, {3, -1}, {13, -2}, {2, 16}, {4, 27}, {5, 32}};
  Weight road[4]{{3, 12}, {6, 4}, {-17, 31}, {8, 7}};
  Weight rook_behind[2]{{9, 5}, {13, -34}};
  Weight passer_from_edge{-3, -5};
  Weight unstoppable{-4, 101};
  // By the gap from the enemy king, 5 for no pawn: its own pawns by file, and ours free or blocked.
  Weight shield[4][6]{
      {{30, 10}, {-16, 26}, {-10, 9}, {-22, -4}, {-4, 18}, {25, -14}},
      {{13, 2}, {-29, 23}, {-21, 5}, {-13, -8}, {2, 1}, {21, -18}},
      {{-2, 2}, {-22, 16}, {11, -7}, {-6, -5}, {-8, 14}, {26, -16}},
      {{23, -11}, {5, -5}, {8, -14}, {-11, -7}, {-18, 21}, {18, -19}}};
  Weight storm[2][6]{
      {{0, 1}, {-8, 4}, {12, 3}, {3, -4}, {-9, 0}, {-2, 0}},
      {{0, 0}, {-7, -6}, {3, 17}, {-10, 4}, {-7, 5}, {24, -23}}};
  Weight near_their_king[2]{{10, -8}, {-7, -6}};
  // Waiting, then to move.
  Weight threat[2][10]{
      {{89, 16}, {47, 25}, {59, 15}, {77, -32}, {30, 8}, {23, 31}, {15, 6}, {0, 21}, {4, 26}, {-15, 24}},
      {{102, 29}, {24, 25}, {83, 43}, {58, 25}, {39, 22}, {33, 25}, {35, 15}, {9, 5}, {66, 12}, {76, 14}}};
  Weight harrying{18, -4};
  Weight space[2]{{1, -2}, {5, 1}};
  Weight castling{29, -12};
  Weight tempo{23, 15};

  // The attack on the enemy king.
  Weight present[4]{{12, -20}, {9, -51}, {21, -67}, {93, 23}};
  Weight from_prey[4]{{-9, -5}, {-8, 1}, {-9, 3}, {-11, -8}};
  Weight besieger[4]{{9, 6}, {5, -5}, {15, -17}, {2, -3}};
  Weight on_ring[4]{{4, -10}, {6, 4}, {-3, 10}, {-2, 4}};
  Weight safe_check[4]{{68, 4}, {25, 16}, {39, 18}, {31, 3}};
  Weight any_check[4]{{12, -1}, {14, 12}, {20, -5}, {8, 14}};
  // Beside the king's file and on it, by the gap to its pawn.
  Weight breach[2][6]{
      {{62, 57}, {101, 44}, {102, 52}, {117, 53}, {117, 44}, {104, 62}},
      {{0, 0}, {50, 24}, {49, 39}, {78, 31}, {81, 26}, {64, 43}}};
  Weight wing[2]{{5, -4}, {-2, -2}};
  Weight weak_squares{10, -6};
  Weight flights{-2, 1};
  Weight guards{-4, -1};

  // Winning chances, in 128ths above the usual.
  Weight pawns_left[9]{{88, -91}, {-67, 11}, {8, -5}, {-2, 0}, {-6, 1}, {-9, 1}, {-15, 1}, {-18, 3}, {-23, 18}};
  // With at most one pawn or more; from a minor piece behind to a rook ahead.
  Weight edge[2][4]{{{0, 2}, {-2, -32}, {22, -26}, {3, -22}}, {{-2, 35}, {-16, 23}, {-1, -1}, {-41, -41}}};
  // With other pieces, and alone.
  Weight opposite_bishops[2]{{1, -6}, {-7, -68}};
  Weight both_wings{3, 9};
  Weight rammed{-1, -3};
  Weight passer{-4, -6};
  Weight only_pawns{0, 52};
  Weight only_rooks{-1, -2};
} weights;
// clang-format on

}  // namespace chesses::chess
