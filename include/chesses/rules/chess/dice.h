// Dice Chess: the dice say which kinds of piece may move, and a king left in check may be captured.
#pragma once

#include "chesses/rules/chess/chess.h"

namespace chesses::chess {

class DiceChess : Chess {
 public:
  using Chess::attempt, Chess::colour, Chess::gain, Chess::gesture, Chess::key, Chess::move_number,
      Chess::mover, Chess::pass, Chess::read_position, Chess::start;
  using Chess::Move, Chess::Moves, Chess::Position, Chess::Turn;

  static const Variant about;
  explicit DiceChess(const House& house);

  Chances dice() const;
  Chances rolls(const Position& p) const;
  bool rolls_ahead() const { return ahead_; }
  void generate(const Position& p, Chance roll, Moves& moves) const;
  Position play(const Position& p, Turn turn) const {
    return turn.move == lost_turn ? pass(p) : Chess::play(p, turn);
  }
  bool in_check(const Position& p) const { return check_ != Check::Off && Chess::in_check(p); }
  Ending ending(std::span<const Position> history) const;
  static Ending claim(std::span<const Position> history) {
    return {history.back().quiet >= 100 ? "move-limit" : ""};
  }
  std::vector<Fraction> odds(const Position& p) const;

  std::string write_position(const Position& p) const;
  Expected<Chance> read_roll(std::string_view text) const;
  static std::string write_roll(Chance roll);
  Dice show_roll(const Position& p, Chance roll) const;
  Expected<Turn> read_turn(const Position& p, std::string_view text) const;
  void write_turn(const Position& p, Turn turn, Notation notation, std::string& out) const;
  std::string describe(const Position& p, Turn turn) const;
  Board board(const Position& p) const;

  static int evaluate(const Position& p, Seat seat);

 private:
  enum class NoMove : uint8_t { Pass, Reroll, Any };
  enum class Check : uint8_t { On, Free, Optional, Off };
  // What a roll comes to, once the house rules have had their say.
  struct Terms {
    Law law;
    unsigned roles;  // a bit for each
  };

  Terms collect(const Position& p, Chance roll, Moves& moves) const;
  bool can_move(const Position& p) const;

  bool one_die_, ahead_;
  NoMove no_move_;
  Check check_;
};

}  // namespace chesses::chess
