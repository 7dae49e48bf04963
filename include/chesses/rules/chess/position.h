// A position of the chess family, and the moves that lead from it.
#pragma once

#include "chesses/rules/chess/board.h"

namespace chesses::chess {

enum class Mode : uint8_t { Plain, Star, Wild };

// Which moves are legal. Dice Chess bends the last two, roll by roll.
struct Law {
  Mode mode = Mode::Plain;
  bool king_safety = true;
  bool king_capture = false;
};

struct alignas(4) Move {
  Square from, to;
  Role role;  // None for a lost turn
  Role promotion;
  bool operator==(const Move&) const = default;
};
constexpr Move lost_turn{Square::None, Square::None, Role::None, Role::None};
constexpr bool castles(Move m) { return (m.from + 2 == m.to || m.to + 2 == m.from) && m.role == Role::King; }

// At most 16 squares bear on a target, each with three movers in Chess*; promotions add under 1,000.
using Moves = List<Move, 4096>;

// The members of a unit in the order QRBNPK. A single piece has no `low`.
struct Stack {
  Role high = Role::None, low = Role::None;
  bool has(Role role) const { return high == role || low == role; }
  bool operator==(const Stack&) const = default;
};
constexpr int attaching_rank(Role role) { return std::array{1, 2, 2, 3, 4, 0}[number(role)]; }

struct Position {
  ArrayBy<Role, Bitboard, 6> roles;  // a unit is in both of its members' sets
  ArrayBy<Side, Bitboard, 2> sides;
  Bitboard units;
  Bitboard unmoved;  // rooks that may castle, and pawns that may step twice
  int quiet, number;
  Square en_passant;  // set even where king safety forbids the capture
  Side side;

  bool operator==(const Position&) const = default;
  Bitboard occupied() const { return sides[Side::White] | sides[Side::Black]; }
  Bitboard pieces(Side owner, Role role) const { return sides[owner] & roles[role]; }
  Square king(Side owner) const { return first(pieces(owner, Role::King)); }
  Side owner(Square s) const { return sides[Side::White] & bit(s) ? Side::White : Side::Black; }
  Bitboard straight() const { return roles[Role::Rook] | roles[Role::Queen]; }
  Bitboard diagonal() const { return roles[Role::Bishop] | roles[Role::Queen]; }

  Stack at(Square s) const {
    Stack found;
    for (const Role role : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn, Role::King}) {
      if (!(roles[role] & bit(s))) continue;
      if (!(units & bit(s))) return {role};
      found = {found.high == Role::None ? role : found.high, role};
    }
    return found;
  }

  Bitboard attackers(Square s, Side by, Bitboard blockers) const {
    return sides[by] &
           ((pawn_attacks(bit(s), ~by) & roles[Role::Pawn]) | (tables.from[s].knight & roles[Role::Knight]) |
            (tables.from[s].king & roles[Role::King]) | (bishop_attacks(s, blockers) & diagonal()) |
            (rook_attacks(s, blockers) & straight()));
  }

  // None for a king that has been captured.
  Bitboard checkers(Side victim) const {
    return pieces(victim, Role::King) ? attackers(king(victim), ~victim, occupied()) : 0;
  }
};

// Narrows generation to the moves from some squares to some others.
struct Filter {
  Bitboard from = everywhere, to = everywhere;
};

void legal_moves(const Position& p, Law law, Filter filter, Moves& moves);
int count_moves(const Position& p, Mode mode);
int count_two_moves(const Position& p, Mode mode);  // the pairs of a move and a reply
// Removes moves of plain chess that leave as many replies as a pass would, and says how many those were.
int drop_idle_moves(const Position& p, Moves& moves);

Position play_any(const Position& p, Mode mode, Move m);
// Nearly every move of plain chess only shifts one piece, and perhaps takes one.
inline Position play_simple(const Position& p, Move m) {
  const Side us = p.side;
  const Bitboard to = bit(m.to), both = bit(m.from) | to, pawn = -Bitboard(m.role == Role::Pawn);
  const Bitboard takers = (west(to) | east(to)) & p.pieces(~us, Role::Pawn) & pawn &
                          -Bitboard((number(m.from) ^ number(m.to)) == 16);
  Position next;
#pragma GCC unroll 6
  for (const Role role : all_roles) next.roles[role] = p.roles[role] & ~to;
  next.roles[m.role] ^= both;
  next.sides[us] = p.sides[us] ^ both;
  next.sides[~us] = p.sides[~us] & ~to;
  next.units = 0;
  next.unmoved = p.unmoved & ~both & ~(home_rank(us) & -Bitboard(m.role == Role::King));
  next.quiet = (p.quiet + 1) & -int(!((p.sides[~us] | pawn) & to));
  next.number = p.number + number(us);
  next.en_passant = takers ? m.from + forward(us) : Square::None;
  next.side = ~us;
  return next;
}
inline Position play(const Position& p, Mode mode, Move m) {
  const bool simple = mode == Mode::Plain && !castles(m) && m.promotion == Role::None &&
                      m.to != p.en_passant && !(p.roles[Role::King] & bit(m.to));
  return simple ? play_simple(p, m) : play_any(p, mode, m);
}
Position pass(const Position& p);
bool takes_en_passant(const Position& p, Mode mode, Move m);
bool can_take_en_passant(const Position& p, Law law);
// The square whose occupant a move captures, or None.
Square victim(const Position& p, Mode mode, Move m);

// "the knight on g1", "the rook and pawn on a2"
std::string the_piece(const Position& p, Square s);
// The first rule that a move breaks. It never asks the generator, so tests can hold the two together.
MaybeRefusal why_not(const Position& p, Law law, Move m);

Expected<Position> read_fen(std::string_view text, Law law);
std::string write_fen(const Position& p, bool with_en_passant);

Expected<Move> read_move(const Position& p, Law law, std::string_view text);
// Everyday SAN in plain chess, such as "e4" or "Nbxd7+". Anything else, legal or not, is left to read_move().
bool read_at_sight(const Position& p, std::string_view text, Move& m);
// Without the mark for check or mate.
void write_move(const Position& p, Law law, Move m, Notation notation, std::string& out);

}  // namespace chesses::chess
