// Plays the turns of a command line, and reports the first that is refused.
#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/record/words.h"
#include "chesses/table/luck.h"

namespace chesses {
namespace {

std::string other_game(std::string_view word, std::string_view rule) {
  for (const Variant* variant : variants())
    if (rule == unreadable && variant->claims && variant->claims(word))
      return cat("; for ", variant->title, ", add -v ", variant->name);
  return "";
}

}  // namespace

std::optional<Chance> roll_option(const Options& options, const Game& game) {
  if (!options.has("roll")) return {};
  return or_usage_error(game.read_roll(options.text("roll")));
}

Played play_arguments(const Options& options, bool checking) {
  Played played{options.game()};
  Game& game = *played.game;
  const Notation notation = options.notation(&game.variant());
  const auto seed = options.seed();
  const std::vector<std::string> words = turn_words(options.arguments);
  for (size_t i = 0; i < words.size(); ++i) {
    const bool last_checked = checking && i + 1 == words.size();
    Expected<Turn> turn = game.read_with(
        last_checked ? roll_option(options, game).value_or(Chance::None) : Chance::None, words[i]);
    if (turn && !game.complete(*turn) && seed) turn->outcome = seeded_outcome(*seed, game, *turn);
    if (turn && !game.complete(*turn) && !last_checked) turn = unseen_flip(words[i]);
    if (turn) {
      if (checking && words.size() - i <= 1)
        played.stories.emplace_back(game.text(*turn, notation), game.explain(*turn));
      if (game.complete(*turn)) game.play(*turn);
      continue;
    }
    const std::string_view rule = turn.error().rule;
    const std::string message =
        turn.error().message + (options.has("variant") ? "" : other_game(words[i], rule));
    played.status = rule == unreadable || rule == unseen_flip("").rule ? exit_usage : exit_illegal;
    const std::string place =
        cat(words.size() > 1 ? cat("turn ", i + 1, ", ") : "", printable(words[i]).substr(0, 4 * 40));
    if (options.has("json"))
      print(Json()
                .truth("legal", false)
                .number("index", i + 1)
                .text("move", words[i])
                .text("rule", rule)
                .text("message", message)
                .line());
    if (played.status == exit_usage)
      report(cat("chesses: ", words.size() > 1 ? cat("turn ", i + 1, ": ") : "", message));
    else if (checking && !options.has("json"))
      print(cat("illegal: ", place, ": ", message, " (", rule, ")\n"));
    else if (!options.has("json"))
      report(cat("chesses: illegal: ", place, ": ", message, " (", rule, ')'));
    break;
  }
  return played;
}

}  // namespace chesses
