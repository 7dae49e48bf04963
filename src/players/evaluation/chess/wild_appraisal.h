// What Wild Mode adds to the terms of chess. Above all, a pawn that is carried promotes far sooner.
#pragma once

#include "players/evaluation/chess/appraisal.h"

namespace chesses::players::chess {

template <class Own>
struct UnitTerms {
  static constexpr Side us = Own::side;
  Own& own;
  const Control& enemy;
  const WildWeights& weights;
  const Position& p = own.p;

  void passenger(Square s, Stack unit) {
    own.worth.add(weights.passenger[advance(s, us)]);
    for (const Role partner : unit) {
      if (partner == Role::Pawn) continue;
      const Bitboard landings = attacks(partner, us, s, p.occupied()) & home_rank(~us) & ~own.ours;
      if (!landings) continue;
      const LandingTerm landing = landings & ~enemy.once ? SafeLanding : ContestedLanding;
      own.worth.add(weights.delivery[us == p.side][number(partner)][landing]);
    }
  }

  void units() {
    for (const Square s : squares(p.units & own.ours)) {
      const Stack unit = p.at(s);
      Role previous = Role::None;
      for (const Role member : unit) {
        if (previous != Role::None) own.worth.add(weights.unit[number(previous)][number(member)]);
        previous = member;
      }
      if (unit.has(Role::Pawn)) passenger(s, unit);
    }
    if (const int carried = count(p.units & own.pawns))
      own.worth.add(weights.fleet[std::min(carried, 3) - 1]);
  }

  void prospects() {
    const Bitboard approachable = ~p.units & ~enemy.by[Role::Pawn];
    Bitboard prey = p.units & own.theirs & ~bit(own.their_king);
    for (const Role role : all_roles) {
      const Bitboard reach = own.control.by[role];
      own.worth.add(weights.boarding[number(role)], (reach & own.pawns & approachable) != 0);
      own.worth.add(weights.rescue[number(role)], (reach & bit(own.king) & approachable) != 0);
      own.worth.add(weights.runway[number(role)], own.pawns && reach & home_rank(~us) & ~enemy.once);
      own.worth.add(weights.on_unit[us == p.side][0][number(role)], count(reach & prey & ~enemy.once));
      own.worth.add(weights.on_unit[us == p.side][1][number(role)], count(reach & prey & enemy.once));
      prey &= ~reach;
    }
  }

  // The enemy's king is the one that our control tells about.
  void getaway() {
    if (!(p.units & bit(own.their_king))) return;
    const Bitboard reach = attacks(p.role_at(own.their_king), ~us, own.their_king, p.occupied());
    const int ways = std::min((count(reach & ~own.theirs & ~own.control.once) + 1) / 2, 5);
    own.worth.add(weights.getaway[ways], -1);
    own.attack.add(weights.their_getaway[ways]);
  }
};

template <class Tally>
ValueOf<Tally> WildEvaluator::appraise(const Position& p, Seat seat) {
  const auto unit_terms = []<class Own>(Own& own, const Control& enemy) {
    UnitTerms<Own> terms{own, enemy, wild_weights};
    terms.units();
    terms.prospects();
    terms.getaway();
  };
  const auto for_white = with_endgame_sense(p, whites_lead<Tally>(p, wild_weights.board, unit_terms));
  return seat == Seat::First ? for_white : -for_white;
}

}  // namespace chesses::players::chess
