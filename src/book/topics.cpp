#include <algorithm>

#include "book/registry.h"
#include "chesses/base/text.h"

namespace chesses::book {
namespace {

// A shared sample names no roll, so it takes one that allows the word, or else the one that allows the most.
Chance roll_for(const Game& game, std::string_view word) {
  Chance widest = Chance::None;
  size_t most = 0;
  for (const Weighted roll : game.rolls()) {
    if (game.read_with(roll.outcome, word)) return roll.outcome;
    if (const size_t choices = game.choices(roll.outcome).size(); choices > most) {
      widest = roll.outcome;
      most = choices;
    }
  }
  return widest;
}

}  // namespace

std::vector<Topic> topics_of(const Variant& variant) {
  std::vector<Topic> all;
  const GameBook book = book_of(variant);
  for (const auto chapter : book.chapters)
    for (const Topic& topic : chapter ? chapter() : chapters::Chapter{})
      if (std::ranges::count(all, topic.id, &Topic::id) == 0 && !is_listed(topic.id, book.left_out))
        all.push_back(topic);
  return all;
}

std::vector<HouseRule> house_rules_of(const Variant& variant, const Topic& topic) {
  std::vector<HouseRule> found;
  for (const HouseRule& rule : variant.house)
    if (topic.id == "house" || is_listed(rule.key, topic.changed_by)) found.push_back(rule);
  return found;
}

Example example_of(const Variant& variant, const Topic& topic) {
  auto game = std::move(*new_game({&variant, cat(topic.sample.house), cat(topic.sample.position)}));
  const auto words = split(topic.sample.turns);
  for (size_t i = 0;; ++i) {
    const bool as_written = contains(words[i], ":") || topic.id.ends_with("no-roll");
    Expected<Turn> turn = game->read_with(as_written ? Chance::None : roll_for(*game, words[i]), words[i]);
    if (!turn || i + 1 == words.size()) return {std::move(game), cat(words[i]), std::move(turn)};
    if (!game->complete(*turn)) turn->outcome = game->outcomes(*turn)[0].outcome;
    game->play(*turn);
  }
}

}  // namespace chesses::book
