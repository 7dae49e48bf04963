// The search for games with chance: expectimax, pruned at chance nodes by Ballard's Star1.
// Values are the searcher's own, and every other seat is taken to play against it.
#pragma once

#include <algorithm>

#include "chesses/players/thought.h"

namespace chesses {

template <Family G>
class Expectimax {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  Expectimax(const G& g, std::span<const Position> history, Thought& thought, Memory& memory)
      : g_(g),
        thought_(thought),
        memory_(memory),
        path_(history.begin(), history.end()),
        root_(history.size()),
        us_(g.mover(history.back())) {
    path_.reserve(root_ + max_ply + 2);  // references into it stay good
  }

  Move choose(std::vector<Move> moves, Chance roll) {
    for (int depth = 1;
         thought_.worth_going_deeper(depth) && depth <= (Rolls<G> ? deepest_roll : max_ply / 2); ++depth) {
      int best = -won - 1;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int score = after(*move, roll, depth, best, won + 1);
        if (thought_.stopped) break;
        if (score <= best) continue;
        best = score;
        std::rotate(moves.begin(), move, move + 1);
      }
      thought_.has_answer = true;
      if (std::abs(best) >= won - depth) break;
    }
    return moves[0];
  }

 private:
  using Bound = Memory::Bound;
  static constexpr int max_ply = 64, won = 10'000;
  static constexpr int deepest_roll = 5;  // beyond it the dice have blurred everything
  static constexpr int flip_cost = 2;     // plies of depth, since a flip has up to fourteen outcomes

  int ply() const { return int(path_.size() - root_); }

  // Squashed, so that values average as chances of winning do, and a gamble is never worth a won game.
  int evaluate() const {
    const int value = g_.evaluate(path_.back(), us_) + thought_.error(g_.key(path_.back()));
    return int(int64_t{won - 500} * value / (std::abs(value) + 1500));
  }

  // Each outcome is searched only within the window in which it could still matter.
  template <class Value>
  static int average(const Chances& outcomes, int alpha, int beta, Value value_of) {
    int total = 0, sum = 0;
    for (const Weighted way : outcomes) total += way.weight;
    for (int left = total; const Weighted way : outcomes) {
      left -= way.weight;
      const int low = (alpha * total - sum - won * left) / way.weight - 1,
                high = (beta * total - sum + won * left) / way.weight + 1;
      sum +=
          way.weight * value_of(way.outcome, std::clamp(low, -won - 1, won), std::clamp(high, -won, won + 1));
      if (sum + won * left <= alpha * total) return alpha;
      if (sum - won * left >= beta * total) return beta;
    }
    return sum / total;
  }

  int enter(const Position& p, int depth, int alpha, int beta) {
    path_.push_back(p);
    const int value = before_roll(depth, alpha, beta);
    path_.pop_back();
    return value;
  }

  int after(Move m, Chance roll, int depth, int alpha, int beta) {
    const Position& p = path_.back();
    const Chances outcomes = outcomes_of(g_, p, m);
    if (outcomes.empty()) return enter(g_.play(p, {m, roll}), depth - 1, alpha, beta);
    return average(outcomes, alpha, beta, [&](Chance shown, int low, int high) {
      return enter(g_.play(p, {m, roll, shown}), depth - 1 - flip_cost, low, high);
    });
  }

  int before_roll(int depth, int alpha, int beta) {
    if (thought_.tick()) return 0;
    if (const Ending end = g_.ending(path_))
      return !end.winner ? 0 : end.winner == us_ ? won - ply() : ply() - won;
    if (ply() >= max_ply) return evaluate();
    if constexpr (Rolls<G>) {
      if (depth <= 0) return evaluate();
      return average(g_.rolls(path_.back()), alpha, beta,
                     [&](Chance roll, int low, int high) { return best_choice(roll, depth, low, high); });
    }
    return depth > -thought_.skill.captures - flip_cost ? best_choice(Chance::None, depth, alpha, beta)
                                                        : evaluate();
  }

  // Pushes the moves worth trying, and says whether a flip was among those left out.
  bool rank_moves(Chance roll, int depth, const Memory::Entry* known) {
    const Position& p = path_.back();
    bool can_flip = false;
    list_.clear();
    g_.generate(p, roll, list_);
    for (const Move m : list_) {
      const int gain = g_.gain(p, m);
      if constexpr (HasOutcomes<G>) {
        if (m.flips()) {
          can_flip = true;
          continue;
        }
      }
      if (depth > 0 || gain > 0)
        stack_.push_back({m, known && known->move == std::bit_cast<Choice>(m) ? 1 << 30 : gain});
    }
    return can_flip;
  }

  int best_choice(Chance roll, int depth, int alpha, int beta) {
    const Position& p = path_.back();
    const int sign = g_.mover(p) == us_ ? 1 : -1;
    const Key key = mix(g_.key(p), number(roll) << 2 | number(us_));
    const Memory::Entry* const known = depth > 0 ? memory_.find(key) : nullptr;
    if (known && known->depth >= depth && std::abs(known->score) < won - 500 &&
        known->settles(alpha, beta, known->score))
      return known->score;
    // From the mover's side from here on. Past the horizon it may stand, or capture.
    const int floor = sign > 0 ? alpha : -beta, ceiling = sign > 0 ? beta : -alpha;
    int best = depth > 0 ? -won - 1 : sign * evaluate();
    if (best >= ceiling) return sign * best;
    const auto within = [&](auto search) {
      return sign > 0 ? search(std::max(floor, best), ceiling) : -search(-ceiling, -std::max(floor, best));
    };
    const size_t from = stack_.size();
    [[maybe_unused]] const bool can_flip = rank_moves(roll, depth, known);
    Move chosen{};
    for (size_t i = from, end = stack_.size(); i < end && best < ceiling; ++i) {
      const Move m = take_best(stack_, i, end);
      if (const int score = within([&](int low, int high) { return after(m, roll, depth, low, high); });
          score > best)
        std::tie(best, chosen) = std::pair(score, m);
    }
    stack_.resize(from);
    // Below the root, some flip far from the action is nearly always to be had, and is as good as passing.
    if constexpr (HasOutcomes<G>) {
      if (can_flip && depth > 0 && best < ceiling)
        best = std::max(best,
                        within([&](int low, int high) { return enter(g_.pass(p), depth - 1, low, high); }));
    }
    const int value = sign * best;
    if (depth > 0 && !thought_.stopped)
      memory_.store(key, {std::bit_cast<Choice>(chosen), int16_t(value), 0, int8_t(depth),
                          value >= beta    ? Bound::Lower
                          : value <= alpha ? Bound::Upper
                                           : Bound::Exact});
    return value;
  }

  const G& g_;
  Thought& thought_;
  Memory& memory_;
  std::vector<Position> path_;
  const size_t root_;
  const Seat us_;
  typename G::Moves list_;
  std::vector<Ranked<Move>> stack_;
};

}  // namespace chesses
