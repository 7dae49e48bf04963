#include "chesses/rules/chess/chess.h"

namespace chesses::chess {
namespace {

Piece piece_on(const Position& p, Mode mode, Square s) {
  const Stack there = p.at(s);
  return {spot(s),
          colour_of(p.owner(s)),
          letter(there.high),
          there.low == Role::None ? '\0' : letter(there.low),
          mode == Mode::Wild,
          1,
          there.low == Role::None ? "" : cat(letter(there.low))};
}

}  // namespace

Position Chess::start() {
  static const Position usual = *read_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", {});
  return usual;
}

bool Chess::dead_material(const Position& p) const {
  if (p.roles[Role::Pawn] | p.straight()) return false;
  const Bitboard knights = p.roles[Role::Knight], bishops = p.roles[Role::Bishop];
  if (!several(knights | bishops)) return !(p.units & ~p.roles[Role::King]);
  return law_.mode == Mode::Plain && !knights && (!(bishops & light_squares) || !(bishops & ~light_squares));
}

Ending Chess::ending(std::span<const Position> history) const {
  const Position& p = history.back();
  if (count_moves(p) == 0) return no_move(p);
  if (dead_material(p)) return {"dead-material"};
  if (earlier(*this, history, 4)) return {"repetition"};
  return {p.quiet >= 150 ? "move-limit" : ""};
}

Ending Chess::claim(std::span<const Position> history) const {
  if (earlier(*this, history, 2)) return {"repetition"};
  return {history.back().quiet >= 100 ? "move-limit" : ""};
}

Key Chess::key(const Position& p) const {
  // Two chains, so that the multiplications overlap.
  Key a = mix(number(p.side), p.sides[Side::White]),
      b = mix(can_take_en_passant(p, law_) ? number(p.en_passant) : 0, p.unmoved);
  for (int i = 0; i < 6; i += 2) {
    a = mix(a, p.roles[Role(i)]);
    b = mix(b, p.roles[Role(i + 1)]);
  }
  return mix(mix(a, p.units), b) + number(p.side);
}

Expected<Chess::Turn> Chess::read_turn(const Position& p, std::string_view text) const {
  const Expected<Move> move = read_move(p, law_, text);
  if (!move) return move.error();
  return Turn{*move};
}

[[gnu::flatten]] void Chess::write_turn(const Position& p, Turn turn, Notation notation,
                                        std::string& out) const {
  write_move(p, law_, turn.move, notation, out);
  if (notation == Notation::Coord) return;
  if (const Position next = play(p, turn); in_check(next)) out += count_moves(next) == 0 ? '#' : '+';
}

std::string Chess::describe(const Position& p, Turn turn) const {
  const Move m = turn.move;
  if (castles(m))
    return cat("the king on ", name(m.from), " castles to ", name(m.to), ", and the rook goes to ",
               name(first(between(m.from, m.to))));
  const Stack movers = p.at(m.from);
  const bool detaches = m.role != Role::Unit && movers.low != Role::None;
  std::string story = cat("the ", name(m.role == Role::Unit ? movers.high : m.role), " on ", name(m.from));
  if (m.role == Role::Unit)
    story = cat("the unit of ", name(movers.high), " and ", name(movers.low), " on ", name(m.from));
  if (detaches) story += cat(" leaves the ", name(movers.high == m.role ? movers.low : movers.high), " and");
  const Square taken = victim(p, law_.mode, m);
  if (taken != Square::None)
    story +=
        cat(" captures ", the_piece(p, taken), taken == m.to ? "" : " en passant, landing on " + name(m.to));
  else if (p.sides[p.side] & bit(m.to))
    story += " attaches to " + the_piece(p, m.to);
  else
    story += " moves to " + name(m.to);
  if (m.promotion != Role::None) story += cat("; the pawn promotes to a ", name(m.promotion));
  return story;
}

Board Chess::board(const Position& p) const {
  Board board{8, 8};
  for (const Square s : squares(p.occupied())) board.pieces.push_back(piece_on(p, law_.mode, s));
  for (const Side side : {~p.side, p.side})
    if (p.checkers(side)) board.check = spot(p.king(side));
  return board;
}

Gesture Chess::gesture(const Position& p, Turn turn) const {
  const Move m = turn.move;
  if (m == lost_turn) return {};
  Gesture gesture{{spot(m.from)}, spot(m.to)};
  gesture.answers.push_back({"Move which?", m.role == Role::Unit ? "Unit" : capitalised(name(m.role)),
                             m.role == Role::Unit ? '\0' : letter(m.role)});
  gesture.answers.push_back({"Promote to?", m.promotion == Role::None ? "" : capitalised(name(m.promotion)),
                             m.promotion == Role::None ? '\0' : letter(m.promotion)});
  if (const Square taken = victim(p, law_.mode, m); taken != Square::None)
    for (const Role role : {p.at(taken).high, p.at(taken).low})
      if (role != Role::None) gesture.taken.push_back({spot(taken), colour_of(~p.side), letter(role)});
  return gesture;
}

std::string Chess::attempt(const Position& p, Spot from, Spot to) {
  const bool promotes =
      p.at(square(from)) == Stack{Role::Pawn} && bit(square(to)) & home_rank(~p.side) & ~p.roles[Role::King];
  return name(square(from)) + name(square(to)) + (promotes ? "q" : "");
}

}  // namespace chesses::chess
