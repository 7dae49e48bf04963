#include "chesses/cli/computer.h"
#include "chesses/cli/json.h"
#include "chesses/cli/output.h"
#include "chesses/cli/turns.h"
#include "chesses/players/player.h"
#include "chesses/table/luck.h"

namespace chesses {
namespace {

struct Best : Command {
  RollOption roll;
  std::optional<int> level;
  std::optional<Millis> time;
  std::optional<std::string> engine;

  void declare(Options& options) override {
    roll.declare(options);
    declare_level(options, level);
    declare_time(options, time);
    declare_engine(options, engine);
  }

  int run() override {
    const Played played = play_arguments(*this);
    if (played.status != 0) return played.status;
    const Game& game = *played.game;
    const Chance thrown = roll_for(game);
    if (game.choices(thrown).empty()) {
      report(game.ending() ? "chesses: the game is over: " + game.announce(game.ending())
                           : "chesses: this roll has no move, and is thrown again");
      return exit_illegal;
    }
    const auto player =
        or_usage_error(make_player(computer_name(engine, level.value_or(top_level)), game.variant()));
    const Limits limits{.seed = players_seed(common.seed.value_or(0)), .time = time};
    const Turn turn = or_usage_error(player->choose(game, thrown, limits));
    const std::string text = game.text(turn, common.notation(&game.variant()));
    if (common.json)
      print(Json().text("coord", game.text(turn, Notation::Coord)).text("text", text).line());
    else
      print(text + '\n');
    return 0;
  }

  Chance roll_for(const Game& game) const {
    if (const std::optional<Chance> given = roll.in(game)) return *given;
    const bool must_throw = !game.dice().empty() && game.held_roll() == Chance::None;
    if (must_throw && !common.seed)
      throw UsageError("best needs the roll: give --roll, or a --seed to throw it");
    return seeded_roll(common.seed.value_or(0), game);
  }
};

}  // namespace

extern const CommandSpec best_command{"best", "TURN", "Print the computer's turn",
                                      "chesses best --level 6 e4 e5", make_command<Best>};

}  // namespace chesses
