// A piece is worth more the fewer enemies can still take it. Hunters are drawn towards their prey.
#include <algorithm>
#include <cstdlib>

#include "chesses/players/banqi/evaluator.h"

namespace chesses::banqi {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{560, 480, 240, 130, 90, 300, 70, 0}};

int alive(const Position& p, Side side, Role role) {
  return count(p.pieces(side, role)) + p.pool[side][role];
}

int material(const Position& p, Side us) {
  int total = 0;
  for (const Role role : all_roles) {
    int predators = 0;
    for (const Role enemy : all_roles) predators += can_take(enemy, role) ? alive(p, ~us, enemy) : 0;
    const int value =
        worth[role] + 360 / (1 + predators) + (role == Role::Soldier ? 50 * alive(p, ~us, Role::General) : 0);
    total += value * count(p.pieces(us, role)) + value * p.pool[us][role] * 9 / 10;
  }
  return total;
}

// Each enemy costs its distance from the two nearest pieces that could take it: one alone rarely corners it.
int pursuit(const Position& p, Side us) {
  int total = 0;
  for (const Role target : all_roles) {
    if (!p.pieces(~us, target)) continue;
    Bitboard hunters = 0;
    for (const Role role : all_roles) hunters |= can_take(role, target) ? p.pieces(us, role) : 0;
    for (const Square prey : squares(hunters ? p.pieces(~us, target) : 0)) {
      int nearest = 10, second = 10;
      for (const Square s : squares(hunters)) {
        const int files = std::abs(file_of(s) - file_of(prey)), ranks = std::abs(rank_of(s) - rank_of(prey));
        const int distance = files == 1 && ranks == 1 ? 1 : std::max(files + ranks, 2);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
      }
      const int exits = count(beside(bit(prey)) & ~p.occupied() & ~beside(hunters));
      total += (10 - nearest) * (10 - nearest) / 3 + (10 - second) * 2 - 4 * exits;
    }
  }
  return total;
}

// An open chain is worth the best capture that it holds.
int chain_bonus(const Banqi& rules, const Position& p) {
  if (!p.chain) return 0;
  const Square link = Square(lowest(p.chain));
  int best = 0;
  for (const Square s : squares(rules.prey(p, link, p.at(link)))) best = std::max(best, worth[p.at(s)]);
  return best / 2;
}

}  // namespace

int BanqiEvaluator::evaluate(const Position& p, Seat seat) const {
  if (!p.coloured) return 0;
  const int value = fastest([&] {
    const int ours = material(p, p.side), theirs = material(p, ~p.side);
    // The share, unlike the difference, makes the leader welcome trades.
    const int share = 600 * (ours - theirs) / (ours + theirs + 1);
    return ours - theirs + share + pursuit(p, p.side) - pursuit(p, ~p.side) + chain_bonus(rules_, p);
  });
  return (seat == Banqi::mover(p) ? value : -value) * (400 - std::min(p.quiet, 60)) / 400;
}

int BanqiEvaluator::gain(const Position& p, Move m) {
  if (m.kind == Move::Stop) return 1;  // past the horizon, stopping must let the opponent reply
  return m.kind == Move::Capture ? worth[p.at(m.to)] : 0;
}

}  // namespace chesses::banqi
