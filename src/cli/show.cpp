#include "chesses/cli/json.h"
#include "chesses/cli/look.h"
#include "chesses/cli/output.h"
#include "chesses/cli/turns.h"
#include "chesses/ui/canvas.h"

namespace chesses {
namespace {

std::string json_line(const Game& game) {
  Json json, odds;
  json.state(game);
  for (const Fraction& chance : game.odds())
    odds.text(chance.label, cat(chance.favourable, '/', chance.total));
  if (!game.odds().empty()) json.raw("odds", odds.object());
  return json.line();
}

struct Show : Command {
  LookOptions look;

  void declare(Options& options) override { look.declare(options); }

  int run() override {
    const Played played = play_arguments(*this);
    if (played.status != 0) return played.status;
    print(common.json ? json_line(*played.game) : board_text(*played.game, look.look()));
    return 0;
  }
};

}  // namespace

extern const CommandSpec show_command{"show", "TURN", "Print the board and the position",
                                      "chesses show -v xiangqi C2=5 H8+7", make_command<Show>};

}  // namespace chesses
