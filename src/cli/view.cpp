// `replay --view`: shelves a file's games for the viewer.
#include <fcntl.h>

#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/record/reader.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

constexpr size_t most_games = 50'000;

// A bad game is shown as far as it goes.
ListedGame listed_game(const Replayer& replayer, const Record& record, const Ruling& ruling,
                       const std::string& file) {
  const Game& game = replayer.game();
  ListedGame shelved{"",
                     {&game.variant(), game.house().text(), game.custom_start()},
                     game.turns(),
                     {ruling.comments.begin(), ruling.comments.end()}};
  std::vector<std::string> names;
  for (const Seat seat : game.at(0)->seats()) {
    const std::string_view name = record.tag(game.variant().seat_name(seat));
    if (!name.empty() && name != "?") names.push_back(shelved.occupants[seat].name = printable(name));
  }
  shelved.ending = ruling.error ? fault_text(file, record.index, *ruling.error, false)
                                : cat("Result: ", ruling.ending ? state_text(game) : ruling.recorded, '.');
  shelved.title =
      printable(cat(record.index, ". ", names.empty() ? cat(game.variant().title) : join(names, " - "), ' ',
                    ruling.error ? "(bad)" : ruling.recorded, "  ", record.tag("Event")));
  return shelved;
}

}  // namespace

int view_command(const Options& options) {
  Assumptions assumed = assumptions_of(options);
  const int ply = options.has("ply") ? std::exchange(assumed.last_ply, max_plies + 1) : 0;
  const auto only = options.number<int64_t>("game", 1, INT64_MAX);
  assumed.keep_comments = true;
  Replayer replayer(assumed);
  std::vector<ListedGame> games;
  for (const std::string& file : options.arguments) {
    try {
      Reader reader(bytes_of_file(file), options.text("encoding"));
      for (Record record; reader.next(record) && record.index <= only.value_or(INT64_MAX);) {
        if (only && record.index != only) continue;
        if (games.size() == most_games)
          throw UsageError(cat("the viewer is limited to ", most_games, " games: pick one with --game"));
        const Ruling& ruling = replayer.judge(record);
        if (ruling.error && ruling.error->move_number == 0)
          report(fault_text(file, record.index, *ruling.error, false));
        else
          games.push_back(listed_game(replayer, record, ruling, file));
      }
    } catch (const std::runtime_error& error) {
      throw UsageError(cat(file, ": ", error.what()));
    }
  }
  if (games.empty()) throw UsageError("there is no game to view");
  // The games may have come down a pipe, and the keys cannot.
  if (const Descriptor keyboard(isatty(STDIN_FILENO) ? -1 : open("/dev/tty", O_RDONLY)); keyboard)
    dup2(keyboard.get(), STDIN_FILENO);
  const Options preferred = with_preferences(options);
  Settings settings = settings_of(preferred, **new_game(games[0].setup), "human");
  return run_screen(preferred, view_screen(std::move(games), std::move(settings), ply));
}

}  // namespace chesses
