// What both searches share: a budget, a level's blind spots, and a memory of positions.
#pragma once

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
                                               {5'000, 4, 32, 30},
                                               {16'000, 64, 32, 18},
                                               {55'000, 64, 32, 10},
                                               {200'000, 64, 32, 4},
                                               {800'000, 64, 32, 1}}};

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
    return int(mix(key, limits.seed) % (2 * skill.misjudgment + 1)) - skill.misjudgment;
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

// The transposition table. It forgets between turns, so that a choice depends on the game and the seed alone.
class Memory {
 public:
  enum class Bound : uint8_t { Lower, Upper, Exact };
  struct Entry {
    Key key;
    Choice move;
    int16_t score;
    int8_t depth;
    Bound bound;
    bool settles(int alpha, int beta, int value) const {
      return bound == Bound::Exact || (bound == Bound::Lower ? value >= beta : value <= alpha);
    }
  };

  void reset(uint64_t nodes) {
    entries_.assign(std::bit_ceil(std::clamp<uint64_t>(nodes / 2, 1024, 1 << 20)), {});
  }
  const Entry* find(Key key) const {
    return entries_[key % entries_.size()].key == key ? &entries_[key % entries_.size()] : nullptr;
  }
  void store(Entry entry) {
    Entry& slot = entries_[entry.key % entries_.size()];
    if (entry.depth + 3 >= slot.depth || entry.bound == Bound::Exact) slot = entry;
  }

 private:
  std::vector<Entry> entries_;
};

// A move with the key that it is sorted by. All plies share one stack of them, so no list has a fixed size.
template <class Move>
struct Ranked {
  Move move;
  int rank;
};

template <class Move>
Move take_best(std::vector<Ranked<Move>>& stack, size_t from, size_t end) {
  size_t best = from;
  for (size_t i = from + 1; i < end; ++i) best = stack[i].rank > stack[best].rank ? i : best;
  std::swap(stack[from], stack[best]);
  return stack[from].move;
}

}  // namespace chesses
