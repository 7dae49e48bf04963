// The search for games without chance: iterative principal-variation search, with quiescence.
#pragma once

#include <algorithm>

#include "chesses/players/thought.h"

namespace chesses {

template <Family G>
class AlphaBeta {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  AlphaBeta(const G& g, std::span<const Position> history, Thought& thought, Memory& memory)
      : g_(g), thought_(thought), memory_(memory) {
    const size_t kept = std::min<size_t>(history.size(), std::min(history.back().quiet, 200) + 1);
    path_.reserve(kept + max_ply + 2);  // references into it stay good
    for (const Position& p : history.last(kept)) enter(p);
    root_ = kept - 1;
  }

  Move choose(std::vector<Move> moves) {
    roots_ = std::move(moves);
    best_ = roots_[0];
    for (int depth = 1, score = 0; thought_.worth_going_deeper(depth); ++depth) {
      const int margin = depth > 4 ? 35 : infinite, guess = score;
      score = search(depth, std::max(guess - margin, -infinite), std::min(guess + margin, infinite));
      if (std::abs(score - guess) >= margin) score = search(depth, -infinite, infinite);
      if (thought_.stopped) break;
      thought_.has_answer = true;
      if (thought_.limits.report)
        thought_.limits.report({depth, score, thought_.nodes, expected_line(depth)});
      if (mate_score - std::abs(score) < depth - 2) break;
    }
    return best_;
  }

 private:
  using Bound = Memory::Bound;
  static constexpr int max_ply = 100, infinite = 32'000, decisive = mate_score - max_ply;

  int ply() const { return int(path_.size() - 1 - root_); }
  void enter(const Position& p) {
    path_.push_back(p);
    keys_.push_back(g_.key(p));
  }
  void leave() {
    path_.pop_back();
    keys_.pop_back();
  }
  int evaluate() const {
    return std::clamp(g_.evaluate(path_.back(), g_.mover(path_.back())) + thought_.error(keys_.back()),
                      1 - decisive, decisive - 1);
  }
  int value_of(const Ending& end, int win) const {
    return !end.winner ? 0 : end.winner == g_.mover(path_.back()) ? win : -win;
  }
  int& history(Move m) { return history_[ply() % 2][std::bit_cast<uint32_t>(m) * 0x9e3779b1U >> 19]; }

  // One repetition is judged as three would be: whoever could avoid it once, can again.
  std::optional<int> repetition() const {
    const size_t last = path_.size() - 1, reach = std::min<size_t>(path_.back().quiet, last - null_at_);
    for (size_t ago = 4; ago <= reach; ago += 2)
      if (keys_[last - ago] == keys_[last])
        return value_of(g_.repeated(std::span(path_).last(ago + 1)), decisive - 1);
    return {};
  }

  // Pushes the moves onto the stack: the remembered one, good captures, killers, quiet moves, bad captures.
  void rank_moves(bool all, std::optional<Choice> remembered) {
    const Position& p = path_.back();
    list_.clear();
    if (ply() == 0)
      for (const Move m : roots_) list_.push(m);
    else if (all)
      g_.generate(p, Chance::None, list_);
    else
      g_.generate_captures(p, list_);
    for (const Move m : list_) {
      const int gain = g_.gain(p, m);
      const bool killer = m == killers_[ply()][0] || m == killers_[ply()][1];
      stack_.push_back({m, std::bit_cast<Choice>(m) == remembered ? 1 << 30
                           : gain > 0 ? (g_.loses_material(p, m) ? -(1 << 20) : 1 << 20) + gain
                           : killer   ? 1 << 19
                                      : history(m)});
    }
  }

  int quiesce(int captures, int alpha, int beta) {
    const Position& p = path_.back();
    if (thought_.tick()) return 0;
    const bool checked = g_.in_check(p);
    if (ply() >= max_ply || captures < 0 || (captures == 0 && !checked)) return evaluate();
    const int standing = checked ? ply() - mate_score : evaluate();
    int best = standing;
    if (best >= beta) return best;
    const size_t from = stack_.size();
    rank_moves(checked, {});
    for (size_t i = from, end = stack_.size(); i < end && best < beta; ++i) {
      const Move m = take_best(stack_, i, end);
      const bool hopeless = stack_[i].rank < -(1 << 19) ||
                            (checked ? g_.gain(p, m) == 0 : standing + g_.gain(p, m) + 180 < alpha);
      if (hopeless && best > -decisive) continue;
      enter(g_.play(p, {m}));
      best = std::max(best, -quiesce(captures - 1, -beta, -std::max(alpha, best)));
      leave();
    }
    stack_.resize(from);
    return best;
  }

  // If even passing keeps the score above beta, a real move will too.
  bool passing_is_enough(int depth, int beta) {
    const size_t outer = null_at_;
    enter(g_.pass(path_.back()));
    null_at_ = path_.size() - 1;
    const int score = -search(depth - 4 - depth / 4, -beta, 1 - beta);
    leave();
    null_at_ = outer;
    return score >= beta;
  }

