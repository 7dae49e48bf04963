// How the computer judges the games on the chessboard.
#pragma once

#include "chesses/rules/chess/duel.h"
#include "chesses/rules/chess/multidice.h"
#include "chesses/rules/chess/tumble.h"
#include "players/evaluation/chess/star_features.h"
#include "players/evaluation/chess/weights.h"
#include "players/evaluation/evaluation.h"

namespace chesses::players::chess {

using namespace rules::chess;

// Rough values, for ordering moves and judging exchanges.
constexpr ArrayBy<Role, int, 9> worth{{100, 325, 335, 500, 975, 2000, 300, 0, 0}};

inline int worth_on(const Position& p, Square s) {
  if (!(p.units & bit(s))) return worth[p.role_at(s)];
  int sum = 0;
  for (const Role role : p.at(s)) sum += worth[role];
  return sum;
}

// What a move captures or promotes to, with the cheaper attacker first.
inline int material_gain(const Position& p, Move m) {
  if (m.kind != Move::Normal) return 0;
  const int taken = p.sides[~p.side] & bit(m.to) ? worth_on(p, m.to) - number(m.role) : 0;
  return taken + (m.promotion == Role::Queen ? worth[Role::Queen] - worth[Role::Pawn] : 0);
}

// What alpha-beta asks of the games without chance, besides a value.
class Tactics {
 public:
  using Rules = Chess;
  explicit Tactics(const Chess& rules) : rules_(rules) {}

  static int gain(const Position& p, Move m) { return material_gain(p, m); }
  void generate_captures(const Position& p, Moves& moves) const;
  static bool loses_material(const Position& p, Move m);
  static HistoryTables::Structures structures(const Position& p) {
    const Bitboard pawns = p.roles[Role::Pawn];
    return {mix(0, pawns), mix(0, p.sides[Side::White] & ~pawns), mix(0, p.sides[Side::Black] & ~pawns)};
  }
  static bool is_simple_ending(const Position& p) { return count(p.occupied()) <= 6; }
  static bool fears_zugzwang(const Position& p) {
    const Bitboard pieces = p.sides[p.side] & ~(p.roles[Role::Pawn] | p.roles[Role::King]);
    return !several(pieces) && !(pieces & p.straight());  // one minor piece is easily tied down
  }
  static Ending no_move(const Position& p) { return without_a_move(p, Chess::in_check(p)); }
  static Ending repeated(std::span<const Position>) { return {Reason::Repetition}; }
  bool drawn(const Position& p) const { return p.quiet >= claimable_quiet || rules_.dead_material(p); }

 private:
  const Chess& rules_;
};

class StandardEvaluator : public Tactics {
 public:
  explicit StandardEvaluator(const Chess& rules);
  int evaluate(const Position& p, Seat seat);

 private:
  Network<ChessFeatures> network_;
};

class StarEvaluator : public Tactics {
 public:
  explicit StarEvaluator(const Chess& rules);
  int evaluate(const Position& p, Seat seat);

 private:
  Network<StarFeatures> network_;
};

class WildEvaluator : public Tactics {
 public:
  using Tactics::Tactics;
  static const WildWeights& weights() { return wild_weights; }
  template <class Tally>
  static ValueOf<Tally> appraise(const Position& p, Seat seat);
  static int evaluate(const Position& p, Seat seat);
};

class DiceEvaluator {
 public:
  using Rules = DiceChess;
  static constexpr Horizon horizon{.depth = 5, .filters_moves = true};
  explicit DiceEvaluator(const DiceChess& rules) : rules_(rules) {}
  static const DiceWeights& weights() { return dice_weights; }
  template <class Tally>
  ValueOf<Tally> appraise(const Position& p, Seat seat) const;
  int evaluate(const Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  const DiceChess& rules_;
};

class MultiDiceEvaluator {
 public:
  using Rules = MultiDice;
  static constexpr Horizon horizon{.depth = 5, .node_cost = 2};
  explicit MultiDiceEvaluator(const MultiDice& rules) : rules_(rules), rolls_(rules.dice()) {}
  static const MultiDiceWeights& weights() { return multidice_weights; }
  template <class Tally>
  ValueOf<Tally> appraise(const MultiDice::Position& p, Seat seat,
                          std::optional<Fraction> exact_odds = {}) const;
  int evaluate(const MultiDice::Position& p, Seat seat) const;
  int evaluate_closely(const MultiDice::Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  const MultiDice& rules_;
  Chances rolls_;
};

class DuelEvaluator {
 public:
  using Rules = Duel;
  static constexpr Horizon horizon{.node_cost = 2};
  explicit DuelEvaluator(const Duel&);
  static const DuelWeights& weights() { return duel_weights; }
  template <class Tally>
  ValueOf<Tally> appraise(const Position& p, Seat seat) const;
  int evaluate(const Position& p, Seat seat) const;
  static int gain(const Position& p, Move m);
  static Chances distinct_outcomes(const Position& p, Move m);

 private:
  mutable Network<ChessFeatures> chess_network_;  // what it keeps changes no score
};

class TumbleEvaluator {
 public:
  using Rules = Tumble;
  static constexpr Horizon horizon{.depth = 8, .node_cost = 2};
  explicit TumbleEvaluator(const Tumble& rules) : kings_are_dice_(rules.law().kings_are_dice()) {}
  static const TumbleWeights& weights() { return tumble_weights; }
  template <class Tally>
  ValueOf<Tally> appraise(const Position& p, Seat seat) const;
  int evaluate(const Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  bool kings_are_dice_;
};

StandardEvaluator own_evaluator(const Standard&);
StarEvaluator own_evaluator(const Star&);
WildEvaluator own_evaluator(const Wild&);
DiceEvaluator own_evaluator(const DiceChess&);
MultiDiceEvaluator own_evaluator(const MultiDice&);
DuelEvaluator own_evaluator(const Duel&);
TumbleEvaluator own_evaluator(const Tumble&);

static_assert(Tactical<StandardEvaluator> && Tactical<StarEvaluator> && Tactical<WildEvaluator>);
static_assert(MergesOutcomes<DuelEvaluator> && JudgesGoes<MultiDiceEvaluator>);

}  // namespace chesses::players::chess
