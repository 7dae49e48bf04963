// Hints about the tags that a query asks for and no game has.
#pragma once

#include <atomic>

#include "chesses/record/game_filter.h"

namespace chesses::record {

// Notices the tags that a query asks about and no game has, since those are probably mistyped. Threads may
// share it.
class UnseenTags {
 public:
  explicit UnseenTags(const Query& query);
  void look_at(const Record& record);
  // A sentence for each.
  std::vector<std::string> hints() const;

 private:
  std::vector<std::string> names_;
  std::vector<std::atomic<bool>> seen_;
};

}  // namespace chesses::record
