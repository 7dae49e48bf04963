// What the network sees of a chessboard: each piece on its square.
#pragma once

#include "chesses/rules/chess/position.h"
#include "players/evaluation/network.h"

namespace chesses::players::chess {

using namespace rules::chess;

// A player sees the board from their own side, and mirrored so that their king is on its left half.
struct ChessFeatures {
  using Position = rules::chess::Position;
  using Planes = std::array<Bitboard, 12>;  // White's and Black's of each piece
  static constexpr int squares = 64, orientations = 2;

  static Planes planes(const Position& p) {
    Planes planes;
#pragma GCC unroll 12
    for (size_t i = 0; i < planes.size(); ++i) planes[i] = p.pieces(Side(i % 2), Role(i / 2));
    return planes;
  }
  static int orientation(const Position& p, Seat viewer) { return file_of(p.king(Side(number(viewer)))) / 4; }
  static int plane_seen(Seat viewer, int plane) { return plane ^ number(viewer); }
  static int square_seen(Seat viewer, int mirrored, int square) {
    return square ^ (56 * number(viewer)) ^ (7 * mirrored);
  }
  static int twin_square(int square) { return square; }  // the view is mirrored already
  static int phase(const Position& p) { return std::min((count(p.occupied()) - 1) / 4, network_phases - 1); }
};

}  // namespace chesses::players::chess
