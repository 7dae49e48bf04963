// Who is to blame for a repetition: perpetual check, then perpetual chase.
#include "chesses/rules/xiangqi/xiangqi.h"

namespace chesses::xiangqi {
namespace {

Position after_capture(Position p, Point from, Point to) {
  p.side = p.owner(from);
  return Xiangqi::play(p, {p.move(from, to)});
}

// Whether a capture would be legal, were it not for the checks that stand in `judged`.
bool may_capture(const Position& judged, const Position& p, Point from, Point to) {
  const Side side = p.owner(from);
  const Bitboard standing = p.at(from) == Role::General ? 0 : judged.checkers(side);
  return !(after_capture(p, from, to).checkers(side) & ~standing);
}

bool is_protected(const Position& p, Point from, Point to) {
  const Position next = after_capture(p, from, to);
  for (const Point guard : points(next.attackers(to, p.owner(to))))
    if (may_capture(p, next, guard, to)) return true;
  return false;
}

bool worth_a_trade(Role attacker, Role target) {
  if (attacker == Role::Horse || attacker == Role::Cannon) return target == Role::Chariot;
  return attacker != Role::Chariot &&
         (target == Role::Chariot || target == Role::Horse || target == Role::Cannon);
}

Bitboard threatened_by(const Position& p, Point from) {
  const Role role = p.at(from);
  const Side us = p.owner(from);
  if (role == Role::General || role == Role::Soldier) return 0;
  Bitboard found = 0;
  for (const Point to : points(p.reach(role, us, from) & p.sides[~us] & ~p.roles[Role::General] &
                               ~(p.roles[Role::Soldier] & homeland[~us]))) {
    const bool mutual = p.at(to) == role && p.reach(role, ~us, to) & bit(from) && may_capture(p, p, to, from);
    if (!mutual && may_capture(p, p, from, to) &&
        (worth_a_trade(role, p.at(to)) || !is_protected(p, from, to)))
      found |= bit(to);
  }
  return found;
}

// No move of a cycle captures, so each shows as one point left and one reached.
bool always_chases(std::span<const Position> cycles, Side side) {
  Bitboard quarry = everywhere;
  for (size_t i = 1; i < cycles.size() && quarry; ++i) {
    const Position &before = cycles[i - 1], &after = cycles[i];
    const Bitboard left = before.occupied() & ~after.occupied(),
                   reached = after.occupied() & ~before.occupied();
    if (before.side != side) {
      quarry = quarry & left ? (quarry ^ left) | reached : quarry & ~reached;
      continue;
    }
    Bitboard chased = 0;
    for (const Point s : points(after.sides[side]))
      chased |= threatened_by(after, s) & ~threatened_by(before, bit(s) == reached ? first(left) : s);
    quarry &= chased;
  }
  return quarry != 0;
}

bool always_checks(std::span<const Position> cycles, Side side) {
  return std::ranges::all_of(cycles,
                             [side](const Position& p) { return p.side == side || Xiangqi::in_check(p); });
}

}  // namespace

Ending Xiangqi::repeated(std::span<const Position> cycles) {
  const auto blame = [](std::string_view reason, bool red, bool black) {
    return red == black ? Ending{"repetition"} : Ending{reason, red ? Seat::Second : Seat::First};
  };
  const bool red_checks = always_checks(cycles, Side::Red), black_checks = always_checks(cycles, Side::Black);
  if (red_checks || black_checks) return blame("perpetual-check", red_checks, black_checks);
  return blame("perpetual-chase", always_chases(cycles, Side::Red), always_chases(cycles, Side::Black));
}

}  // namespace chesses::xiangqi
