// What a position is worth: material, where it stands, its freedom, and the danger to each general.
#include <cstdlib>

#include "chesses/players/xiangqi/evaluator.h"

namespace chesses::xiangqi {
namespace {

constexpr ArrayBy<Role, int, 8> worth{{2000, 130, 130, 960, 410, 450, 70, 0}};

int soldier_bonus(int off_centre, int rank) {
  if (rank < 5) return (off_centre == 0 ? 20 : 0) + (rank == 4 ? 12 : 0);
  return rank == 9 ? 10 : 50 + (4 - off_centre) * std::min(rank - 2, 5) * 4;
}

// A cannon on the general's file is a standing threat, and worst with nothing between.
int cannon_bonus(const Position& p, Point s, Point general) {
  if (file_of(s) != file_of(general) && rank_of(s) != rank_of(general)) return 0;
  const int screens = count(between(s, general) & p.occupied());
  return file_of(s) != file_of(general) ? 20
         : screens == 0                 ? 30 + 12 * std::min(std::abs(rank_of(s) - rank_of(general)), 5)
         : screens == 2                 ? 35
                                        : 10;
}

int score(const Position& p, Side us) {
  const Point their_general = p.general(~us);
  const int crowd = count(p.occupied());  // cannons need screens, and horses need room
  int total = 0, attackers = 0, pressure = 0;
  for (const Role role : {Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier})
    for (const Point s : points(p.pieces(us, role))) {
      const int off_centre = std::abs(file_of(s) - 4), rank = own_rank(s, us);
      const Bitboard reach = p.reach(role, us, s) & ~p.sides[us];
      total += worth[role];
      if (role == Role::Chariot)
        total += 4 * count(reach) + (off_centre == 1 ? 12 : 0) + (rank >= 4 && rank <= 8 ? 14 : 0);
      if (role == Role::Horse)
        total += 9 * count(reach) + 7 * std::min(rank, 7) - (off_centre == 4 ? 12 : 0) -
                 (off_centre == 0 && rank == 1 ? 40 : 0) + 2 * (20 - crowd);
      if (role == Role::Cannon) total += 2 * count(reach) + cannon_bonus(p, s, their_general) + crowd - 20;
      if (role == Role::Soldier) total += soldier_bonus(off_centre, rank) + (32 - crowd);
      attackers += rank >= 5 && (role != Role::Soldier || off_centre < 3);
      pressure += count(reach & palace[~us]) + (rank >= 6 && role != Role::Soldier ? 2 : 0);
    }
  const int advisors = count(p.pieces(~us, Role::Advisor)), elephants = count(p.pieces(~us, Role::Elephant));
  const int exposure = 2 + 2 * (2 - advisors) + (2 - elephants) + 2 * own_rank(their_general, ~us) +
                       (file_of(their_general) != 4);
  total += std::min(attackers * pressure * exposure * 2 / 3, 500) + 15 * own_rank(their_general, ~us);
  total -= advisors * worth[Role::Advisor] + elephants * worth[Role::Elephant];
  const Bitboard knit = (p.roles[Role::Advisor] | p.roles[Role::Elephant]) & p.sides[us] & a_file << 4;
  return total + 14 * count(knit);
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
