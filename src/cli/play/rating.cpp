#include <cmath>

#include "chesses/players/rating_dial.h"
#include "chesses/store/own_rating.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/output.h"

namespace chesses::cli {
namespace {

struct RatingCommand : Command {
  std::optional<int> start;

  void declare(Options& options) override {
    options.number("start", "N", start, players::least_rating, players::most_rating,
                   "Say how well you play, for the games that have no result yet");
  }

  int run() override {
    if (start) store::state_rating(*start);
    const store::OwnRatings ratings;
    if (ratings.damage()) throw std::runtime_error(*ratings.damage());
    if (common.variant)
      show_results(*common.variant, ratings);
    else
      for (const Variant* variant : variants()) show(*variant, ratings);
    return 0;
  }

  void show_results(const Variant& variant, const store::OwnRatings& ratings) const {
    const std::vector<store::RatedResult> results = ratings.results_in(variant);
    for (const store::RatedResult& result : results) show(result);
    if (results.empty() && !common.json)
      report(cat("You have no rated game of ", variant.title,
                 " yet. To play one: chesses --opponent matched -v ", variant.name));
  }

  void show(const Variant& variant, const store::OwnRatings& ratings) const {
    const auto games = std::ssize(ratings.results_in(variant));
    const int rating = ratings.rating_in(variant);
    if (common.json)
      print(Json().text("variant", variant.name).raw("rating", cat(rating)).number("games", games).line());
    else
      print(cat(variant.name, '\t', rating, '\t', counted(games, "game"), '\n'));
  }

  void show(const store::RatedResult& result) const {
    if (!common.json) {
      std::string_view outcome = "drew with ";
      if (result.score == 0) outcome = "lost to ";
      if (result.score == 1) outcome = "beat ";
      return print(cat(result.date, '\t', outcome, result.opponent, '\t',
                       store::rating_change(result.before, result.after.rating), '\n'));
    }
    Json json;
    json.text("date", result.date).number("opponent", result.opponent).raw("score", decimal(result.score, 1));
    json.raw("rating", cat(std::lround(result.after.rating)));
    print(json.number("deviation", std::lround(result.after.deviation)).line());
  }
};

}  // namespace

extern const CommandSpec rating_command{"rating", "",
                                        "Show your rating in each game, or how it has moved in one",
                                        "chesses rating", make_command<RatingCommand>};

}  // namespace chesses::cli