  int search(int depth, int alpha, int beta) {
    const Position& p = path_.back();
    const bool principal = beta - alpha > 1, checked = g_.in_check(p);
    if (ply() > 0) {
      if (const auto repeated = repetition()) return *repeated;
      if (g_.exhausted(p) && !checked) return 0;
    }
    depth += checked && thought_.skill.captures > 2;
    if (depth <= 0 || ply() >= max_ply) return quiesce(thought_.skill.captures, alpha, beta);
    if (thought_.tick()) return 0;
    const Memory::Entry* const known = memory_.find(keys_.back());
    const std::optional<Choice> remembered = ply() == 0 ? std::bit_cast<Choice>(best_)
                                             : known    ? std::optional(known->move)
                                                        : std::nullopt;
    if (known && !principal && known->depth >= depth)
      if (const int score = shifted(known->score, -ply()); known->settles(alpha, beta, score)) return score;
    const int standing = checked || principal ? -infinite : evaluate();
    if (standing > -infinite && std::abs(beta) < decisive - 1) {
      if (depth <= 6 && standing - 85 * depth >= beta) return standing;
      if (depth >= 3 && standing >= beta && null_at_ != path_.size() - 1 && !g_.fears_zugzwang(p) &&
          passing_is_enough(depth, beta))
        return beta;
    }
    return search_moves(depth - (!remembered && depth > 4), alpha, beta, standing, remembered);
  }

  // `standing` is the static value where it may be used to prune, and -infinite elsewhere.
  int search_moves(int depth, int alpha, int beta, int standing, std::optional<Choice> remembered) {
    const Position& p = path_.back();
    const size_t from = stack_.size();
    rank_moves(true, remembered);
    const size_t end = stack_.size();
    if (from == end) return value_of(g_.no_move(p), mate_score - ply());
    int best = -infinite;
    Move chosen = stack_[from].move;
    for (size_t i = from; i < end && best < beta; ++i) {
      const Move m = take_best(stack_, i, end);
      const int tried = int(i - from), floor = std::max(alpha, best);
      const Position next = g_.play(p, {m});
      const bool dull = stack_[i].rank < 1 << 19 && !g_.in_check(next);
      const bool late = tried > 4 + 2 * depth * depth || (depth <= 4 && standing + 70 + 90 * depth <= alpha);
      if (dull && late && standing > -infinite && best > -decisive) continue;
      const int reduction =
          dull && depth >= 3 && tried >= 3
              ? (std::bit_width(unsigned(depth)) * std::bit_width(unsigned(tried)) + 1) / 5 -
                    (beta - alpha > 1)
              : 0;
      enter(next);
      int score = tried == 0
                      ? infinite
                      : -search(std::max(depth - 1 - reduction, depth > 1 ? 1 : 0), -floor - 1, -floor);
      if (score > floor && reduction > 0) score = -search(depth - 1, -floor - 1, -floor);
      if (tried == 0 || (score > floor && score < beta)) score = -search(depth - 1, -beta, -floor);
      leave();
      if (thought_.stopped) break;
      if (score > floor && ply() == 0) best_ = m;
      if (score > best) std::tie(best, chosen) = std::pair(score, m);
      if (best >= beta && g_.gain(p, m) == 0) reward(std::span(stack_).subspan(from, tried + 1), depth);
    }
    stack_.resize(from);
    const Bound bound = best >= beta ? Bound::Lower : best <= alpha ? Bound::Upper : Bound::Exact;
    if (!thought_.stopped)
      memory_.store(
          {keys_.back(), std::bit_cast<Choice>(chosen), int16_t(shifted(best, ply())), int8_t(depth), bound});
    return best;
  }

  // The last of the moves tried caused a cut-off.
  void reward(std::span<const Ranked<Move>> tried, int depth) {
    const int bonus = std::min(16 * depth * depth, 1600);
    for (const Ranked<Move>& other : tried)
      history(other.move) += (&other == &tried.back() ? bonus : -bonus) - history(other.move) * bonus / 16384;
    if (killers_[ply()][0] != tried.back().move) killers_[ply()] = {tried.back().move, killers_[ply()][0]};
  }

  // Mates are stored by their distance from the entry, not from the root.
  static int shifted(int score, int plies) {
    return score >= decisive ? score + plies : score <= -decisive ? score - plies : score;
  }

  std::vector<Turn> expected_line(int depth) {
    std::vector<Turn> line;
    Position p = path_.back();
    for (Move m = best_; std::ssize(line) < depth;) {
      line.push_back({std::bit_cast<Choice>(m)});
      p = g_.play(p, {m});
      list_.clear();
      g_.generate(p, Chance::None, list_);
      const Memory::Entry* const known = memory_.find(g_.key(p));
      if (!known || !list_.contains(m = std::bit_cast<Move>(known->move))) break;
    }
    return line;
  }

  const G& g_;
  Thought& thought_;
  Memory& memory_;
  std::vector<Position> path_;
  std::vector<Key> keys_;
  size_t root_ = 0, null_at_ = 0;
  std::vector<Move> roots_;
  Move best_{};
  typename G::Moves list_;
  std::vector<Ranked<Move>> stack_;
  std::array<std::array<Move, 2>, max_ply + 1> killers_{};
  std::array<std::array<int, 1 << 13>, 2> history_{};
};

}  // namespace chesses
