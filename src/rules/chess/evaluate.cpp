// How good a position of the chess family is, in hundredths of a pawn.
#include <algorithm>
#include <cstdlib>

#include "chesses/rules/chess/dice.h"
#include "chesses/rules/chess/weights.h"

namespace chesses::chess {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{100, 325, 335, 500, 975, 2000, 0, 0}};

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

// The squares that one side attacks.
struct Control {
  ArrayBy<Role, Bitboard, 6> by{};
  Bitboard once = 0, twice = 0;
  void add(Role role, Bitboard reach) {
    by[role] |= reach;
    twice |= once & reach;
    once |= reach;
  }
};

template <Side us>
struct Appraisal {
  const Position& p;
  const Bitboard ours = p.sides[us], theirs = p.sides[~us], pawns = ours & p.roles[Role::Pawn],
                 their_pawns = theirs & p.roles[Role::Pawn];
  const Square king = p.king(us), their_king = p.king(~us);
  const Bitboard zone = tables.from[their_king].king | ahead(tables.from[their_king].king, ~us);
  Control control = {};
  int besiegers = 0, pressure = 0, middle = 0, end = 0;

  void add(const Weight& weight, int times = 1) {
    middle += weight.middle * times;
    end += weight.end * times;
  }

  void place(Role role, Square s) {
    add(weights.rank[number(role)][advance(s, us)]);
    add(weights.file[number(role)][from_edge(file_of(s))]);
  }

  template <Role role>
  void piece_terms() {
    constexpr int i = number(role) - 1;
    const Bitboard open = ~(pawns | bit(king) | pawn_attacks(their_pawns, ~us));
    const Bitboard outposts =
        pawn_attacks(pawns, us) & ~pawn_attacks(their_pawns | all_ahead(their_pawns, ~us), ~us);
    for (const Square s : squares(ours & p.roles[role])) {
      const Bitboard reach = attacks(role, us, s, p.occupied()), file = whole_file(file_of(s));
      control.add(role, reach);
      place(role, s);
      add(weights.mobility[i][std::min(count(reach & open) * 4 / std::array{5, 7, 8, 13}[i], 6)]);
      add(weights.tropism[i], distance(s, their_king));
      add(weights.on_zone[i], count(reach & zone));
      add(weights.with_pawns[i], count(pawns));
      besiegers += (reach & zone) != 0;
      pressure += count(reach & tables.from[their_king].king);
      if (role > Role::Knight)
        for (const Square prize :
             squares(attacks(role, us, s, 0) & theirs & (p.roles[Role::King] | p.roles[Role::Queen])))
          add(weights.x_ray[prize == their_king],
              count(between(s, prize) & p.occupied()) == 1 && !(between(s, prize) & p.roles[Role::Pawn]));
      if (role < Role::Rook) add(weights.behind_pawn, (ahead(bit(s), us) & p.roles[Role::Pawn]) != 0);
      if (role < Role::Rook) add(weights.outpost[i % 2], (outposts & bit(s)) != 0 && advance(s, us) >= 3);
      if (role == Role::Bishop)
        add(weights.bad_bishop, count(pawns & (bit(s) & light_squares ? light_squares : ~light_squares)));
      if (role == Role::Rook) add(weights.open_file[(their_pawns & file) != 0], !(pawns & file));
    }
  }

  void own_terms() {
    control.add(Role::Pawn, pawn_attacks(pawns, us));
    control.add(Role::King, tables.from[king].king);
    piece_terms<Role::Knight>();
    piece_terms<Role::Bishop>();
    piece_terms<Role::Rook>();
    piece_terms<Role::Queen>();
    add(weights.bishop_pair, several(ours & p.roles[Role::Bishop]));
    const Bitboard files = all_ahead(pawns, us) | all_ahead(pawns, ~us) | pawns;
    add(weights.isolated, count(pawns & ~(west(files) | east(files))));
    add(weights.doubled, count(pawns & all_ahead(pawns, ~us)));
    const Bitboard unsupportable =
        pawns & ~pawn_attacks(ahead(pawns, ~us) | pawns | all_ahead(pawns, us), us);
    add(weights.backward, count(unsupportable & ahead(pawn_attacks(their_pawns, ~us), ~us)));
    add(weights.exposed_pawn, count(unsupportable & ~all_ahead(their_pawns, ~us)));
    add(weights.pawn_count[std::min(count(pawns), 8)]);
    add(weights.defended_pawn, count(pawns & control.by[Role::Pawn]));
    for (const Square s : squares(pawns)) place(Role::Pawn, s);
    for (const Square s : squares(pawns & east(pawns))) add(weights.phalanx[advance(s, us)]);
    place(Role::King, king);
    Bitboard row = bit(king) | west(bit(king)) | east(bit(king));
    add(weights.bare_file, count(row & ~files));
    for (int i = 0; i < 4; ++i, row = ahead(row, us)) {
      add(weights.shelter[i], count(pawns & row));
      add(weights.storm[i], count(their_pawns & row));
    }
    add(weights.castling, count(p.unmoved & home_rank(us)));
    // Twins share one bit, so the second has not been counted.
    for (const Square s : squares(p.units & ours))
      if (const Occupant unit = p.at(s); unit.high == unit.low) add({worth[unit.low], worth[unit.low]});
  }

