#include "chesses/record/seen_games.h"

#include <utility>

namespace chesses::record {

size_t SeenGames::place_for(Key identity) const {
  const size_t mask = slots_.size() - 1;
  size_t at = identity & mask;
  while (slots_[at] != vacant && slots_[at] != identity) at = (at + 1) & mask;
  return at;
}

bool SeenGames::contains(Key identity) const {
  const std::lock_guard lock(mutex_);
  return slots_[place_for(stored(identity))] != vacant;
}

bool SeenGames::insert(Key identity) {
  const std::lock_guard lock(mutex_);
  Key& slot = slots_[place_for(stored(identity))];
  if (slot != vacant) return false;
  slot = stored(identity);
  ++size_;
  const bool has_room = 4 * size_ <= 3 * slots_.size();
  if (has_room) return true;
  const std::vector<Key> old = std::exchange(slots_, std::vector<Key>(2 * slots_.size()));
  for (const Key kept : old)
    if (kept != vacant) slots_[place_for(kept)] = kept;
  return true;
}

}  // namespace chesses::record
