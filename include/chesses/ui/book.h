// The rule books as text: for `rules`, the help screen and the manual.
#pragma once

#include "chesses/rules/game.h"
#include "chesses/ui/canvas.h"

namespace chesses {

std::vector<Topic> topics_of(const Variant& variant);

// A topic's example, played up to its last turn.
struct Example {
  std::unique_ptr<Game> game;
  std::string word;
  Expected<Turn> turn;
};
Example example_of(const Variant& variant, const Topic& topic);

// The topics that a rule id, or words of a title, name.
std::vector<Topic> find_topics(const Variant& variant, std::string_view query);
// The id or title word that is closest in spelling, if any is close.
std::string nearest_topic(const Variant& variant, std::string_view query);

std::string topic_text(const Variant& variant, const Topic& topic, int width, Look look, bool with_diagram);
std::string house_text(const Variant& variant, int width);
std::string book_text(const Variant& variant, int width, Look look);
// All the games, as a man page.
std::string book_manual();

}  // namespace chesses
