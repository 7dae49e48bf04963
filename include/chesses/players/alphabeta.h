// The search for games without chance: iterative principal-variation search, with quiescence.
#pragma once

#include <algorithm>

#include "chesses/players/thought.h"

namespace chesses {

template <Searchable G>
class AlphaBeta {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  AlphaBeta(const G& g, std::span<const Position> history, Thought& thought, Memory& memory)
      : g_(g), thought_(thought), memory_(memory) {
    const size_t kept = std::min<size_t>(history.size(), std::min(history.back().quiet, 200) + 1);
    path_.reserve(kept + max_ply + 2);  // references into it stay good
    for (const Position& p : history.last(kept)) {
      path_.push_back(p);
      keys_.push_back(g_.key(p));
    }
  }

  Move choose(std::vector<Move> moves) {
    roots_ = std::move(moves);
    best_ = roots_[0];
    frames_[0].checked = g_.in_check(path_.back());
    for (int depth = 1, score = 0; thought_.worth_going_deeper(depth); ++depth) {
      // The score is expected near the last one. The window widens until it holds it.
      for (int margin = depth > 4 ? 20 : infinite;; margin *= 3) {
        const int alpha = std::max(score - margin, -infinite), beta = std::min(score + margin, infinite);
        score = search(depth, alpha, beta);
        if (thought_.stopped) return best_;
        if (score > alpha && score < beta) break;
      }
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
  static constexpr int remembered_rank = 1 << 30, capture_rank = 1 << 21, killer_rank = 1 << 19;

  struct Frame {
    bool checked = false;
    bool cuts = false;         // a move is expected to beat beta
    int raw = -infinite;       // the static value; none in check
    int standing = -infinite;  // that, corrected
    Move arrival{};
    std::array<Move, 2> killers{};
  };

  // The remembered move, and what to do with it.
  struct Lead {
    enum Use : uint8_t { First, Extended, LeftOut };
    Move move;
    Use use;
  };

  void enter(const Position& p, Move m) {
    keys_.push_back(g_.key(p));
    memory_.prefetch(keys_.back());
    path_.push_back(p);
    frames_[++ply_].arrival = m;
    frames_[ply_].checked = g_.in_check(p);
    frames_[ply_].cuts = !frames_[ply_ - 1].cuts;
  }
  void leave() {
    path_.pop_back();
    keys_.pop_back();
    --ply_;
  }
  int evaluate() const {
    return std::clamp(g_.evaluate(path_.back(), g_.mover(path_.back())) + thought_.error(keys_.back()),
                      1000 - decisive, decisive - 1000);
  }

  // How far searches have differed from the static value in positions that share an aspect with this one.
  std::array<int16_t*, 3> biases() {
    auto& bias = lessons_.bias[number(g_.mover(path_.back()))];
    const std::array<Key, 3> aspects = g_.aspects(path_.back());
    return {&bias[0][aspects[0] >> 50], &bias[1][aspects[1] >> 50], &bias[2][aspects[2] >> 50]};
  }
  int stand(const Memory::Entry* known) {
    Frame& frame = frames_[ply_];
    if (frame.checked) return frame.standing = frame.raw = -infinite;
    const auto bias = biases();
    frame.raw = known ? known->standing : evaluate();
    return frame.standing = frame.raw + (*bias[0] + *bias[1] + *bias[2]) / 256;
  }
  // A remembered score is better than the static value, where its bound lies beyond that.
  int best_guess(const Memory::Entry* known) const {
    const int standing = frames_[ply_].standing;
    return known && known->settles(standing, standing, known->score) && std::abs(known->score) < decisive - 1
               ? known->score
               : standing;
  }
  // Moves a record towards a limit, more slowly as it comes near.
  static void nudge(int16_t& record, int bonus) {
    record = int16_t(record + bonus - record * std::abs(bonus) / 16384);
  }
  int value_of(const Ending& end, int win) const {
    return !end.winner ? 0 : end.winner == g_.mover(path_.back()) ? win : -win;
  }

  // How well a quiet move has done: anywhere, after the last move, and after the one before.
  int16_t& history(Move m, int context) {
    const uint32_t earlier =
        context > 0 && ply_ + 1 >= context ? std::bit_cast<uint32_t>(frames_[ply_ + 1 - context].arrival) : 0;
    return lessons_.history[context][number(g_.mover(path_.back()))]
                           [(std::bit_cast<uint32_t>(m) + earlier * 0x2545f491U) * 0x9e3779b1U >> 17];
  }

  // One repetition is judged as three would be: whoever could avoid it once, can again.
  std::optional<int> repetition() const {
    const size_t last = path_.size() - 1, reach = std::min<size_t>(path_.back().quiet, last - null_at_);
    for (size_t ago = 4; ago <= reach; ago += 2)
      if (keys_[last - ago] == keys_[last])
        return value_of(g_.repeated(std::span(path_).last(ago + 1)), decisive - 1);
    return {};
  }

  void push_moves(bool all) {
    list_.clear();
    if (ply_ == 0)
      std::ranges::for_each(roots_, [&](Move m) { list_.push(m); });
    else if (all)
      g_.generate(path_.back(), Chance::None, list_);
    else
      g_.generate_captures(path_.back(), list_);
    for (const Move m : list_) stack_.push_back({m, remembered_rank});
  }

  // Good captures, killers, quiet moves by their history, then captures that lose.
  void rank_moves(size_t from) {
    const Position& p = path_.back();
    for (auto& [m, rank] : std::span(stack_).subspan(from)) {
      if (const int gain = g_.gain(p, m); gain > 0)
        rank = (g_.loses_material(p, m) ? -capture_rank : capture_rank) + 16 * gain + history(m, 0) / 16;
      else if (m == frames_[ply_].killers[0] || m == frames_[ply_].killers[1])
        rank = killer_rank;
      else
        rank = history(m, 0) + history(m, 1) + history(m, 2);
    }
  }

  void remember(Move m, int score, int depth, int alpha, int beta) {
    const Bound bound = score >= beta ? Bound::Lower : score <= alpha ? Bound::Upper : Bound::Exact;
    if (!thought_.stopped)
      memory_.store(keys_.back(), {std::bit_cast<Choice>(m), int16_t(shifted(score, ply_)),
                                   int16_t(frames_[ply_].raw), int8_t(depth), bound});
  }

  int quiesce(int captures, int alpha, int beta) {
    const Position& p = path_.back();
    if (thought_.tick()) return 0;
    const bool checked = frames_[ply_].checked;
    if (ply_ >= max_ply || captures < 0 || (captures == 0 && !checked)) return evaluate();
    const Memory::Entry* const known = memory_.find(keys_.back());
    if (known && known->settles(alpha, beta, shifted(known->score, -ply_)))
      return shifted(known->score, -ply_);
    const int standing = stand(known);
    int best = checked ? ply_ - mate_score : best_guess(known);
    Move chosen{};
    const size_t from = stack_.size();
    if (best < beta) push_moves(checked);
    rank_moves(from);
    for (size_t i = from, end = stack_.size(); i < end && best < beta; ++i) {
      const Move m = take_best(stack_, i, end);
      const bool hopeless = stack_[i].rank < -killer_rank ||
                            (checked ? g_.gain(p, m) == 0 : standing + g_.gain(p, m) + 220 < alpha);
      if (hopeless && !checked && stack_[i].rank > 0) best = std::max(best, standing + g_.gain(p, m) + 220);
      if (hopeless && best > -decisive) continue;
      enter(g_.play(p, {m}), m);
      const int score = -quiesce(captures - 1, -beta, -std::max(alpha, best));
      leave();
      if (score > best) std::tie(best, chosen) = std::pair(score, m);
    }
    stack_.resize(from);
    remember(chosen, best, 0, std::max(alpha, beta - 1), beta);
    return best;
  }

  // If even passing keeps the score above beta, a real move will too.
  bool passing_is_enough(int depth, int beta) {
    const size_t outer = null_at_;
    const int reduction = 4 + depth / 4 + std::min((frames_[ply_].standing - beta) / 200, 2);
    enter(g_.pass(path_.back()), {});
    null_at_ = path_.size() - 1;
    const int score = -search(depth - reduction, -beta, 1 - beta);
    leave();
    null_at_ = outer;
    return score >= beta;
  }

  bool improving() const { return ply_ < 2 || frames_[ply_].standing > frames_[ply_ - 2].standing; }

  int search(int depth, int alpha, int beta) {
    const Position& p = path_.back();
    const bool principal = beta - alpha > 1, checked = frames_[ply_].checked;
    if (ply_ > 0) {
      if (const auto repeated = repetition()) return *repeated;
      if (g_.exhausted(p) && !checked) return 0;
    }
    depth += checked && thought_.skill.captures > 2;
    if (depth <= 0 || ply_ >= max_ply) return quiesce(thought_.skill.captures, alpha, beta);
    if (thought_.tick()) return 0;
    if (principal) frames_[ply_].cuts = false;
    const Memory::Entry* const known = memory_.find(keys_.back());
    const Move remembered = ply_ == 0 ? best_ : known ? std::bit_cast<Move>(known->move) : Move{};
    const int recalled = known ? shifted(known->score, -ply_) : 0;
    if (known && !principal && known->depth >= depth && known->settles(alpha, beta, recalled))
      return recalled;
    const int standing = stand(known);
    frames_[ply_ + 1].killers = {};
    if (!checked && !principal && std::abs(beta) < decisive - 1) {
      const int guess = best_guess(known);
      if (depth <= 7 && guess - 80 * (depth - improving()) - 20 >= beta) return (guess + beta) / 2;
      if (depth <= 2 && guess + 250 * depth < alpha)
        if (const int score = quiesce(thought_.skill.captures, alpha, beta); score <= alpha) return score;
      if (depth >= 3 && guess >= beta && standing >= beta && null_at_ != path_.size() - 1 &&
          !g_.fears_zugzwang(p) && passing_is_enough(depth, beta))
        return beta;
    }
    const bool trusted = depth >= 6 && ply_ > 0 && known && known->depth + 3 >= depth &&
                         known->bound != Bound::Upper && std::abs(recalled) < decisive - 1;
    // A move far better than all the others is worth a deeper look. If they too beat beta, no look is needed.
    const int bar = recalled - 2 * depth,
              others = trusted && ply_ < 30
                           ? search_moves((depth - 1) / 2, bar - 1, bar, {remembered, Lead::LeftOut})
                           : bar;
    if (trusted && others >= bar && bar >= beta) return bar;
    return search_moves(depth - (remembered == Move{} && depth > 3 && (principal || frames_[ply_].cuts)),
                        alpha, beta, {remembered, others < bar ? Lead::Extended : Lead::First});
  }

  // Whether a quiet move or a losing capture is not worth a look.
  bool futile(Ranked<Move> ranked, int depth, int alpha) const {
    if (ranked.rank < -killer_rank) return depth <= 2;
    return frames_[ply_].standing + 90 + 80 * depth <= alpha || ranked.rank < -4000 * depth ||
           (depth <= 4 && g_.loses_material(path_.back(), ranked.move));
  }

  int reduction(Ranked<Move> ranked, int tried, int depth, bool principal) const {
    if (depth < 3 || tried < 1 + principal + (ply_ == 0)) return 0;
    const auto log = [](int n) {
      return 4 * (int(std::bit_width(unsigned(n))) - 2) + (4 * n >> (std::bit_width(unsigned(n)) - 1));
    };  // in quarters of a doubling
    const int merit = std::abs(ranked.rank) < killer_rank ? ranked.rank / 10'000 : 1;
    const int plies =
        (log(depth) * log(tried) + 45) / 85 - principal + !improving() + frames_[ply_].cuts - merit;
    return std::clamp(plies, 0, depth - 2);
  }

  // Only the first move gets the full window and depth, unless another turns out better.
  int search_reply(int depth, int reduced, int floor, int beta, bool first) {
    if (reduced > 0) frames_[ply_].cuts = true;
    int score = first ? infinite : -search(depth - reduced, -floor - 1, -floor);
    frames_[ply_].cuts = !frames_[ply_ - 1].cuts;
    if (score > floor && reduced > 0) score = -search(depth, -floor - 1, -floor);
    return first || (score > floor && score < beta) ? -search(depth, -beta, -floor) : score;
  }

  int search_moves(int depth, int alpha, int beta, Lead lead) {
    const Position& p = path_.back();
    const size_t from = stack_.size();
    push_moves(true);
    const size_t end = stack_.size();
    if (from == end) return value_of(g_.no_move(p), mate_score - ply_);
    // The remembered move often cuts off, and then the others need no ranking.
    const auto found = std::ranges::find(stack_.begin() + from, stack_.end(), lead.move, &Ranked<Move>::move);
    const size_t rest = from + (found != stack_.end());
    if (rest > from) std::swap(stack_[from], *found);
    const bool prunes = !frames_[ply_].checked && ply_ > 0 && depth <= 7 && thought_.skill.captures > 2;
    int best = lead.use == Lead::LeftOut ? alpha : -infinite;
    Move chosen = lead.move;
    for (size_t i = lead.use == Lead::LeftOut ? rest : from; i < end && best < beta; ++i) {
      if (i == rest) rank_moves(rest);
      const Move m = i < rest ? lead.move : take_best(stack_, i, end);
      const int tried = int(i - from), floor = std::max(alpha, best), rank = stack_[i].rank;
      const bool optional = prunes && best > -decisive && rank < killer_rank;
      if (optional && tried > (4 + depth * depth) * (improving() ? 3 : 2) / 2) break;
      const Position next = g_.play(p, {m});
      if (optional && futile(stack_[i], depth, floor) && !g_.in_check(next)) continue;
      const int reduced = rank <= killer_rank ? reduction(stack_[i], tried, depth, beta - alpha > 1) : 0;
      enter(next, m);
      const int score = search_reply(depth - 1 + (i < rest && lead.use == Lead::Extended),
                                     std::max(0, reduced - frames_[ply_].checked), floor, beta, tried == 0);
      leave();
      if (thought_.stopped) break;
      best = std::max(best, score);
      if (score > floor) chosen = m;
      if (ply_ == 0) best_ = chosen;
      if (best >= beta) reward(std::span(stack_).subspan(from, tried + 1), depth);
    }
    stack_.resize(from);
    if (lead.use == Lead::LeftOut) return best;
    remember(chosen, best, depth, alpha, beta);
    // A bound shows a bias only when it lies beyond the static value, and a capture shows none.
    const int surprise = best - frames_[ply_].standing;
    if (!frames_[ply_].checked && !thought_.stopped && (best <= alpha || g_.gain(p, chosen) == 0) &&
        (surprise > 0 ? best > alpha : best < beta))
      for (int16_t* bias : biases()) nudge(*bias, std::clamp(surprise * depth * 3, -4096, 4096));
    return best;
  }

  // The last of the moves tried caused a cut-off.
  void reward(std::span<const Ranked<Move>> tried, int depth) {
    const int bonus = std::min(160 * depth - 80, 1600);
    const bool quiet = g_.gain(path_.back(), tried.back().move) == 0;
    for (const Ranked<Move>& other : tried)
      for (int context = 0; context < (quiet ? 3 : 1); ++context)
        nudge(history(other.move, context), &other == &tried.back() ? bonus : -bonus);
    if (auto& killers = frames_[ply_].killers; quiet && killers[0] != tried.back().move)
      killers = {tried.back().move, killers[0]};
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
      if (known) m = std::bit_cast<Move>(known->move);
      if (!known || !list_.contains(m)) break;
    }
    return line;
  }

  const G& g_;
  Thought& thought_;
  Memory& memory_;
  std::vector<Position> path_;
  std::vector<Key> keys_;
  int ply_ = 0;
  size_t null_at_ = 0;
  std::vector<Move> roots_;
  Move best_{};
  typename G::Moves list_;
  std::vector<Ranked<Move>> stack_;
  std::array<Frame, max_ply + 2> frames_{};
  Memory::Lessons& lessons_ = memory_.lessons();
};

}  // namespace chesses
