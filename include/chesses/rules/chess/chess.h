// Chess by the FIDE Laws, articles 1 to 5 and 9; and Chess* with its Wild Mode, where friends attach.
#pragma once

#include "chesses/rules/chess/position.h"
#include "chesses/rules/family.h"
#include "chesses/rules/variant.h"

namespace chesses::chess {

class Chess {
 public:
  using Position = chess::Position;
  using Move = chess::Move;
  using Moves = chess::Moves;
  using Turn = TurnOf<Move>;

  explicit Chess(Law law) : law_(law) {}

  static Position start();
  static Seat mover(const Position& p) { return Seat(number(p.side)); }
  void generate(const Position& p, Chance, Moves& moves) const { legal_moves(p, law_, {}, moves); }
  int count_moves(const Position& p) const { return chess::count_moves(p, law_.mode); }
  Position play(const Position& p, Turn turn) const { return chess::play(p, law_.mode, turn.move); }
  static Position pass(const Position& p) { return chess::pass(p); }
  static bool in_check(const Position& p) { return p.checkers(p.side) != 0; }
  Ending ending(std::span<const Position> history) const;
  Ending claim(std::span<const Position> history) const;

  Expected<Position> read_position(std::string_view text) const { return read_fen(text, law_); }
  std::string write_position(const Position& p) const { return write_fen(p, can_take_en_passant(p, law_)); }
  Expected<Turn> read_turn(const Position& p, std::string_view text) const;
  void write_turn(const Position& p, Turn turn, Notation notation, std::string& out) const;
  static int move_number(const Position& p) { return p.number; }
  std::string describe(const Position& p, Turn turn) const;

  static Colour colour(const Position&, Seat seat) { return colour_of(Side(number(seat))); }
  Board board(const Position& p) const;
  Gesture gesture(const Position& p, Turn turn) const;
  static std::string attempt(const Position& p, Spot from, Spot to);

  Key key(const Position& p) const;
  static std::array<Key, 3> aspects(const Position& p) {
    const Bitboard pawns = p.roles[Role::Pawn];
    return {mix(0, pawns), mix(0, p.sides[Side::White] & ~pawns), mix(0, p.sides[Side::Black] & ~pawns)};
  }
  static int evaluate(const Position& p, Seat seat);
  static int gain(const Position& p, Move m);
  void generate_captures(const Position& p, Moves& moves) const;
  static bool loses_material(const Position& p, Move m);
  static bool fears_zugzwang(const Position& p) {
    return !(p.sides[p.side] & ~(p.roles[Role::Pawn] | p.roles[Role::King]));
  }
  static Ending no_move(const Position& p) {
    return in_check(p) ? Ending{"checkmate", rival(mover(p))} : Ending{"stalemate"};
  }
  static Ending repeated(std::span<const Position>) { return {"repetition"}; }
  bool exhausted(const Position& p) const { return p.quiet >= 100 || dead_material(p); }

 protected:
  Law law() const { return law_; }

 private:
  bool dead_material(const Position& p) const;

  Law law_;
};

template <Mode mode>
struct InMode : Chess {
  static const Variant about;
  explicit InMode(const House&) : Chess({mode}) {}

  static Position play(const Position& p, Turn turn) { return chess::play(p, mode, turn.move); }
  static int count_two_moves(const Position& p) { return chess::count_two_moves(p, mode); }
  static bool read_at_sight(const Position& p, std::string_view text, Move& m) requires(mode == Mode::Plain) {
    return chess::read_at_sight(p, text, m);
  }
};
using Standard = InMode<Mode::Plain>;
using Star = InMode<Mode::Star>;
using Wild = InMode<Mode::Wild>;
template <>
const Variant Standard::about;
template <>
const Variant Star::about;
template <>
const Variant Wild::about;

}  // namespace chesses::chess
