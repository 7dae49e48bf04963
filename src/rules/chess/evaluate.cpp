// How good a position of the chess family is, in hundredths of a pawn.
#include "chesses/rules/chess/appraisal.h"
#include "chesses/rules/chess/dice.h"

namespace chesses::chess {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{100, 325, 335, 500, 975, 2000, 0, 0}};

int worth_on(const Position& p, Square s) {
  const Stack there = p.at(s);
  return worth[there.high] + worth[there.low];
}

// Scales down a lead that cannot win, and drives a lone king to the edge.
int with_endgame_sense(const Position& p, Side leader, int lead) {
  const int ours = officers(p, leader), theirs = officers(p, ~leader);
  const bool no_force = ours <= theirs + 1 && (theirs > 0 || ours < 2) && ours < 4;
  if (!p.pieces(leader, Role::Pawn) && no_force && !p.units) return lead / 8;
  if (theirs > 0 || ours < 2) return lead;
  const Square king = p.king(leader), lone = p.king(~leader);
  return lead + 200 - 20 * (from_edge(file_of(lone)) + from_edge(rank_of(lone))) -
         12 * (std::abs(file_of(king) - file_of(lone)) + std::abs(rank_of(king) - rank_of(lone)));
}

int for_white(const Position& p) {
  const auto tallies = appraise<Weight>(p);
  const auto blend = [phase = phase_of(p)](Weight sum) {
    return (sum.middle() * phase + sum.end() * (opening_phase - phase)) / opening_phase;
  };
  const auto total = [&](Side side) {
    const int attack = std::clamp(blend(tallies[side].attack), 0, 1000);
    int sum = blend(tallies[side].worth) + attack * attack / attack_divisor;
    // Twins share one bit, so the second has not been counted.
    for (const Square s : squares(p.units & p.sides[side]))
      if (const Stack unit = p.at(s); unit.high == unit.low) sum += worth[unit.low];
    return sum;
  };
  const int balance = total(Side::White) - total(Side::Black);
  const Side leader = balance > 0 ? Side::White : Side::Black;
  const int chances = std::max(usual_chances + blend(tallies[leader].chances), least_chances);
  const int lead = std::abs(balance) * chances / usual_chances * (200 - std::min(p.quiet, 100)) / 200;
  return with_endgame_sense(p, leader, lead) * (leader == Side::White ? 1 : -1);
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
  const int value = fastest([&p] { return for_white(p); });
  return seat == Seat::First ? value : -value;
}

int DiceChess::evaluate(const Position& p, Seat seat) {
  const int threats = expected_capture(p, p.side) - expected_capture(p, ~p.side) / 3;
  return Chess::evaluate(p, seat) + (seat == mover(p) ? threats : -threats);
}

int Chess::gain(const Position& p, Move m) {
  if (m == lost_turn || (!(p.sides[~p.side] & bit(m.to)) && m.promotion != Role::Queen)) return 0;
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
