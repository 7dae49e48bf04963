#include <algorithm>

#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/ui/book.h"

namespace chesses {
namespace {

constexpr int width = 78;

// The game named, else the one that an id such as "xiangqi.river" names, else each in turn.
std::vector<const Variant*> candidates(const Options& options, std::string_view query) {
  std::vector<const Variant*> found{options.setup().variant};
  const auto prefix = find_variant(query.substr(0, query.find('.')));
  if (prefix) found.insert(options.has("variant") ? found.end() : found.begin(), *prefix);
  if (!options.has("variant")) found.insert(found.end(), variants().begin(), variants().end());
  return found;
}

void print_topics(const Options& options, const Variant& variant, const std::vector<Topic>& topics) {
  for (const Topic& topic : topics)
    if (options.has("json"))
      print(Json()
                .text("variant", variant.name)
                .text("id", topic.id)
                .text("title", topic.title)
                .text("text", topic.text)
                .line());
    else
      print(cat(&topic == topics.data() ? "" : "\n",
                topic_text(variant, topic, width, look_for(display_of(options)), true)));
}

}  // namespace

int rules_command(const Options& options) {
  std::string query = join(options.arguments, " ");
  const Variant* variant = &options.game()->variant();
  if (const auto named = find_variant(query); named && !options.has("variant"))
    std::tie(variant, query) = std::pair(*named, "");
  if (query.empty()) {
    if (options.has("json"))
      print_topics(options, *variant, topics_of(*variant));
    else
      print(options.has("man") ? book_manual() : book_text(*variant, width, look_for(display_of(options))));
    return 0;
  }
  std::string nearest;
  for (const Variant* candidate : candidates(options, query)) {
    const std::vector<Topic> topics = find_topics(*candidate, query);
    const bool house =
        query.starts_with("house") || std::ranges::count(candidate->house, query, &HouseRule::key) > 0;
    print_topics(options, *candidate, topics);
    if (house && !options.has("json")) print((topics.empty() ? "" : "\n") + house_text(*candidate, width));
    if (house || !topics.empty()) return 0;
    if (nearest.empty()) nearest = nearest_topic(*candidate, query);
  }
  throw UsageError(cat("no rule is called ", quote(query),
                       nearest.empty() ? cat("; chesses rules -v ", variant->name, " prints them all")
                                       : cat("; did you mean '", nearest, "'?")));
}

}  // namespace chesses
