// The user's score against the computer's levels.
#pragma once

#include "chesses/store/library.h"

namespace chesses::store {

struct Tally {
  const Variant* variant;
  int level;
  int won = 0, drawn = 0, lost = 0;
};
// In the order of the variants, and then of the levels.
std::vector<Tally> tallies(std::span<const StoredGame> games);
// The same for the whole library, without the cost of listing a large one.
std::vector<Tally> stored_tallies();

}  // namespace chesses::store
