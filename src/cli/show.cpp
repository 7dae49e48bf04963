#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"

namespace chesses {

int show_command(const Options& options) {
  const Played played = play_arguments(options);
  if (played.status != 0) return played.status;
  if (!options.has("json")) {
    print(board_text(*played.game, look_for(display_of(options))));
    return 0;
  }
  Json json, odds;
  json.state(*played.game);
  for (const Fraction& chance : played.game->odds())
    odds.text(chance.label, cat(chance.favourable, '/', chance.total));
  if (!played.game->odds().empty()) json.raw("odds", odds.object());
  print(json.line());
  return 0;
}

}  // namespace chesses
