// A network's labels level off once a game is won, so that it hardly tells a spare queen from a spare rook.
// Material tells them apart.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "chesses/rules/bits.h"

namespace chesses::players {

// The estimate is for the mover.
template <class Position, class Roles, class Prices>
int with_surplus(int estimate, const Position& p, const Roles& roles, const Prices& worth) {
  constexpr int clear_lead = 200, one_piece = 300;
  if (std::abs(estimate) <= clear_lead) return estimate;
  const auto leader = estimate > 0 ? p.side : ~p.side;
  int surplus = -one_piece;
  for (const auto role : roles)
    surplus += worth[role] * (count(p.pieces(leader, role)) - count(p.pieces(~leader, role)));
  const int sureness = std::min(std::abs(estimate) - clear_lead, clear_lead);
  const int extra = std::max(surplus, 0) * sureness / (2 * clear_lead);
  return estimate > 0 ? estimate + extra : estimate - extra;
}

}  // namespace chesses::players
