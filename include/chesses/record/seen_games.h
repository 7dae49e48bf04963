// The games that --unique has met.
#pragma once

#include <mutex>
#include <vector>

#include "chesses/rules/basics.h"

namespace chesses::record {

// A hash table of identities, at 11 to 21 bytes a game, and 32 while it grows. Threads may share it.
class SeenGames {
 public:
  // False if it was there already.
  bool insert(Key identity);
  bool contains(Key identity) const;

 private:
  static constexpr Key vacant = 0;
  static Key stored(Key identity) { return identity == vacant ? vacant + 1 : identity; }
  size_t place_for(Key identity) const;

  mutable std::mutex mutex_;
  std::vector<Key> slots_ = std::vector<Key>(1024);
  size_t size_ = 0;
};

}  // namespace chesses::record
