// Positions and turns as text, and why a turn is refused.
#include <algorithm>
#include <cstdlib>

#include "chesses/rules/banqi/banqi.h"
#include "chesses/rules/common.h"

namespace chesses::banqi {
namespace {

using xiangqi::role_of, xiangqi::side_of;
constexpr Grid grid{8, 4, 1};

std::string kind(Side side, Role role) { return cat(lower(name(colour_of(side))), ' ', name(role)); }

std::optional<Square> take_square(std::string_view& text) {
  if (text.size() < 2 || !among(lower(text[0]), "abcdefgh") || !among(text[1], "1234")) return {};
  const Square s = square({lower(text[0]) - 'a', '4' - text[1]});
  text.remove_prefix(2);
  return s;
}

MaybeRefusal place(Position& p, Square s, std::string_view& text) {
  if (lower(text[0]) == 'x') {
    p.hidden |= bit(s);
  } else if (const Role role = role_of(text[0]); role != Role::None) {
    p.roles[role] |= bit(s);
    p.sides[side_of(text[0])] |= bit(s);
  } else {
    return wrong_position(cat(quote(text.substr(0, 1)), " on ", name(s), " is not a piece"));
  }
  text.remove_prefix(1);
  return {};
}

MaybeRefusal read_pool(Position& p, std::string_view pool) {
  if (std::ssize(pool) != count(p.hidden))
    return wrong_position(cat("the pool has ", counted(std::ssize(pool), "piece"), " for ",
                              counted(count(p.hidden), "face-down square")));
  for (const char c : pool) {
    if (role_of(c) == Role::None) return wrong_position(cat(quote({&c, 1}), " in the pool is not a piece"));
    ++p.pool[side_of(c)][role_of(c)];
  }
  for (const Side side : {Side::Red, Side::Black})
    for (const Role role : all_roles)
      if (p.pool[side][role] + count(p.pieces(side, role)) > in_a_set(role))
        return wrong_position(cat("a set has only ", counted(in_a_set(role), kind(side, role))));
  return {};
}

MaybeRefusal flip_fault(const Position& p, Square s, Chance shown) {
  if (!(p.hidden & bit(s)))
    return Refusal{"banqi.not-hidden",
                   cat("nothing can be flipped on ", name(s), ": ",
                       p.occupied() & bit(s) ? the_piece(p, s) + " is face up" : "it is empty")};
  if (shown == Chance::None || p.pool[side_shown(shown)][role_shown(shown)]) return {};
  return Refusal{"banqi.pool", cat("the flip on ", name(s), " cannot show a ",
                                   kind(side_shown(shown), role_shown(shown)), ": none is still face down")};
}

}  // namespace

std::string the_piece(const Position& p, Square s) {
  return cat("the ", p.hidden & bit(s) ? "face-down piece" : kind(p.owner(s), p.at(s)), " on ", name(s));
}

MaybeRefusal why_not(const Position& p, Square from, Square to) {
  if (!(p.occupied() & bit(from))) return no_piece(name(from));
  const std::string piece = the_piece(p, from);
  if (p.hidden & bit(from)) return Refusal{"banqi.face-down", piece + " cannot move: it can only be flipped"};
  if (p.owner(from) != p.side) return not_yours(piece, colour_of(~p.side), colour_of(p.side));
  const auto no = [&](std::string_view rule, std::string_view cause) {
    return cannot_reach(rule, piece, name(to), cause);
  };
  const Role role = p.at(from), target = p.at(to);
  const bool step = beside(bit(from)) & bit(to),
             in_line = (file_of(from) == file_of(to)) != (rank_of(from) == rank_of(to));
  const bool fires = role == Role::Cannon && in_line && p.occupied() & bit(to);
  if (!step && !fires)
    return no("game.shape",
              role == Role::Cannon
                  ? "a cannon steps one square along a rank or file, and goes further only to capture"
                  : "a piece steps one square along a rank or file");
  if (fires) {
    const Bitboard span = bit(std::max(from, to)) - 2 * bit(std::min(from, to));
    const int screens =
        count(span & p.occupied() & (rank_of(from) == rank_of(to) ? span : 0x01010101U << file_of(from)));
    if (screens != 1 && !(step && !(p.sides[~p.side] & bit(to))))
      return no("banqi.cannon-screen", cannon_needs_a_screen(screens));
  }
  if (p.hidden & bit(to))
    return no("banqi.face-down", cat(the_piece(p, to), " cannot be captured until it is flipped"));
  if (p.sides[p.side] & bit(to)) return no("game.own-piece", cat(the_piece(p, to), " is on the same side"));
  if (fires || target == Role::None || can_take(role, target)) return {};
  if (role == Role::General)
    return no("banqi.general-soldier",
              cat("a general may never capture a soldier, such as ", the_piece(p, to)));
  return no("banqi.rank", cat(the_piece(p, to), " outranks it"));
}

Expected<Position> Banqi::read_position(std::string_view text) {
  const auto fields = split(text);
  Position p{};
  if (MaybeRefusal wrong =
          read_ranks(fields.empty() ? "" : fields[0], grid,
                     [&](Spot at, std::string_view& rest) { return place(p, square(at), rest); }))
    return *wrong;
  if (fields.size() < 3 || fields.size() > 5)
    return wrong_position("the board must be followed by the colour to move, the pool and two counts");
  if (fields[1] != "r" && fields[1] != "b" && fields[1] != "-")
    return wrong_position(cat("the colour to move, ", quote(fields[1]), ", is not r, b or -"));
  p.coloured = fields[1] != "-";
  p.side = fields[1] == "b" ? Side::Black : Side::Red;
  for (const MaybeRefusal& wrong : {read_pool(p, fields[2] == "-" ? "" : fields[2]),
                                    read_counter(fields, 3, "the count of quiet turns", p.quiet),
                                    read_counter(fields, 4, "the count of turns", p.turns)})
    if (wrong) return *wrong;
  if (!p.coloured && p.occupied() != p.hidden)
    return wrong_position("a piece is face up, so the colour to move must be r or b");
  if (!p.occupied()) return wrong_position("the board is empty");
  return p;
}

std::string Banqi::write_position(const Position& p) {
  std::string pool;
  for (const Side side : {Side::Red, Side::Black})
    for (const Role role : all_roles) pool.append(p.pool[side][role], letter(role, side));
  const std::string board = write_ranks(grid, [&](Spot at) {
    const Square s = square(at);
    return p.hidden & bit(s) ? "x" : p.occupied() & bit(s) ? cat(letter(p.at(s), p.owner(s))) : "";
  });
  return cat(board,
             !p.coloured           ? " - "
             : p.side == Side::Red ? " r "
                                   : " b ",
             pool.empty() ? "-" : pool, ' ', p.quiet, ' ', p.turns);
}

Expected<Banqi::Turn> Banqi::read_turn(const Position& p, std::string_view text) {
  text = text.substr(0, text.find_last_not_of("!?") + 1);
  const auto from = take_square(text);
  const bool shows = text.size() == 2 && text[0] == '=' && role_of(text[1]) != Role::None,
             flips = shows || text.empty();
  const Chance shown = shows ? face(side_of(text[1]), role_of(text[1])) : Chance::None;
  if (text.starts_with('-') || text.starts_with('x')) text.remove_prefix(1);
  const auto to = flips ? from : take_square(text);
  if (!from || !to || !(flips || text.empty()))
    return Refusal{unreadable, "turns look like a1b1, or a1=K for a flip"};
  if (const MaybeRefusal wrong = flips ? flip_fault(p, *to, shown) : MaybeRefusal{}) return *wrong;
  Moves moves;
  generate(p, {}, moves);
  for (const Move m : moves)
    if (m.from == from && m.to == to && m.flips() == flips) return Turn{m, Chance::None, shown};
  return why_not(p, *from, *to).value_or(Refusal{unexplained, "that turn is not legal"});
}

void Banqi::write_turn(const Position&, Turn turn, Notation, std::string& out) {
  out += name(turn.move.from);
  if (!turn.move.flips()) out += name(turn.move.to);
  if (turn.outcome != Chance::None) out += {'=', letter(role_shown(turn.outcome), side_shown(turn.outcome))};
}

}  // namespace chesses::banqi
