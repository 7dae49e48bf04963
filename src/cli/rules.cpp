#include <algorithm>

#include "chesses/cli/command.h"
#include "chesses/cli/json.h"
#include "chesses/cli/look.h"
#include "chesses/cli/output.h"
#include "chesses/ui/book.h"

namespace chesses {
namespace {

constexpr int width = 78;

struct Rules : Command {
  LookOptions look;
  bool man = false;

  void declare(Options& options) override {
    look.declare(options);
    options.flag("man", man, "Print every game's rules as a man page");
  }

  int run() override {
    const std::string query = join(arguments, " ");
    const Variant& variant = common.game()->variant();
    const auto named = find_variant(query);
    if (named && !common.variant)
      print_book(**named);
    else if (query.empty())
      print_book(variant);
    else
      answer(query, variant);
    return 0;
  }

  void print_book(const Variant& variant) const {
    if (common.json)
      print_topics(variant, topics_of(variant));
    else
      print(man ? book_manual() : book_text(variant, width, look.look()));
  }

  void print_topics(const Variant& variant, const std::vector<Topic>& topics) const {
    for (const Topic& topic : topics) {
      if (common.json) {
        Json json;
        json.text("variant", variant.name).text("id", topic.id);
        print(json.text("title", topic.title).text("text", topic.text).line());
        continue;
      }
      if (&topic != topics.data()) print("\n");
      print(topic_text(variant, topic, width, look.look(), true));
    }
  }

  // The game named, else the one that an id such as "xiangqi.river" names, else each in turn.
  std::vector<const Variant*> candidates(std::string_view query) const {
    std::vector<const Variant*> found;
    if (common.variant) found.push_back(common.variant);
    if (const auto prefix = find_variant(query.substr(0, query.find('.')))) found.push_back(*prefix);
    if (!common.variant) found.insert(found.end(), variants().begin(), variants().end());
    return found;
  }

  void answer(const std::string& query, const Variant& variant) const {
    std::string nearest;
    for (const Variant* candidate : candidates(query)) {
      const std::vector<Topic> topics = find_topics(*candidate, query);
      const bool house =
          query.starts_with("house") || std::ranges::count(candidate->house, query, &HouseRule::key) > 0;
      print_topics(*candidate, topics);
      if (house && !common.json) print((topics.empty() ? "" : "\n") + house_text(*candidate, width));
      if (house || !topics.empty()) return;
      if (nearest.empty()) nearest = nearest_topic(*candidate, query);
    }
    throw UsageError(cat("no rule is called ", quote(query),
                         nearest.empty() ? cat("; chesses rules -v ", variant.name, " prints them all")
                                         : cat("; did you mean '", nearest, "'?")));
  }
};

}  // namespace

extern const CommandSpec rules_command{"rules", "TOPIC", "Print a game's rules, or one of them",
                                       "chesses rules -v xiangqi cannon", make_command<Rules>};

}  // namespace chesses
