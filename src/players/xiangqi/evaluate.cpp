// What a position is worth: material, where it stands, its freedom, and the danger to each general.
#include <cstdlib>

#include "chesses/players/xiangqi/evaluator.h"

namespace chesses::xiangqi {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{2000, 130, 130, 960, 410, 450, 70, 0}};

// Where a piece stands, as its own side sees the board.
struct Placing {
  int off_centre, rank;
  int freedom;  // the points that it can go to
};

int chariot_bonus(Placing at) {
  const bool beside_palace = at.off_centre == 1, advanced = at.rank >= 4 && at.rank <= 8;
  return 4 * at.freedom + 12 * beside_palace + 14 * advanced;
}

// A horse needs room, so it gains as the crowd thins.
int horse_bonus(Placing at, int crowd) {
  const bool on_edge = at.off_centre == 4, in_palace_centre = at.off_centre == 0 && at.rank == 1;
  return 9 * at.freedom + 7 * std::min(at.rank, 7) - 12 * on_edge - 40 * in_palace_centre + 2 * (20 - crowd);
}

int soldier_bonus(Placing at) {
  if (at.rank < 5) return 20 * (at.off_centre == 0) + 12 * (at.rank == 4);
  if (at.rank == 9) return 10;
  return 50 + (4 - at.off_centre) * std::min(at.rank - 2, 5) * 4;
}

// A cannon on the general's file is a standing threat, and worst with nothing between.
int cannon_bonus(const Position& p, Point s, Point general) {
  if (file_of(s) != file_of(general)) return rank_of(s) == rank_of(general) ? 20 : 0;
  const int screens = count(between(s, general) & p.occupied());
  if (screens == 0) return 30 + 12 * std::min(std::abs(rank_of(s) - rank_of(general)), 5);
  return screens == 2 ? 35 : 10;
}

int score(const Position& p, Side us) {
  const Point their_general = p.general(~us);
  const int crowd = count(p.occupied());
  int total = 0, attackers = 0, pressure = 0;
  for (const Role role : {Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier})
    for (const Point s : points(p.pieces(us, role))) {
      const Bitboard reach = p.reach(role, us, s) & ~p.sides[us];
      const Placing at{std::abs(file_of(s) - 4), own_rank(s, us), count(reach)};
      total += worth[role];
      if (role == Role::Chariot) total += chariot_bonus(at);
      if (role == Role::Horse) total += horse_bonus(at, crowd);
      if (role == Role::Cannon) total += 2 * at.freedom + cannon_bonus(p, s, their_general) + crowd - 20;
      if (role == Role::Soldier) total += soldier_bonus(at) + 32 - crowd;
      attackers += at.rank >= 5 && (role != Role::Soldier || at.off_centre < 3);
      pressure += count(reach & palace[~us]) + 2 * (at.rank >= 6 && role != Role::Soldier);
    }

  const int advisors = count(p.pieces(~us, Role::Advisor)), elephants = count(p.pieces(~us, Role::Elephant));
  const int strayed = own_rank(their_general, ~us);
  const int exposure = 2 + 2 * (2 - advisors) + (2 - elephants) + 2 * strayed + (file_of(their_general) != 4);
  total += std::min(attackers * pressure * exposure * 2 / 3, 500) + 15 * strayed;
  total -= advisors * worth[Role::Advisor] + elephants * worth[Role::Elephant];
  const Bitboard central_guards =
      (p.roles[Role::Advisor] | p.roles[Role::Elephant]) & p.sides[us] & a_file << 4;
  return total + 14 * count(central_guards);
}

}  // namespace

int XiangqiEvaluator::evaluate(const Position& p, Seat seat) {
  int value = fastest([&p] { return score(p, p.side) - score(p, ~p.side) + 10; });
  const Bitboard leaders = p.sides[value > 0 ? p.side : ~p.side];
  if (!(leaders & p.raiders())) value /= 8;
  value = value * (240 - std::min(p.quiet, 120)) / 240;
  return seat == Xiangqi::mover(p) ? value : -value;
}

int XiangqiEvaluator::gain(const Position&, Move m) {
  return m.taken == Role::None ? 0 : worth[m.taken] - worth[m.role] / 100;
}

bool XiangqiEvaluator::loses_material(const Position& p, Move m) {
  if (worth[m.taken] + 50 >= worth[m.role] || m.role == Role::General) return false;
  const Position next = Xiangqi::play(p, {m});
  for (const Point guard : points(next.attackers(m.to, ~p.side))) {
    const Move reply = next.move(guard, m.to);
    const bool avenged = Xiangqi::play(next, {reply}).attackers(m.to, p.side) != 0;
    if (worth[m.taken] - worth[m.role] + (avenged ? worth[reply.role] : 0) < 0) return true;
  }
  return false;
}

}  // namespace chesses::xiangqi
