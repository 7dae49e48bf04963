// How the computer judges Xiangqi.
#pragma once

#include "chesses/rules/xiangqi/xiangqi.h"
#include "players/evaluation/evaluation.h"
#include "players/evaluation/xiangqi/features.h"

namespace chesses::players::xiangqi {

using namespace rules::xiangqi;

class XiangqiEvaluator {
 public:
  using Rules = Xiangqi;
  explicit XiangqiEvaluator(const Xiangqi&);

  int evaluate(const Position& p, Seat seat);
  static int gain(const Position& p, Move m);
  static void generate_captures(const Position& p, Moves& moves) {
    Xiangqi::generate_onto(p, p.sides[~p.side], moves);
  }
  static bool loses_material(const Position& p, Move m);
  static HistoryTables::Structures structures(const Position& p) {
    const auto key_of = [](Bitboard set) { return mix(uint64_t(set), uint64_t(set >> 64)); };
    const Bitboard soldiers = p.roles[Role::Soldier];
    return {key_of(soldiers), key_of(p.sides[Side::Red] & ~soldiers),
            key_of(p.sides[Side::Black] & ~soldiers)};
  }
  static bool is_simple_ending(const Position&) { return false; }
  static bool fears_zugzwang(const Position& p) {
    return !(p.sides[p.side] & p.raiders() & ~p.roles[Role::Soldier]);
  }
  static Ending no_move(const Position& p) { return Xiangqi::no_move(p); }
  static Ending repeated(std::span<const Position> cycle) { return Xiangqi::repeated(cycle); }
  static bool drawn(const Position& p) { return p.quiet >= Xiangqi::move_limit || Xiangqi::dead_material(p); }

 private:
  Network<XiangqiFeatures> network_;
};

XiangqiEvaluator own_evaluator(const Xiangqi&);
static_assert(Tactical<XiangqiEvaluator>);

}  // namespace chesses::players::xiangqi
