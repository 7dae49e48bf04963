#include "chesses/rules/chess/position.h"

namespace chesses::chess {
namespace {

void remove(Position& p, Side owner, Bitboard set) {
  for (Bitboard& role : p.roles) role &= ~set;
  p.sides[owner] &= ~set;
  p.units &= ~set;
  p.quiet = 0;
}

void shift(Position& p, Side owner, Role role, Bitboard both_squares) {
  p.roles[role] ^= both_squares;
  p.sides[owner] ^= both_squares;
}

// Carrying, detaching and attaching.
void shift_among_units(Position& p, Side us, Move m) {
  const Bitboard from = bit(m.from), to = bit(m.to);
  if (m.role == Role::Unit) {
    for (Bitboard& role : p.roles) role ^= role & from ? from | to : 0;
    p.sides[us] ^= from | to;
    p.units ^= from | to;
    return;
  }
  if (!(p.units & from))
    shift(p, us, m.role, from);
  else if (const Stack unit = p.at(m.from); unit.high != unit.low)
    p.roles[m.role] ^= from;
  p.units = (p.units & ~from) | (p.sides[us] & to);
  p.roles[m.role] |= to;
  p.sides[us] |= to;
}

void pass_the_move(Position& p) {
  p.number += p.side == Side::Black;
  p.side = ~p.side;
  p.en_passant = Square::None;
}

}  // namespace

bool takes_en_passant(const Position& p, Mode mode, Move m) {
  if (m.to != p.en_passant || !(pawn_attacks(bit(m.from), p.side) & bit(m.to))) return false;
  if (m.role != Role::Unit) return m.role == Role::Pawn;
  return mode == Mode::Wild ? p.at(m.from).has(Role::Pawn) : p.at(m.from).high == Role::Pawn;
}

Square victim(const Position& p, Mode mode, Move m) {
  if (p.sides[~p.side] & bit(m.to)) return m.to;
  return takes_en_passant(p, mode, m) ? m.to + -forward(p.side) : Square::None;
}

Position pass(const Position& p) {
  Position next = p;
  pass_the_move(next);
  return next;
}

[[gnu::noinline]] Position play_any(const Position& p, Mode mode, Move m) {
  const Side us = p.side;
  const Bitboard from = bit(m.from), to = bit(m.to);
  Position next = p;
  pass_the_move(next);
  ++next.quiet;
  if (const Square taken = victim(p, mode, m); taken != Square::None) remove(next, ~us, bit(taken));
  if (mode == Mode::Plain)
    shift(next, us, m.role, from | to);
  else
    shift_among_units(next, us, m);

  next.unmoved &= ~(from | to);
  if ((from | to) & p.roles[Role::King]) {
    if (castles(m)) shift(next, us, Role::Rook, m.to > m.from ? to << 1 | to >> 1 : to >> 2 | to << 1);
    next.unmoved &= ~home_rank(p.sides[~us] & to & p.roles[Role::King] ? ~us : us);
  }
  if (m.promotion != Role::None) {
    const Bitboard pawn = mode == Mode::Star && m.role != Role::Pawn ? from : to;
    next.roles[Role::Pawn] ^= pawn;
    next.roles[m.promotion] |= pawn;
    next.quiet = 0;
  }
  if (m.role == Role::Pawn) {
    if (mode == Mode::Plain) next.quiet = 0;
    const bool double_step = m.from + 2 * forward(us) == m.to && !(next.units & to);
    if (double_step && (west(to) | east(to)) & p.pieces(~us, Role::Pawn))
      next.en_passant = m.from + forward(us);
  }
  return next;
}

}  // namespace chesses::chess
