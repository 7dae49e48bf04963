#include "chesses/record/game_list.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses::record {

std::optional<GameList> GameList::read(std::string_view text) {
  const auto game = [](std::string_view digits) { return to_number<int64_t>(trim(digits), 1, INT64_MAX); };
  GameList list;
  for (const std::string_view part : split(text, ",")) {
    const size_t dash = part.find('-');
    const std::optional<int64_t> first = game(part.substr(0, dash));
    std::optional<int64_t> last = first;
    if (dash != part.npos) last = dash + 1 == part.size() ? INT64_MAX : game(part.substr(dash + 1));
    if (!first || !last || *last < *first) return {};
    list.ranges_.push_back({*first, *last});
  }
  if (list.ranges_.empty()) return {};
  std::ranges::sort(list.ranges_, {}, &Range::last);
  return list;
}

bool GameList::has(int64_t game) const {
  return std::ranges::any_of(ranges_,
                             [game](Range range) { return range.first <= game && game <= range.last; });
}

int64_t GameList::last() const { return ranges_.back().last; }

std::optional<int64_t> GameList::missing_from(int64_t games) const {
  const bool any_is_there =
      std::ranges::any_of(ranges_, [games](Range range) { return range.first <= games; });
  for (const Range range : ranges_)
    if (range.first > games && (range.first == range.last || !any_is_there)) return range.first;
  return {};
}

}  // namespace chesses::record
