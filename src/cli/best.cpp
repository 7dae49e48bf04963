#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/table/luck.h"

namespace chesses {

int best_command(const Options& options) {
  const Played played = play_arguments(options);
  if (played.status != 0) return played.status;
  const Game& game = *played.game;
  const auto given = roll_option(options, game);
  if (!given && !options.seed() && !game.dice().empty())
    throw UsageError("best needs the roll: give --roll, or a --seed to throw it");
  const uint64_t seed = options.seed().value_or(0);
  const Chance roll = given ? *given : seeded_roll(seed, game);
  const std::string name = options.has("engine")
                               ? "uci:" + options.text("engine")
                               : cat(options.number("level", 1, top_level).value_or(top_level));
  Limits limits{.seed = players_seed(seed)};
  if (const auto time = options.number("time", 1, INT32_MAX)) limits.time = Millis(*time);
  if (game.choices(roll).empty()) {
    report(game.ending() ? "chesses: the game is over: " + game.announce(game.ending())
                         : "chesses: this roll has no move, and is thrown again");
    return exit_illegal;
  }
  const Turn turn =
      or_usage_error(or_usage_error(make_player(name, game.variant()))->choose(game, roll, limits));
  const std::string text = game.text(turn, options.notation(&game.variant()));
  print(options.has("json") ? Json().text("coord", game.text(turn, Notation::Coord)).text("text", text).line()
                            : text + '\n');
  return 0;
}

}  // namespace chesses
