#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"

namespace chesses {

int check_command(const Options& options) {
  const Played played = play_arguments(options, true);
  if (played.status != 0) return played.status;
  if (played.stories.empty()) throw UsageError("check needs a turn, as in: chesses check e4");
  const auto& [turn, story] = played.stories.back();
  if (options.has("json"))
    print(Json().state(*played.game).truth("legal", true).text("move", turn).text("message", story).line());
  else
    print(cat("legal: ", turn, ": ", story, '\n'));
  return 0;
}

}  // namespace chesses
