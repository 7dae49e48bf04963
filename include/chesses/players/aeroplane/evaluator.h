// How the computer judges Aeroplane Chess.
#pragma once

#include "chesses/players/aeroplane/weights.h"
#include "chesses/players/evaluation.h"
#include "chesses/rules/aeroplane/aeroplane.h"

namespace chesses::aeroplane {

struct AeroplaneEvaluator {
  using Rules = Aeroplane;
  static constexpr Horizon horizon{.depth = 5, .swing = 2, .filters_moves = true, .selfish_rivals = true};
  explicit AeroplaneEvaluator(const Aeroplane&) {}

  static const Weights& weights() { return aeroplane_weights; }
  template <class Tally>
  static ValueOf<Tally> appraise(const Position& p, Seat seat);
  static int evaluate(const Position& p, Seat seat);
  static int gain(const Position&, Move) { return 0; }
};

AeroplaneEvaluator own_evaluator(const Aeroplane&);

}  // namespace chesses::aeroplane
