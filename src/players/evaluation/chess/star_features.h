// What the network sees of Chess*: all that it sees of chess, which pieces are in units, and where a carried
// pawn could be set down to promote.
#pragma once

#include "players/evaluation/chess/features.h"

namespace chesses::players::chess {

// The planes of chess come first, so that training can start from its network.
struct StarFeatures : ChessFeatures {
  static constexpr size_t in_units = 12, safe_landings = 24, contested_landings = 26;
  using Planes = std::array<Bitboard, 28>;  // White's and Black's of each kind

  static Planes planes(const Position& p) {
    const ChessFeatures::Planes pieces = ChessFeatures::planes(p);
    Planes planes{};
#pragma GCC unroll 12
    for (size_t i = 0; i < pieces.size(); ++i) {
      planes[i] = pieces[i];
      planes[in_units + i] = pieces[i] & p.units;
    }
    for (const Side side : {Side::White, Side::Black})
      for (const Square landing : rules::chess::squares(landings(p, side))) {
        const bool is_contested = p.attackers(landing, ~side, p.occupied()) != 0;
        planes[(is_contested ? contested_landings : safe_landings) + number(side)] |= bit(landing);
      }
    return planes;
  }

  static int phase(const Position& p) {
    return std::min((count(p.occupied()) + count(p.units) - 1) / 4, network_phases - 1);
  }

 private:
  static Bitboard landings(const Position& p, Side side) {
    Bitboard reach = 0;
    for (const Square s : rules::chess::squares(p.units & p.pieces(side, Role::Pawn)))
      reach |= attacks(p.role_at(s), side, s, p.occupied());
    return reach & home_rank(~side) & ~p.sides[side];
  }
};

}  // namespace chesses::players::chess
