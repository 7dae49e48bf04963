#include "chesses/record/unseen_tags.h"

#include <algorithm>

#include "chesses/base/spelling.h"
#include "chesses/base/text.h"

namespace chesses::record {

UnseenTags::UnseenTags(const Query& query) {
  for (const std::vector<GameTest>* tests : {&query.tests, &query.alternatives})
    for (const GameTest& test : *tests)
      if (test.is_about_tags() && !same_name(test.field(), "player") &&
          std::ranges::count(names_, test.field()) == 0)
        names_.push_back(test.field());
  seen_ = std::vector<std::atomic<bool>>(names_.size());
}

void UnseenTags::look_at(const Record& record) {
  for (size_t i = 0; i < names_.size(); ++i)
    if (!seen_[i] && record.find(names_[i])) seen_[i] = true;
}

std::vector<std::string> UnseenTags::hints() const {
  constexpr std::string_view usual =
      "Event Site Date Round White Black Red Result WhiteElo BlackElo ECO Opening Annotator TimeControl "
      "Termination player variant plies reason";
  std::vector<std::string> hints;
  for (size_t i = 0; i < names_.size(); ++i) {
    if (seen_[i]) continue;
    const auto distance = [&](std::string_view field) {
      return edit_distance(lower(field), lower(names_[i]));
    };
    const std::string_view nearest = std::ranges::min(split(usual), {}, distance);
    const bool is_a_slip = distance(nearest) > 0 && distance(nearest) <= 2;
    hints.push_back(
        cat("no game has a tag ", quote(names_[i]), is_a_slip ? cat("; did you mean ", nearest, '?') : ""));
  }
  return hints;
}

}  // namespace chesses::record
