#include "players/evaluation/built_in.h"
#include "players/evaluation/surplus.h"
#include "players/evaluation/weight.h"
#include "players/evaluation/xiangqi/evaluator.h"

namespace chesses::players::xiangqi {

// Rough values, for ordering moves and judging exchanges.
constexpr ArrayBy<Role, int, 8> worth{{2000, 130, 130, 960, 410, 450, 70, 0}};

CHESSES_BUILD_IN(NetworkWeights<XiangqiFeatures>, xiangqi_network_weights, "xiangqi.bin");

XiangqiEvaluator::XiangqiEvaluator(const Xiangqi&) : network_(xiangqi_network_weights) {}

int XiangqiEvaluator::evaluate(const Position& p, Seat seat) {
  const Seat mover = Xiangqi::mover(p);
  int estimate = fastest([&] { return with_surplus(network_.evaluate(p, mover), p, all_roles, worth); });
  const Seat leader = estimate > 0 ? mover : rival(mover);
  if (!Xiangqi::could_win(p, leader)) estimate /= 8;
  return faded(seat == mover ? estimate : -estimate, p.quiet, Xiangqi::move_limit);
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

}  // namespace chesses::players::xiangqi
