// What the network sees of Xiangqi's board: each piece on its point.
#pragma once

#include "chesses/rules/xiangqi/xiangqi.h"
#include "players/evaluation/network.h"

namespace chesses::players::xiangqi {

using namespace rules::xiangqi;

// A player sees the board from their own side.
struct XiangqiFeatures {
  using Position = rules::xiangqi::Position;
  using Planes = std::array<Bitboard, 14>;  // Red's and Black's of each piece
  static constexpr int squares = 90, orientations = 1;

  static Planes planes(const Position& p) {
    Planes planes;
#pragma GCC unroll 14
    for (size_t i = 0; i < planes.size(); ++i) planes[i] = p.pieces(Side(i % 2), Role(i / 2));
    return planes;
  }
  static int orientation(const Position&, Seat) { return 0; }
  static int plane_seen(Seat viewer, int plane) { return plane ^ number(viewer); }
  static int square_seen(Seat viewer, int, int square) {
    return number(point(file_of(Point(square)), own_rank(Point(square), Side(number(viewer)))));
  }
  static int twin_square(int square) { return square + 8 - 2 * file_of(Point(square)); }
  static int phase(const Position& p) {
    const int minors = count(p.roles[Role::Horse] | p.roles[Role::Cannon]);
    return std::min(count(p.roles[Role::Chariot]) + minors / 2, network_phases - 1);
  }
};

}  // namespace chesses::players::xiangqi
