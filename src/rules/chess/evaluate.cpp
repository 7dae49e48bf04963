// How good a position of the chess family is, in hundredths of a pawn.
#include <algorithm>
#include <cstdlib>

#include "chesses/rules/chess/dice.h"

namespace chesses::chess {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{100, 325, 335, 500, 975, 2000, 0, 0}};

// A term's value in the middlegame and in the ending.
struct Score {
  int middle = 0, end = 0;
  void add(int in_middle, int in_end, int times = 1) {
    middle += in_middle * times;
    end += in_end * times;
  }
};

int from_edge(int line) { return std::min(line, 7 - line); }
int centrality(Square s) { return from_edge(file_of(s)) + from_edge(rank_of(s)); }
int distance(Square a, Square b) {
  return std::max(std::abs(file_of(a) - file_of(b)), std::abs(rank_of(a) - rank_of(b)));
}
int advance(Square s, Side side) { return side == Side::White ? rank_of(s) : 7 - rank_of(s); }

Bitboard all_ahead(Bitboard set, Side side) {
  for (const int step : {8, 16, 32}) set |= side == Side::White ? set << step : set >> step;
  return ahead(set, side);
}

int worth_on(const Position& p, Square s) {
  const Occupant there = p.at(s);
  return worth[there.high] + worth[there.low];
}

int officers(const Position& p, Side side) {
  return count(p.pieces(side, Role::Knight)) + count(p.pieces(side, Role::Bishop)) +
         2 * count(p.pieces(side, Role::Rook)) + 4 * count(p.pieces(side, Role::Queen));
}

void score_pawns(const Position& p, Side us, Score& score) {
  const Bitboard ours = p.pieces(us, Role::Pawn), front = all_ahead(p.pieces(~us, Role::Pawn), ~us);
  const Bitboard files = all_ahead(ours, us) | all_ahead(ours, ~us) | ours,
                 doubled = ours & all_ahead(ours, ~us);
  const Bitboard linked = pawn_attacks(ours, us) | west(ours) | east(ours);
  score.add(-9, -11, count(ours & ~(west(files) | east(files))));
  score.add(-9, -20, count(doubled));
  for (const Square s : squares(ours)) {
    const int rank = advance(s, us);
    score.add(78 + std::min(rank - 1, 3) * std::array{0, 0, 4, 9}[from_edge(file_of(s))], 100 + 3 * rank);
    if (linked & bit(s)) score.add(2 + rank * rank / 2, rank * rank / 2);
    if ((front | west(front) | east(front) | doubled) & bit(s) || rank == 7) continue;
    const Square stop = s + forward(us);
    const int weight = std::array{0, 0, 1, 2, 4, 7, 11}[rank];
    score.add(6 * weight, 8 + weight * ((p.occupied() & bit(stop) ? 5 : 10) +
                                        2 * distance(p.king(~us), stop) - distance(p.king(us), stop) - 2));
  }
}

void score_pieces(const Position& p, Side us, Score& score) {
  const Bitboard pawns = p.pieces(us, Role::Pawn), their_pawns = p.pieces(~us, Role::Pawn);
  const Bitboard open = ~(pawns | p.pieces(us, Role::King) | pawn_attacks(their_pawns, ~us));
  const Bitboard outposts =
      pawn_attacks(pawns, us) & ~pawn_attacks(their_pawns | all_ahead(their_pawns, ~us), ~us);
  const Bitboard near_king = tables.from[p.king(~us)].king, zone = near_king | ahead(near_king, ~us);
  int attackers = 0, pressure = 0;
  const auto each = [&](Role role, Score value, Score per_move, int usual_moves, int menace, auto extra) {
    for (const Square s : squares(p.pieces(us, role))) {
      const Bitboard reach = attacks(role, us, s, p.occupied());
      score.add(value.middle, value.end);
      score.add(per_move.middle, per_move.end, count(reach & open) - usual_moves);
      if (role < Role::Queen)
        score.add(30, 25,
                  count(reach & p.sides[~us] & (role == Role::Rook ? p.roles[Role::Queen] : p.straight())));
      attackers += (reach & zone) != 0;
      pressure += reach & zone ? menace + 2 * count(reach & near_king) : 0;
      extra(s);
    }
  };
  const auto minor = [&](Square s) {
    score.add(advance(s, us) == 0 ? -14 : 0, 0);
    score.add(22, 10, outposts & bit(s) && advance(s, us) >= 3);
  };
  each(Role::Knight, {305, 295}, {5, 4}, 4, 4, [&](Square s) {
    minor(s);
    score.add(7, 6, centrality(s));
  });
  each(Role::Bishop, {332, 318}, {5, 5}, 6, 3, [&](Square s) {
    minor(s);
    score.add(2, 2, centrality(s));
  });
  each(Role::Rook, {465, 560}, {3, 4}, 6, 4, [&](Square s) {
    if (!(pawns & whole_file(file_of(s)))) score.add(their_pawns & whole_file(file_of(s)) ? 14 : 32, 8);
    score.add(12, 22, advance(s, us) == 6);
    score.add(3, 0, from_edge(file_of(s)));
  });
  each(Role::Queen, {990, 1040}, {1, 4}, 12, 6, [&](Square s) { score.add(0, 5, centrality(s)); });
  score.add(28, 48, several(p.pieces(us, Role::Bishop)));
  score.add(45, 35, count(pawn_attacks(pawns, us) & p.sides[~us] & ~their_pawns));
  if (attackers > 1) score.add(std::min(500, pressure * pressure / (p.pieces(us, Role::Queen) ? 4 : 12)), 0);
  // Twins share one bit, so the second has not been counted.
  for (const Square s : squares(p.units & p.sides[us]))
    if (const Occupant unit = p.at(s); unit.high == unit.low) score.add(worth[unit.low], worth[unit.low]);
}

