// Says why a move is illegal: whose piece, its way of moving, the path, the target, then the king's safety.
#include <cstdlib>

#include "chesses/base/text.h"
#include "chesses/rules/chess/position.h"
#include "chesses/rules/common.h"

namespace chesses::chess {
namespace {

constexpr std::array<std::string_view, 6> ways{
    "a pawn steps one square ahead, or two on its first move, and captures one square diagonally",
    "a knight jumps two squares one way and one square sideways",
    "a bishop moves only along diagonals",
    "a rook moves only along ranks and files",
    "a queen moves only along ranks, files and diagonals",
    "a king moves one square at a time"};

class Inquiry {
 public:
  Inquiry(const Position& position, Law in_force, Move move) : p(position), law(in_force), m(move) {}

  MaybeRefusal run() const {
    if (MaybeRefusal wrong = ownership()) return wrong;
    if (castles(m) && m.from == square(4, us == Side::White ? 0 : 7)) return castling();
    if (MaybeRefusal wrong = m.role == Role::Unit ? carrying() : travel(m.role)) return wrong;
    if (MaybeRefusal wrong = landing()) return wrong;
    if (MaybeRefusal wrong = promotion()) return wrong;
    return safety();
  }

 private:
  std::string mover() const {
    return m.role == Role::Unit ? the_piece(p, m.from) : cat("the ", name(m.role), " on ", name(m.from));
  }
  Refusal no(std::string_view rule, std::string_view cause) const {
    return cannot_reach(rule, mover(), name(m.to), cause);
  }
  Refusal blocked(Bitboard by) const {
    const Square nearest = m.to > m.from ? first(by) : Square(63 - std::countl_zero(by));
    return no("game.blocked", cat(the_piece(p, nearest), " is in the way"));
  }

  MaybeRefusal ownership() const {
    if (!(p.occupied() & bit(m.from))) return no_piece(name(m.from));
    if (p.owner(m.from) != us) return not_yours(the_piece(p, m.from), colour_of(~us), colour_of(us));
    if (m.role == Role::Unit ? movers.low != Role::None : movers.has(m.role)) return {};
    return Refusal{"game.no-piece", cat("there is no ", m.role == Role::Unit ? "unit" : name(m.role), " on ",
                                        name(m.from), ", only ", the_piece(p, m.from))};
  }

  MaybeRefusal travel(Role role) const {
    if (role == Role::Pawn) return pawn_travel();
    if (!(attacks(role, us, m.from, 0) & to)) return no("game.shape", ways[number(role)]);
    if (const Bitboard blockers = between(m.from, m.to) & p.occupied()) return blocked(blockers);
    return {};
  }

  MaybeRefusal pawn_travel() const {
    const Bitboard step = ahead(bit(m.from), us);
    if (pawn_attacks(bit(m.from), us) & to) {
      if (p.occupied() & to || m.to == p.en_passant) return {};
      const Square beside = m.to + -forward(us);
      if (!(p.pieces(~us, Role::Pawn) & bit(beside)))
        return no("chess.pawn-capture",
                  cat("a pawn goes diagonally only to capture, and ", name(m.to), " is empty"));
      return no("chess.en-passant", cat("the pawn on ", name(beside),
                                        " can be taken en passant only straight after its double step"));
    }
    if (to != step && to != ahead(step, us)) return no("game.shape", ways[0]);
    if (to != step && !(p.unmoved & bit(m.from)))
      return no("chess.double-step", "it has moved before, so it may go only one square");
    if (const Bitboard blockers = (between(m.from, m.to) & p.occupied()) | (to & p.sides[~us]))
      return blocked(blockers);
    return {};
  }

  MaybeRefusal carrying() const {
    MaybeRefusal high = travel(movers.high);
    if (!high) return {};
    const MaybeRefusal low = travel(movers.low);
    if (law.mode == Mode::Wild) {
      if (!low) return {};
      keep_likeliest(high, *low);
    } else if (high->rule == "game.shape" && (!low || low->rule == "game.blocked")) {
      return no("star.carrier", cat("a unit moves as its higher piece, the ", name(movers.high),
                                    ", though the ", name(movers.low), " may leave alone"));
    }
    return high;
  }

