// Move generation. Only the few moves that could endanger the general are tried out.
#include "chesses/rules/xiangqi/xiangqi.h"

namespace chesses::inline rules::xiangqi {
namespace {

struct Risks {
  Bitboard from, to;  // moves from or to these points may expose the general
  // Only moves from or to these can end a check.
  Bitboard answers_from = everywhere, answers_to = 0;
};

// The general flees, or a move takes the checker, blocks it, or takes a cannon's screen away.
Risks risks_in_check(const Position& p, Point checker) {
  const Point general = p.general(p.side);
  for (const auto& [leg, horses] : tables.from[general].horse_sources)
    if (horses & bit(checker)) return {everywhere, 0, bit(general), bit(checker) | leg};
  const Bitboard line = between(general, checker);
  return {everywhere, 0, bit(general) | line, bit(checker) | line};
}

Risks find_risks(const Position& p) {
  if (const Bitboard checkers = p.checkers(p.side)) return risks_in_check(p, first(checkers));
  const Point general = p.general(p.side);
  const Bitboard theirs = p.sides[~p.side], cannons = p.roles[Role::Cannon];
  Risks risks{bit(general), 0};
  for (const auto& [leg, horses] : tables.from[general].horse_sources)
    risks.from |= horses & theirs & p.roles[Role::Horse] ? leg : 0;
  for (const Point enemy : points(rays(general, 0, 0).slide & theirs &
                                  (p.roles[Role::Chariot] | p.roles[Role::General] | cannons))) {
    const Bitboard line = between(general, enemy);
    const int shields = count(line & p.occupied());
    if (shields == (cannons & bit(enemy) ? 2 : 1)) risks.from |= line;
    if (shields == 0) risks.to |= line;
  }
  return risks;
}

template <Role role, class Sink>
void add_pieces(const Position& p, Risks risks, Bitboard wanted, Sink& sink) {
  for (const Point from : points(p.pieces(p.side, role))) {
    Bitboard targets = p.reach(role, p.side, from) & wanted;
    if (!(risks.answers_from & bit(from))) targets &= risks.answers_to;
    for (const Point to : points(risks.from & bit(from) ? targets : targets & risks.to))
      if (Xiangqi::play(p, {{from, to, role, p.at(to)}}).checkers(p.side)) targets ^= bit(to);
    sink(from, role, targets);
  }
}

template <class Sink>
void visit(const Position& p, Bitboard wanted, Sink sink) {
  const Risks risks = find_risks(p);
  [&]<size_t... i>(std::index_sequence<i...>) { (add_pieces<all_roles[i]>(p, risks, wanted, sink), ...); }
  (std::make_index_sequence<all_roles.size()>());
}

void list(const Position& p, Bitboard wanted, Moves& moves) {
  fastest([&] {
    visit(p, wanted, [&](Point from, Role role, Bitboard targets) {
      for (const Point to : points(targets)) moves.push({from, to, role, p.at(to)});
    });
  });
}

// The attackers that can cross the river. Those in `sliders` move as a chariot does.
Bitboard raiding_attackers(const Position& p, Point s, Side by, Bitboard sliders) {
  const Rays lines = rays(s, p.occupied(), p.turned);
  return p.sides[by] & ((lines.slide & sliders) | (lines.hop & p.roles[Role::Cannon]) |
                        (tables.from[s].soldier_sources[by] & p.roles[Role::Soldier]) |
                        (leap(tables.from[s].horse_sources, p.occupied()) & p.roles[Role::Horse]));
}

}  // namespace

Bitboard Position::checkers(Side victim) const {
  return raiding_attackers(*this, general(victim), ~victim, roles[Role::Chariot] | roles[Role::General]);
}

Bitboard Position::attackers(Point s, Side by) const {
  Bitboard guards = leap(tables.from[s].elephant, occupied()) & roles[Role::Elephant];
  if (palace[by] & bit(s))
    guards |=
        (tables.from[s].straight & roles[Role::General]) | (tables.from[s].diagonal & roles[Role::Advisor]);
  return raiding_attackers(*this, s, by, roles[Role::Chariot]) | (guards & sides[by]);
}

void Xiangqi::generate(const Position& p, Chance, Moves& moves) { list(p, ~p.sides[p.side], moves); }
void Xiangqi::generate_onto(const Position& p, Bitboard targets, Moves& moves) { list(p, targets, moves); }

int Xiangqi::count_moves(const Position& p) {
  return fastest([&p] {
    int total = 0;
    visit(p, ~p.sides[p.side], [&](Point, Role, Bitboard targets) { total += count(targets); });
    return total;
  });
}

Position Xiangqi::pass(const Position& p) {
  Position next = p;
  next.number += p.side == Side::Black;
  next.side = ~p.side;
  next.quiet = 0;  // so that no cycle of moves spans a null move
  return next;
}

Position Xiangqi::play(const Position& p, Turn turn) {
  const Move m = turn.move;
  Position next = pass(p);
  if (m.taken == Role::None) {
    next.quiet = p.quiet + 1;
  } else {
    next.roles[m.taken] ^= bit(m.to);
    next.sides[~p.side] ^= bit(m.to);
  }
  next.roles[m.role] ^= bit(m.from) | bit(m.to);
  next.sides[p.side] ^= bit(m.from) | bit(m.to);
  next.turned = (p.turned ^ turned_bit(m.from)) | turned_bit(m.to);
  return next;
}

}  // namespace chesses::inline rules::xiangqi
