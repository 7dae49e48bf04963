// `replay --view`: lists a file's games for the viewer.
#include <fcntl.h>

#include "chesses/cli/front.h"
#include "chesses/cli/output.h"
#include "chesses/cli/reading.h"
#include "chesses/cli/seating.h"
#include "chesses/record/reader.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

constexpr size_t most_games = 50'000;

// A bad game is shown as far as it goes.
ListedGame listed_game(const Replayer& replayer, const Record& record, const Ruling& ruling,
                       const std::string& file) {
  const Game& game = replayer.game();
  ListedGame entry{"",
                   {&game.variant(), game.house().text(), game.custom_start()},
                   game.turns(),
                   {ruling.comments.begin(), ruling.comments.end()}};
  std::vector<std::string> names;
  for (const Seat seat : game.at(0)->seats()) {
    const std::string_view name = record.tag(game.variant().seat_name(seat));
    if (!name.empty() && name != "?") names.push_back(entry.occupants[seat].name = printable(name));
  }
  entry.ending = ruling.error ? fault_text(file, record.index, *ruling.error, false)
                              : cat("Result: ", ruling.ending ? state_text(game) : ruling.recorded, '.');
  entry.title =
      printable(cat(record.index, ". ", names.empty() ? cat(game.variant().title) : join(names, " - "), ' ',
                    ruling.error ? "(bad)" : ruling.recorded, "  ", record.tag("Event")));
  return entry;
}

}  // namespace

int view_files(const Command& command, const ReadingOptions& reading, Preferences given) {
  Assumptions assumed = reading.assumptions(command.common);
  assumed.last_ply = Assumptions().last_ply;  // --ply says where to open each game, not where to cut it
  const std::optional<int64_t> only = reading.game;
  assumed.keep_comments = true;
  Replayer replayer(assumed);
  std::vector<ListedGame> games;
  for (const std::string& file : command.arguments) {
    try {
      Reader reader(bytes_of_file(file), reading.encoding);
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
  given.notation = command.common.notation_name;
  const Preferences preferred = given.with_saved();
  Settings settings = Seating{command.common, {}, given, preferred}.settings(**new_game(games[0].setup));
  auto screen = view_screen(std::move(games), std::move(settings), reading.ply.value_or(0));
  return run_screen(std::move(screen), preferred, {.pace = screen_pace});
}

}  // namespace chesses