  MaybeRefusal landing() const {
    if (!(p.sides[us] & to)) return {};
    const std::string there = the_piece(p, m.to);
    const Refusal own = no("game.own-piece", cat(there, " is on the same side"));
    if (law.mode == Mode::Plain) return own;
    if (m.role == Role::Unit || p.units & to)
      return no("star.full", cat("with ", there, " the square would hold more than two pieces"));
    if (m.role == Role::Pawn && file_of(m.from) != file_of(m.to))
      return no(own.rule, cat("a pawn attaches straight ahead, never diagonally as to ", there));
    if (law.mode == Mode::Wild) return {};
    if (attaching_rank(m.role) == attaching_rank(p.at(m.to).high))
      return no("star.same-rank", cat(there, " is of equal rank, so they cannot attach"));
    if (m.role == Role::King && p.checkers(us))
      return no("star.king-in-check", cat("it is in check from ", the_piece(p, first(p.checkers(us))),
                                          ", and a king in check may not attach"));
    return {};
  }

  MaybeRefusal promotion() const {
    const bool pawn_moves = m.role == Role::Pawn || (m.role == Role::Unit && movers.has(Role::Pawn));
    const bool arrives = pawn_moves && to & home_rank(~us) & ~p.pieces(~us, Role::King);
    const bool attached = law.mode == Mode::Star && (m.role == Role::Unit || p.sides[us] & to);
    const bool stranded = !pawn_moves && movers.has(Role::Pawn) && bit(m.from) & home_rank(~us);
    const auto wrong = [](std::string message) { return Refusal{"chess.promotion", std::move(message)}; };
    if ((arrives && !attached) || stranded) {
      if (m.promotion >= Role::Knight && m.promotion <= Role::Queen) return {};
      return wrong(cat("the pawn ", stranded ? "left on " + name(m.from) : "reaching " + name(m.to),
                       " must become a queen, rook, bishop or knight: add Q, R, B or N"));
    }
    if (m.promotion == Role::None) return {};
    if (arrives)
      return Refusal{"star.attached-pawn", cat("the pawn would be attached on ", name(m.to),
                                               ", and an attached pawn does not promote")};
    if (pawn_moves && to & home_rank(~us))
      return wrong(cat("a pawn that takes the king on ", name(m.to), " does not promote"));
    return wrong(
        cat(mover(), " cannot promote on ", name(m.to), ": only a pawn promotes, and only on the last rank"));
  }

  MaybeRefusal safety() const {
    if (!law.king_safety || p.pieces(~us, Role::King) & to) return {};
    const Position next = play(p, law.mode, m);
    if (!next.checkers(us)) return {};
    return king_unsafe(mover(), name(m.to), "the king on " + name(p.king(us)),
                       the_piece(next, first(next.checkers(us))), next.king(us) != p.king(us),
                       p.checkers(us) != 0);
  }

  MaybeRefusal castling() const {
    const Square rook = square(m.to > m.from ? 7 : 0, rank_of(m.from));
    const auto cannot = [&](std::string_view rule, std::string_view cause) {
      return Refusal{rule, cat(mover(), " cannot castle: ", cause)};
    };
    if (!(p.unmoved & bit(rook)))
      return cannot("chess.castling-rights", cat("it or the rook from ", name(rook), " has moved before"));
    if (const Bitboard blockers = between(m.from, rook) & p.occupied())
      return cannot("chess.castling-blocked",
                    cat(the_piece(p, first(blockers)), " stands between it and the rook on ", name(rook)));
    for (const Square s : {m.from, first(between(m.from, m.to)), m.to})
      if (const Bitboard attackers = law.king_safety ? p.attackers(s, ~us, p.occupied()) : 0)
        return cannot("chess.castling-attacked",
                      cat(the_piece(p, first(attackers)), " attacks ", name(s), ", where the king ",
                          s == m.from ? "stands"
                          : s == m.to ? "would land"
                                      : "would pass"));
    return promotion();
  }

  const Position& p;
  const Law law;
  const Move m;
  const Side us = p.side;
  const Bitboard to = bit(m.to);
  const Stack movers = p.at(m.from);
};

}  // namespace

std::string the_piece(const Position& p, Square s) {
  const Stack there = p.at(s);
  return cat("the ", name(there.high), there.low == Role::None ? "" : cat(" and ", name(there.low)), " on ",
             name(s));
}

MaybeRefusal why_not(const Position& p, Law law, Move m) { return Inquiry(p, law, m).run(); }

}  // namespace chesses::chess
