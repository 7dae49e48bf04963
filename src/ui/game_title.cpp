#include "ui/game_title.h"

#include "chesses/base/text.h"
#include "chesses/book/openings.h"
#include "chesses/ui/canvas.h"

namespace chesses::ui {
namespace {

std::string opening_caption(const book::Opening& opening, int width) {
  constexpr std::string_view filler = " Variation";
  std::string brief = opening.name;
  for (size_t at = 0; (at = brief.find(filler)) != brief.npos;) brief.erase(at, filler.size());
  const std::string code = cat(" (", opening.eco, ')');
  const std::string briefer = brief.substr(0, brief.find(','));
  for (const std::string& caption : {opening.name + code, brief + code, brief, briefer + code, briefer})
    if (columns(caption) <= width) return caption;
  return cat(opening.family());
}

}  // namespace

std::string title_with_rules(const Game& game) {
  const std::string house = game.house().text();
  return cat(game.variant().title, house.empty() ? "" : ": ", house);
}

std::string opening_or_title(const Game& game, int width) {
  const book::Opening* const opening = game.house().text().empty() ? book::opening_of(game) : nullptr;
  return opening ? opening_caption(*opening, width) : title_with_rules(game);
}

}  // namespace chesses::ui
