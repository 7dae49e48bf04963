#include "chesses/rules/banqi/banqi.h"

namespace chesses::banqi {

Bitboard Position::prey(Square s, Role role) const {
  Bitboard found = 0;
  if (role != Role::Cannon) {
    for (const Role target : all_roles) found |= can_take(role, target) ? roles[target] : 0;
    return found & beside(bit(s)) & sides[~owner(s)];
  }
  for (const Spot step : {Spot{1, 0}, Spot{-1, 0}, Spot{0, 1}, Spot{0, -1}}) {
    Spot at = spot(s);
    for (int passed = 0; passed < 2;) {
      at = {at.x + step.x, at.y + step.y};
      if (at.x < 0 || at.x > 7 || at.y < 0 || at.y > 3) break;
      if (occupied() & bit(square(at)) && ++passed == 2) found |= bit(square(at));
    }
  }
  return found & sides[~owner(s)];
}

Position Banqi::start() {
  Position p{};
  p.hidden = ~Bitboard{0};
  for (const Role role : all_roles)
    p.pool[Side::Red][role] = p.pool[Side::Black][role] = uint8_t(in_a_set(role));
  return p;
}

void Banqi::generate(const Position& p, Chance, Moves& moves) {
  if (p.wiped_out(Side::Red) || p.wiped_out(Side::Black)) return;
  for (const Role role : all_roles)
    for (const Square from : squares(p.pieces(p.side, role))) {
      for (const Square to : squares(p.prey(from, role))) moves.push({from, to, role, p.at(to)});
      for (const Square to : squares(beside(bit(from)) & ~p.occupied()))
        moves.push({from, to, role, Role::None});
    }
  for (const Square s : squares(p.hidden)) moves.push({s, s, Role::None, Role::None});
}

Chances Banqi::outcomes(const Position& p, Move m) {
  Chances all;
  if (!m.flips()) return all;
  for (const Side side : {Side::Red, Side::Black})
    for (const Role role : all_roles)
      if (p.pool[side][role]) all.push({face(side, role), p.pool[side][role]});
  return all;
}

Position Banqi::pass(const Position& p) {
  Position next = p;
  ++next.turns;
  next.quiet = 0;
  if (p.coloured) next.side = ~p.side;
  return next;
}

Position Banqi::play(const Position& p, Turn turn) {
  const Move m = turn.move;
  Position next = pass(p);
  if (m.flips()) {
    const Side side = side_shown(turn.outcome);
    const Role role = role_shown(turn.outcome);
    next.hidden ^= bit(m.to);
    next.roles[role] |= bit(m.to);
    next.sides[side] |= bit(m.to);
    --next.pool[side][role];
    if (!std::exchange(next.coloured, true)) next.side = ~side;
    return next;
  }
  if (m.taken == Role::None)
    next.quiet = p.quiet + 1;
  else
    next.roles[m.taken] ^= bit(m.to);
  next.sides[~p.side] &= ~bit(m.to);
  next.roles[m.role] ^= bit(m.from) | bit(m.to);
  next.sides[p.side] ^= bit(m.from) | bit(m.to);
  return next;
}

Ending Banqi::ending(std::span<const Position> history) const {
  const Position& p = history.back();
  if (p.wiped_out(p.side)) return {"no-pieces", rival(mover(p))};
  if (p.wiped_out(~p.side)) return {"no-pieces", mover(p)};
  if (!p.hidden && !(beside(p.sides[p.side]) & ~p.occupied()) && !has_turn(*this, p))
    return {"no-moves", rival(mover(p))};
  if (earlier(*this, history, 2)) return {"repetition"};
  return {move_limit_ > 0 && p.quiet >= move_limit_ ? "move-limit" : ""};
}

std::vector<Fraction> Banqi::odds(const Position& p) {
  std::vector<Fraction> all;
  for (const auto [shown, weight] : outcomes(p, {{}, {}, Role::None, Role::None}))
    all.push_back({cat(lower(name(colour_of(side_shown(shown)))), ' ', name(role_shown(shown))), weight,
                   count(p.hidden)});
  return all;
}

Key Banqi::key(const Position& p) {
  Key key = mix(number(p.side), uint64_t{p.hidden} << 32 | p.sides[Side::Red]);
  for (const Role role : all_roles)
    key = mix(key, uint64_t{p.roles[role]} << 32 |
                       unsigned(p.pool[Side::Red][role] << 8 | p.pool[Side::Black][role]));
  return key;
}

std::string Banqi::describe(const Position& p, Turn turn) {
  const Move m = turn.move;
  if (!m.flips())
    return cat(the_piece(p, m.from),
               m.taken == Role::None ? " moves to " + name(m.to) : " captures " + the_piece(p, m.to));
  if (turn.outcome == Chance::None) return cat("the piece on ", name(m.to), " is turned face up");
  const std::string_view shown = name(colour_of(side_shown(turn.outcome)));
  return cat("the flip shows ", the_piece(play(p, turn), m.to),
             p.coloured ? "" : cat(", so the first player is ", shown));
}

Board Banqi::board(const Position& p) {
  Board board{8, 4};
  for (const Square s : squares(p.occupied()))
    board.pieces.push_back(p.hidden & bit(s) ? Piece{spot(s)}
                                             : Piece{spot(s), colour_of(p.owner(s)), letter(p.at(s))});
  for (const Side side : {Side::Red, Side::Black})
    for (const Role role : all_roles)
      board.pool.insert(board.pool.end(), p.pool[side][role], {{}, colour_of(side), letter(role)});
  return board;
}

Gesture Banqi::gesture(const Position& p, Turn turn) {
  const Move m = turn.move;
  Gesture gesture{{spot(m.from)}, spot(m.to)};
  if (m.taken != Role::None) gesture.taken.push_back({spot(m.to), colour_of(~p.side), letter(m.taken)});
  return gesture;
}

}  // namespace chesses::banqi
