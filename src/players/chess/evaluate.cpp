// How good a position of chess or Chess* is, in hundredths of a pawn.
#include "chesses/players/chess/appraisal.h"
#include "chesses/players/chess/evaluator.h"

namespace chesses::chess {
namespace {

int worth_on(const Position& p, Square s) {
  if (!(p.units & bit(s))) return worth[p.role_at(s)];
  int sum = 0;
  for (const Role role : p.at(s)) sum += worth[role];
  return sum;
}

// Twins share one bit, so the appraisal has counted only one of them.
int uncounted_twins(const Position& p, Side side) {
  int sum = 0;
  for (const Square s : squares(p.units & p.sides[side])) {
    Role previous = Role::None;
    for (const Role role : p.at(s)) {
      if (role == previous) sum += worth[role];
      previous = role;
    }
  }
  return sum;
}

// Scales down a lead that cannot win, and drives a lone king to the edge.
int with_endgame_sense(const Position& p, const Force& force, Side leader, int lead) {
  const int ours = force[leader], theirs = force[~leader];
  const bool no_force = ours <= theirs + 1 && (theirs > 0 || ours < 2) && ours < 4;
  if (!p.pieces(leader, Role::Pawn) && no_force && !p.units) return lead / 8;
  if (theirs > 0 || ours < 2) return lead;
  const Square king = p.king(leader), lone = p.king(~leader);
  const int from_corner = from_edge(file_of(lone)) + from_edge(rank_of(lone));
  const int kings_apart = std::abs(file_of(king) - file_of(lone)) + std::abs(rank_of(king) - rank_of(lone));
  return lead + 200 - 20 * from_corner - 12 * kings_apart;
}

int for_white(const Position& p) {
  const Force force = force_of(p);
  const auto tallies = appraise<Weight>(p, force);
  const auto blend = [phase = phase_of(force)](Weight sum) {
    return (sum.middle() * phase + sum.end() * (opening_phase - phase)) / opening_phase;
  };
  const auto total = [&](Side side) {
    const int attack = std::clamp(blend(tallies[side].attack), 0, 1000);
    return blend(tallies[side].worth) + attack * attack / attack_divisor + uncounted_twins(p, side);
  };
  const int balance = total(Side::White) - total(Side::Black);
  const Side leader = balance > 0 ? Side::White : Side::Black;
  const int chances = std::max(usual_chances + blend(tallies[leader].chances), least_chances);
  const int lead = std::abs(balance) * chances / usual_chances * (200 - std::min(p.quiet, 100)) / 200;
  return with_endgame_sense(p, force, leader, lead) * (leader == Side::White ? 1 : -1);
}

}  // namespace

int evaluate_for_white(const Position& p) {
  return fastest([&p] { return for_white(p); });
}

int material_gain(const Position& p, Move m) {
  if (m.kind != Move::Normal) return 0;
  const int taken = p.sides[~p.side] & bit(m.to) ? worth_on(p, m.to) - number(m.role) : 0;
  return taken + (m.promotion == Role::Queen ? worth[Role::Queen] - worth[Role::Pawn] : 0);
}

void ChessEvaluator::generate_captures(const Position& p, Moves& moves) const {
  legal_moves(p, rules_.law(), {everywhere, p.sides[~p.side]}, moves);
  if (const Bitboard pawns = p.pieces(p.side, Role::Pawn) & home_rank(~p.side, 1))
    legal_moves(p, rules_.law(), {pawns, home_rank(~p.side) & ~p.occupied()}, moves);
}

// Static exchange evaluation: plays out the captures on the target, cheapest piece first.
bool ChessEvaluator::loses_material(const Position& p, Move m) {
  if (castles(m)) return false;
  int at_stake = m.role == Role::Unit ? worth_on(p, m.from) : worth[m.role];
  int balance = p.sides[~p.side] & bit(m.to) ? worth_on(p, m.to) : 0;
  Bitboard occupied = p.occupied() ^ bit(m.from);
  for (Side side = ~p.side;; side = ~side) {
    const bool ours = side == p.side;
    if (ours && balance >= 0) return false;
    if (!ours && (balance < 0 || balance >= at_stake)) return balance < 0;
    const Bitboard attackers = p.attackers(m.to, side, occupied) & occupied;
    if (!attackers) return balance < 0;
    const Role cheapest =
        *std::ranges::find_if(all_roles, [&](Role role) { return attackers & p.roles[role]; });
    balance += ours ? at_stake : -at_stake;
    at_stake = worth[cheapest];
    occupied ^= bit(first(attackers & p.roles[cheapest]));
  }
}

}  // namespace chesses::chess
