// Turns options and preferences into a table's settings and a screen's look.
#include <algorithm>
#include <cstring>

#include "chesses/base/files.h"
#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/record/input.h"
#include "chesses/table/luck.h"
#include "chesses/ui/theme.h"

namespace chesses {
namespace {

[[noreturn]] void unknown(const Options& options, std::string_view name, std::string_view choices) {
  throw UsageError(cat(options.is_preferred(name) ? preferences_path() + ": " : "--", name, " takes ",
                       choices, ", not ", quote(options.text(name))));
}

Seat side_option(const Options& options, const Game& game, uint64_t seed) {
  const std::vector<Seat> seats = game.seats();
  const std::string side = lower(options.text("side", "first"));
  std::vector<std::string> names;
  for (size_t i = 0; i < seats.size(); ++i) {
    names.push_back(lower(game.variant().seat_name(seats[i])));
    if (side == names[i] || side == std::array{"first", "second", "third", "fourth"}[i] || side == cat(i + 1))
      return seats[i];
  }
  if (side != "random") unknown(options, "side", join(names, ", ") + " or random");
  return seats[derived_seed(seed, UINT32_MAX) % seats.size()];
}

// Rewrites one line, and leaves the user's others alone. An empty value removes it.
std::string remember(std::string_view key, std::string_view value) {
  std::string kept, text;
  try {
    for (Input input(bytes_of_file(preferences_path())); input.read(text);) {
    }
  } catch (const std::runtime_error&) {
    make_folder_for(preferences_path());
  }
  if (!value.empty()) kept = cat(key, '=', value, '\n');
  for (const std::string_view line : split(text, "\n"))
    if (trim(line.substr(0, line.find('='))) != key) kept += cat(line, '\n');
  const std::string reason = write_atomically(preferences_path(), kept, 0666);
  return reason.empty() ? "" : cat("warning: cannot save ", preferences_path(), ": ", reason);
}

}  // namespace

DisplayOptions display_of(const Options& options) {
  const std::string pieces = options.text("pieces"), theme = options.text("theme", theme_names[0]);
  const auto* const found = std::ranges::find(
      theme_names,
      theme == "color-blind" || theme == "colorblind" || theme == "colourblind" ? theme_names.back() : theme);
  if (found == theme_names.end())
    unknown(options, "theme", listed({theme_names.begin(), theme_names.end()}, "or"));
  if (!pieces.empty() && pieces != "unicode" && pieces != "letters")
    unknown(options, "pieces", "unicode or letters");
  return {pieces.empty() ? std::nullopt : std::optional(pieces == "unicode"), options.has("ascii"),
          int(found - theme_names.begin())};
}

Settings settings_of(const Options& options, const Game& game, std::string_view others) {
  const bool any_game = options.is_preferred("notation") || !options.has("variant");
  Settings settings{.setup = options.setup(),
                    .clock = or_usage_error(read_time_control(options.text("clock"))),
                    .seed = options.seed().value_or(fresh_seed()),
                    .manual_chance = options.has("manual-chance"),
                    .notation = options.notation(any_game ? nullptr : &game.variant())};
  if (const auto time = options.number("time", 1, INT32_MAX)) settings.think_time = Millis(*time);
  const std::string computer = options.has("engine")
                                   ? "uci:" + options.text("engine")
                                   : cat(options.number("level", 1, top_level)
                                             .value_or(settings.think_time ? top_level : usual_level));
  const bool implied = others == "human" && (options.has("engine") || options.has("time") ||
                                             (options.has("level") && !options.is_preferred("level")));
  const std::string opponent =
      options.has("opponent") && (!options.is_preferred("opponent") || (others == "human" && !implied))
          ? options.text("opponent")
      : implied ? "computer"
                : cat(others);
  const std::vector<Seat> seats = game.seats();
  const std::vector<std::string> players = options.all("player");
  if (players.size() > seats.size())
    throw UsageError(
        cat("this game has ", seats.size(), " seats, and --player is given ", players.size(), " times"));
  settings.occupants.fill({opponent});
  settings.occupants[side_option(options, game, settings.seed)] = {players.empty() ? "human" : opponent};
  for (size_t i = 0; i < players.size(); ++i) settings.occupants[seats[i]] = {players[i]};
  for (Occupant& occupant : settings.occupants) {
    if (occupant.player == "computer") occupant.player = computer;
    if (occupant.computer()) or_usage_error(make_player(occupant.player, game.variant()));
    if (occupant.remote() && others != "remote")
      throw UsageError("a remote player needs a table to join: use chesses host");
  }
  return settings;
}

int run_screen(const Options& options, std::unique_ptr<Screen> screen) {
  App app;
  app.look = look_for(display_of(options));
  app.conduct = conduct_of(options);
  app.remember = remember;
  app.push(std::move(screen));
  require_terminal();
  const int signal = run_on_terminal(app);
  if (!app.farewell.empty()) write_all(STDERR_FILENO, app.farewell + '\n');
  return signal ? 128 + signal : 0;
}

void require_terminal() {
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
    throw UsageError(
        "playing and viewing need a terminal: over SSH use ssh -t, or play by lines with --plain");
}

bool plays_plainly(const Options& options) {
  const char* const term = std::getenv("TERM");
  return options.has("plain") || (term && std::string_view(term) == "dumb" && isatty(STDIN_FILENO));
}

Conduct conduct_of(const Options& options) {
  const std::string path = options.text("record");
  if (!path.empty()) {
    const std::string folder = contains(path, "/") ? path.substr(0, path.rfind('/') + 1) : ".";
    if (access(path.c_str(), W_OK) != 0 && (errno != ENOENT || access(folder.c_str(), W_OK) != 0))
      throw UsageError(cat("cannot write the record to ", path, ": ", std::strerror(errno)));
  }
  return {path, plays_plainly(options) ? Millis(0) : Millis(600)};
}

}  // namespace chesses
