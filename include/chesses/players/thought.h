// What both searches share: a budget, a level's blind spots, and a memory of positions.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "chesses/players/player.h"
#include "chesses/rules/family.h"

namespace chesses {

// A weak level errs as people do: it looks a short way ahead, overlooks recaptures, and misjudges what it
// sees.
struct Skill {
  uint64_t nodes;
  int depth;
  int captures;     // how many it follows past that depth
  int misjudgment;  // the most that a position's value is off by
};
constexpr std::array<Skill, top_level> skills{{{200, 1, 0, 150},
                                               {1'000, 2, 0, 80},
                                               {2'500, 2, 2, 45},
                                               {5'000, 64, 32, 30},
                                               {16'000, 64, 32, 18},
                                               {55'000, 64, 32, 10},
                                               {200'000, 64, 32, 4},
                                               {600'000, 64, 32, 1}}};

class Thought {
 public:
  Thought(Skill level, const Limits& wanted)
      : skill(level),
        limits(wanted),
        budget_(wanted.nodes.value_or(wanted.time ? UINT64_MAX : level.nodes)),
        allowance_(std::min(wanted.time.value_or(forever), wanted.at_most.value_or(forever))) {}

  // Counts a node, and says whether the search must end.
  bool tick() {
    if (++nodes % 512 == 0) stopped |= now() - began_ >= allowance_ || (limits.stop && *limits.stop);
    return stopped |= nodes > budget_ && has_answer;
  }
  bool worth_going_deeper(int depth) const {
    return !stopped && depth <= std::min(skill.depth, limits.depth);
  }
  int error(Key key) const {
    return int(uint32_t(mix(key, limits.seed)) * uint64_t(2 * skill.misjudgment + 1) >> 32) -
           skill.misjudgment;
  }

  const Skill skill;
  const Limits& limits;
  uint64_t nodes = 0;
  bool stopped = false, has_answer = false;

 private:
  static constexpr Millis forever = std::chrono::hours(24 * 365);
  const uint64_t budget_;
  const Millis allowance_;
  const Instant began_ = now();
};

// The transposition table, and what earlier searches have taught.
class Memory {
 public:
  enum class Bound : uint8_t { Lower, Upper, Exact };
  struct Entry {
    Choice move;
    int16_t score, standing;
    int8_t depth;
    Bound bound;
    uint8_t age = 0;
    uint32_t check = 0;  // the part of the key that its place does not tell
    bool settles(int alpha, int beta, int value) const {
      return bound == Bound::Exact || (bound == Bound::Lower ? value >= beta : value <= alpha);
    }
  };
  struct Lessons {
    std::array<std::array<std::array<int16_t, 1 << 15>, 2>, 3> history;
    std::array<std::array<std::array<int16_t, 1 << 14>, 3>, 2> bias;
  };

  // A search by nodes starts afresh, so that its choice depends on the game and the seed alone. One by time
  // need not.
  void prepare(uint64_t nodes, bool afresh) {
    const size_t size = std::bit_ceil(std::clamp<uint64_t>(nodes, 1024, 1 << 20));
    ++age_;
    if (!afresh && size <= entries_.size()) return;
    entries_.assign(size, {});
    lessons_.reset();
  }
  Lessons& lessons() { return *(lessons_ ? lessons_ : lessons_ = std::make_unique<Lessons>()); }
  void prefetch(Key key) const { __builtin_prefetch(&entries_[place(key)]); }
  const Entry* find(Key key) const {
    return entries_[place(key)].check == check(key) ? &entries_[place(key)] : nullptr;
  }
  void store(Key key, Entry entry) {
    Entry& slot = entries_[place(key)];
    std::tie(entry.age, entry.check) = std::pair(age_, check(key));
    if (slot.check == entry.check && entry.move == Choice{}) entry.move = slot.move;
    if (entry.depth + 2 >= slot.depth || entry.bound == Bound::Exact ||
        (slot.age != age_ && slot.check != entry.check))
      slot = entry;
  }

 private:
  size_t place(Key key) const { return key & (entries_.size() - 1); }
  static uint32_t check(Key key) { return uint32_t(key >> 32) | 1; }

  std::vector<Entry> entries_;
  std::unique_ptr<Lessons> lessons_;
  uint8_t age_ = 0;
};

// A move with the key that it is sorted by. All plies share one stack of them, so no list has a fixed size.
template <class Move>
struct Ranked {
  Move move;
  int rank;
};

template <class Move>
Move take_best(std::vector<Ranked<Move>>& stack, size_t from, size_t end) {
  // Rank and place in one number, so that the loop has no branch.
  int64_t best = INT64_MIN;
  for (size_t i = from; i < end; ++i)
    best = std::max(best, int64_t{stack[i].rank} * 65536 + int64_t(end - i));
  std::swap(stack[from], stack[end - (best & 65535)]);
  return stack[from].move;
}

}  // namespace chesses
