#include "chesses/cli/json.h"
#include "chesses/cli/output.h"
#include "chesses/cli/turns.h"

namespace chesses {
namespace {

struct Check : Command {
  RollOption roll;

  void declare(Options& options) override { roll.declare(options); }

  int run() override {
    const Played played = check_arguments(*this, roll);
    if (played.status != 0) return played.status;
    if (!played.last) throw UsageError("check needs a turn, as in: chesses check e4");
    Game& game = *played.game;
    const std::string turn = game.text(*played.last, common.notation(&game.variant()));
    const std::string story = game.explain(*played.last);
    if (game.complete(*played.last)) game.play(*played.last);
    if (common.json)
      print(Json().state(game).truth("legal", true).text("move", turn).text("message", story).line());
    else
      print(cat("legal: ", turn, ": ", story, '\n'));
    return 0;
  }
};

}  // namespace

extern const CommandSpec check_command{"check", "TURN", "Say whether turns are legal, and why",
                                       "chesses check e4 e5 Ke2", make_command<Check>};

}  // namespace chesses
