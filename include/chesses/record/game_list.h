// The games that are wanted from a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chesses::record {

// The numbers of some games in a file, such as "3-7,9".
class GameList {
 public:
  static std::optional<GameList> read(std::string_view text);
  bool has(int64_t game) const;
  int64_t last() const;
  // A game that a file of so many lacks. A range may run past the end.
  std::optional<int64_t> missing_from(int64_t games) const;

 private:
  struct Range {
    int64_t first, last;
  };
  std::vector<Range> ranges_;
};

}  // namespace chesses::record