  void passed_pawns(const Control& enemy) {
    const Bitboard front = all_ahead(their_pawns, ~us);
    for (const Square s :
         squares(pawns & ~(front | west(front) | east(front) | all_ahead(pawns, ~us) | home_rank(~us)))) {
      const Square stop = s + forward(us);
      const int rank = advance(s, us), urgency = std::array{0, 0, 0, 1, 2, 3, 4}[rank];
      add(weights.passed[rank]);
      add(weights.passer[0], urgency * distance(king, stop));
      add(weights.passer[1], urgency * distance(their_king, stop));
      add(weights.passer[2], urgency * urgency * !(p.occupied() & bit(stop)));
      add(weights.passer[3], urgency * urgency * !((enemy.once | theirs) & all_ahead(bit(s), us)));
      add(weights.passer[5], urgency * from_edge(file_of(s)));
      add(weights.passer[6], urgency * ((control.by[Role::Pawn] & (bit(s) | bit(stop))) != 0));
      add(weights.passer[7], urgency * urgency * !(enemy.once & bit(stop)));
      add(weights.passer[4], urgency * urgency * ((control.once & bit(stop)) != 0));
    }
  }

  void contest_terms(const Control& enemy) {
    passed_pawns(enemy);
    const Bitboard officers = theirs & ~their_pawns & ~bit(their_king),
                   minors = control.by[Role::Knight] | control.by[Role::Bishop];
    const Bitboard steps =
        ahead(pawns, us) & ~p.occupied() & ~enemy.by[Role::Pawn] & (control.once | ~enemy.once);
    const auto& threat = weights.threat[us == p.side];
    add(threat[0], count(control.by[Role::Pawn] & officers));
    add(threat[1], count(minors & officers & ~p.straight()));
    add(threat[2],
        count((minors & officers & p.straight()) | (control.by[Role::Rook] & theirs & p.roles[Role::Queen])));
    add(threat[3], count(control.once & officers & ~enemy.once));
    add(threat[4], count(control.once & their_pawns & ~enemy.once));
    add(threat[5], count(pawn_attacks(steps, us) & officers));
    add(weights.space, count(control.twice & ~enemy.twice & ~enemy.by[Role::Pawn]));
    const Bitboard weak =
        control.once & ~enemy.twice & (~enemy.once | enemy.by[Role::King] | enemy.by[Role::Queen]);
    const Bitboard safe = ~ours & (~enemy.once | (weak & control.twice));
    const Bitboard straight = rook_attacks(their_king, p.occupied()) & safe,
                   diagonal = bishop_attacks(their_king, p.occupied()) & safe;
    const int danger = std::min(besiegers, 4) * (ours & p.roles[Role::Queen] ? 2 : 1) / 2;
    add(weights.siege[danger]);
    add(weights.weak_squares[danger], count(weak & tables.from[their_king].king));
    const Bitboard flank = tables.from[their_king].king | bit(their_king);
    add(weights.pressure[danger], pressure);
    add(weights.cover[danger], count(their_pawns & (flank | ahead(flank, ~us))));
    add(weights.defenders[danger], count(officers & (zone | west(zone) | east(zone))));
    add(weights.flights[danger], count(flank & ~theirs & ~control.once));
    add(weights.safe_check[0], (tables.from[their_king].knight & safe & control.by[Role::Knight]) != 0);
    add(weights.safe_check[1], (diagonal & control.by[Role::Bishop]) != 0);
    add(weights.safe_check[2], (straight & control.by[Role::Rook]) != 0);
    add(weights.safe_check[3], ((straight | diagonal) & control.by[Role::Queen]) != 0 ? 1 + danger : 0);
    add(weights.tempo, us == p.side);
  }
};

// Scales down a lead that cannot win, and drives a lone king to the edge.
int with_endgame_sense(const Position& p, Side leader, int lead) {
  const int ours = officers(p, leader), theirs = officers(p, ~leader);
  const bool no_force = ours <= theirs + 1 && (theirs > 0 || ours < 2) && ours < 4;
  if (!p.pieces(leader, Role::Pawn) && no_force && !p.units) return lead / 8;
  const Bitboard bishops = p.roles[Role::Bishop];
  if (ours == 1 && theirs == 1 && bishops & light_squares && bishops & ~light_squares) return lead * 5 / 8;
  if (theirs > 0 || ours < 2) return lead;
  const Square king = p.king(leader), lone = p.king(~leader);
  return lead + 200 - 20 * centrality(lone) -
         12 * (std::abs(file_of(king) - file_of(lone)) + std::abs(rank_of(king) - rank_of(lone)));
}

int for_white(const Position& p) {
  Appraisal<Side::White> white{p};
  Appraisal<Side::Black> black{p};
  white.own_terms();
  black.own_terms();
  white.contest_terms(black.control);
  black.contest_terms(white.control);
  const int phase = std::min(24, officers(p, Side::White) + officers(p, Side::Black));
  const int blend = ((white.middle - black.middle) * phase + (white.end - black.end) * (24 - phase)) / 24 *
                    (200 - std::min(p.quiet, 100)) / 200;
  return blend > 0 ? with_endgame_sense(p, Side::White, blend) : -with_endgame_sense(p, Side::Black, -blend);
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
