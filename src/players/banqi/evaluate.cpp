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

// What a piece may expect from blind attacks on so many neighbours, in a chain that goes on while it wins.
int blind_gain(const Banqi& rules, const Position& p, Square from, Role role) {
  const Bitboard targets = rules.blind_targets(p, from, role);
  if (!targets) return 0;
  const Side them = ~p.owner(from);
  const Square target = Square(lowest(targets));
  int booty = 0, victims = 0;
  for (const Role hidden : all_roles) {
    if (!rules.may_take(from, role, target, hidden)) continue;
    victims += p.pool[them][hidden];
    booty += p.pool[them][hidden] * (worth[hidden] + 100);
  }
  const int once = booty / (count(p.hidden) - (rules.chains() ? victims * 3 / 4 : 0));
  return once * (several(targets) ? 3 : 2) / 2;
}

// Only one piece attacks at a time, so the best counts in full and the others a little.
int blind_prospects(const Banqi& rules, const Position& p, Side us) {
  int best = 0, sum = 0;
  for (const Role role : all_roles)
    for (const Square from : squares(p.pieces(us, role))) {
      const int gain = blind_gain(rules, p, from, role);
      best = std::max(best, gain);
      sum += gain;
    }
  return best + (sum - best) / 4;
}

}  // namespace

int BanqiEvaluator::evaluate(const Position& p, Seat seat) const {
  if (!p.coloured) return 0;
  const int value = fastest([&] {
    const int ours = material(p, p.side), theirs = material(p, ~p.side);
    // The share, unlike the difference, makes the leader welcome trades.
    const int share = 600 * (ours - theirs) / (ours + theirs + 1);
    const bool blind = rules_.attacks_blind() && p.hidden;
    const int prospects =
        blind ? blind_prospects(rules_, p, p.side) - blind_prospects(rules_, p, ~p.side) * 2 / 3 : 0;
    return ours - theirs + share + pursuit(p, p.side) - pursuit(p, ~p.side) + prospects;
  });
  return (seat == Banqi::mover(p) ? value : -value) * (400 - std::min(p.quiet, 60)) / 400;
}

int BanqiEvaluator::gain(const Position& p, Move m) {
  if (m.kind == Move::Stop) return 1;  // past the horizon, stopping must let the opponent reply
  return m.kind == Move::Capture ? worth[p.at(m.to)] : 0;
}

}  // namespace chesses::banqi
