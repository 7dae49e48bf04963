// How the computer judges the games on the chessboard.
#pragma once

#include "chesses/players/evaluation.h"
#include "chesses/rules/chess/duel.h"
#include "chesses/rules/chess/multidice.h"
#include "chesses/rules/chess/tumble.h"

namespace chesses::chess {

constexpr ArrayBy<Role, int, 9> worth{{100, 325, 335, 500, 975, 2000, 300, 0, 0}};

// Chess's own evaluation, for White. The position has one king a side.
int evaluate_for_white(const Position& p);
// What a move captures or promotes to, with the cheaper attacker first.
int material_gain(const Position& p, Move m);

class ChessEvaluator {
 public:
  using Rules = Chess;
  explicit ChessEvaluator(const Chess& rules) : rules_(rules) {}

  static int evaluate(const Position& p, Seat seat) {
    return seat == Seat::First ? evaluate_for_white(p) : -evaluate_for_white(p);
  }
  static int gain(const Position& p, Move m) { return material_gain(p, m); }
  void generate_captures(const Position& p, Moves& moves) const;
  static bool loses_material(const Position& p, Move m);
  static HistoryTables::Structures structures(const Position& p) {
    const Bitboard pawns = p.roles[Role::Pawn];
    return {mix(0, pawns), mix(0, p.sides[Side::White] & ~pawns), mix(0, p.sides[Side::Black] & ~pawns)};
  }
  static bool fears_zugzwang(const Position& p) {
    return !(p.sides[p.side] & ~(p.roles[Role::Pawn] | p.roles[Role::King]));
  }
  static Ending no_move(const Position& p) { return without_a_move(p, Chess::in_check(p)); }
  static Ending repeated(std::span<const Position>) { return {"repetition"}; }
  bool drawn(const Position& p) const { return p.quiet >= claimable_quiet || rules_.dead_material(p); }

 private:
  const Chess& rules_;
};

class DiceEvaluator {
 public:
  using Rules = DiceChess;
  static constexpr Horizon horizon{.depth = 5};
  explicit DiceEvaluator(const DiceChess& rules) : cup_(rules.cup()) {}
  int evaluate(const Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  Cup cup_;
};

class MultiDiceEvaluator {
 public:
  using Rules = MultiDice;
  static constexpr Horizon horizon{.depth = 5, .swing = 5, .node_cost = 2};
  explicit MultiDiceEvaluator(const MultiDice& rules) : rules_(rules), rolls_(rules.dice()) {}
  int evaluate(const MultiDice::Position& p, Seat seat) const;
  int evaluate_closely(const MultiDice::Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  int for_mover(const MultiDice::Position& p, std::optional<Fraction> exact_odds) const;

  const MultiDice& rules_;
  Chances rolls_;
};

struct DuelEvaluator {
  using Rules = Duel;
  static constexpr Horizon horizon{.node_cost = 2};
  explicit DuelEvaluator(const Duel&) {}
  static int evaluate(const Position& p, Seat seat);
  static int gain(const Position& p, Move m);
  static Chances distinct_outcomes(const Position& p, Move m);
};

class TumbleEvaluator {
 public:
  using Rules = Tumble;
  static constexpr Horizon horizon{.depth = 8, .node_cost = 2};
  explicit TumbleEvaluator(const Tumble& rules) : kings_are_dice_(rules.law().kings_are_dice()) {}
  int evaluate(const Position& p, Seat seat) const;
  static int gain(const Position& p, Move m) { return material_gain(p, m); }

 private:
  bool kings_are_dice_;
};

ChessEvaluator own_evaluator(const Chess&);
DiceEvaluator own_evaluator(const DiceChess&);
MultiDiceEvaluator own_evaluator(const MultiDice&);
DuelEvaluator own_evaluator(const Duel&);
TumbleEvaluator own_evaluator(const Tumble&);

static_assert(Tactical<ChessEvaluator> && MergesOutcomes<DuelEvaluator> && JudgesGoes<MultiDiceEvaluator>);

}  // namespace chesses::chess