void score_king(const Position& p, Side us, Score& score) {
  const Square king = p.king(us);
  const Bitboard pawns = p.pieces(us, Role::Pawn), row = bit(king) | west(bit(king)) | east(bit(king));
  score.add(std::array{15, 28, 2, -16}[from_edge(file_of(king))] - 24 * std::min(advance(king, us), 4),
            11 * centrality(king));
  score.add(14, 0, count(pawns & (row | ahead(row, us))));
  score.add(7, 0, count(pawns & ahead(ahead(row, us), us)));
  for (const Square s : squares(row)) score.add(-18, 0, !(pawns & whole_file(file_of(s))));
  score.add(10, 0, count(p.unmoved & home_rank(us)));
}

// Scales down a lead that cannot win, and drives a lone king to the edge.
int with_endgame_sense(const Position& p, Side leader, int lead) {
  const int ours = officers(p, leader), theirs = officers(p, ~leader);
  const bool no_force = ours <= theirs + 1 && (theirs > 0 || ours < 2) && ours < 4;
  if (!p.pieces(leader, Role::Pawn) && no_force && !p.units) return lead / 8;
  if (theirs > 0 || ours < 2) return lead;
  const Square king = p.king(leader), lone = p.king(~leader);
  return lead + 200 - 20 * centrality(lone) -
         12 * (std::abs(file_of(king) - file_of(lone)) + std::abs(rank_of(king) - rank_of(lone)));
}

int for_mover(const Position& p) {
  Score total{14, 8};
  for (const Side side : {Side::White, Side::Black}) {
    Score score;
    score_pawns(p, side, score);
    score_pieces(p, side, score);
    score_king(p, side, score);
    total.add(score.middle, score.end, side == p.side ? 1 : -1);
  }
  const int phase = std::min(24, officers(p, Side::White) + officers(p, Side::Black));
  const int blend =
      (total.middle * phase + total.end * (24 - phase)) / 24 * (200 - std::min(p.quiet, 100)) / 200;
  return blend > 0 ? with_endgame_sense(p, p.side, blend) : -with_endgame_sense(p, ~p.side, -blend);
}

// What a side may expect to capture with its next roll. Each kind of piece comes up 16 times in 36.
int expected_capture(const Position& p, Side us) {
  std::array<int, 6> best{};
  for (const Role role : all_roles)
    for (const Square from : squares(p.pieces(us, role)))
      for (const Square to : squares(attacks(role, us, from, p.occupied()) & p.sides[~us])) {
        const bool defended = to != p.king(~us) && p.attackers(to, ~us, p.occupied());
        best[number(role)] = std::max(best[number(role)], worth_on(p, to) - (defended ? worth[role] / 2 : 0));
      }
  std::ranges::sort(best, std::greater{});
  return (16 * best[0] + 8 * best[1] + 6 * best[2] + 4 * best[3]) / 36;
}

}  // namespace

int Chess::evaluate(const Position& p, Seat seat) {
  const int value = fastest([&p] { return for_mover(p); });
  return seat == mover(p) ? value : -value;
}

int DiceChess::evaluate(const Position& p, Seat seat) {
  const int threats = expected_capture(p, p.side) - expected_capture(p, ~p.side) / 3;
  return Chess::evaluate(p, seat) + (seat == mover(p) ? threats : -threats);
}

int Chess::gain(const Position& p, Move m) {
  if (m == lost_turn) return 0;
  const int taken = p.sides[~p.side] & bit(m.to) ? worth_on(p, m.to) - number(m.role) : 0;
  return taken + (m.promotion == Role::Queen ? worth[Role::Queen] - worth[Role::Pawn] : 0);
}

void Chess::generate_captures(const Position& p, Moves& moves) const {
  legal_moves(p, law_, {everywhere, p.sides[~p.side]}, moves);
  if (const Bitboard pawns = p.pieces(p.side, Role::Pawn) & home_rank(~p.side, 1))
    legal_moves(p, law_, {pawns, home_rank(~p.side) & ~p.occupied()}, moves);
}

// Plays out the captures on the target, cheapest piece first.
bool Chess::loses_material(const Position& p, Move m) {
  int at_stake = m.role == Role::Unit ? worth_on(p, m.from) : worth[m.role];
  int balance = p.sides[~p.side] & bit(m.to) ? worth_on(p, m.to) : 0;
  Bitboard occupied = p.occupied() ^ bit(m.from);
  for (Side side = ~p.side;; side = ~side) {
    if (side == p.side ? balance >= 0 : balance < 0) return balance < 0;
    if (side != p.side && balance >= at_stake) return false;
    const Bitboard attackers = p.attackers(m.to, side, occupied) & occupied;
    if (!attackers) return balance < 0;
    const Role cheapest =
        *std::ranges::find_if(all_roles, [&](Role role) { return attackers & p.roles[role]; });
    balance += side == p.side ? at_stake : -at_stake;
    at_stake = worth[cheapest];
    occupied ^= bit(first(attackers & p.roles[cheapest]));
  }
}

}  // namespace chesses::chess
