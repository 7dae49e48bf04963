#include "cli/preferences.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "chesses/base/files.h"
#include "chesses/players/rating_dial.h"
#include "chesses/record/input.h"
#include "cli/computer.h"
#include "cli/output.h"
#include "cli/parse.h"

namespace chesses::cli {
namespace {

constexpr size_t longest_file = 1 << 20;

// No lines if there is no file. Throws if there is one that cannot be read.
std::vector<std::string> preference_lines() {
  std::error_code ignored;
  if (!std::filesystem::exists(preferences_path(), ignored)) return {};
  return record::read_lines(record::bytes_of_file(preferences_path()), longest_file);
}

void apply(const Setting& setting, const Options& options, const std::string& place) {
  const auto option = std::ranges::find(options.all(), setting.key, &Option::name);
  if (option == options.all().end())
    return report(cat("chesses: warning: ", place, ": ", quote(setting.key), " is not a preference"));
  if (option->already_set || setting.value.empty()) return;
  try {
    give_value(*option, setting.value, option->name);
  } catch (const UsageError& error) {
    if (!option->is_flag()) throw UsageError(cat(place, ": ", error.what()));
    report(cat("chesses: warning: ", place, ": ", error.what()));
  }
}

std::string read_opponent(const std::string& given) {
  const std::string word = lower(given);
  const bool known = is_listed(word, "human computer matched remote random");
  if (known) return word;
  if (!contains(given, ":") && !players::is_strength(given))
    throw BadValue(
        "human, computer, matched, random, a level from 1 to 8, a rating from 600 to 2400, uci:COMMAND or "
        "bot:COMMAND",
        given);
  return given;
}

}  // namespace

void Preferences::declare_opponent(Options& options) {
  options
      .add("opponent", "PLAYER", opponent,
           "Who takes the other seats: human, computer, matched, random, a level or a rating", read_opponent)
      .offering("human computer matched random");
  declare_strength(options, level);
}

void declare_clock(Options& options, std::optional<table::TimeControl>& clock, std::string_view help) {
  const auto read = [](const std::string& given) { return or_usage_error(table::read_time_control(given)); };
  options.add("clock", "M+S", clock, help, read);
}

void Preferences::declare_clock(Options& options) {
  cli::declare_clock(options, clock, "Minutes for the game plus seconds a turn, such as 5+3");
}

void Preferences::declare_player(Options& options) {
  options.flag("plain", plain, "Play by lines on standard input and output");
  options.flag("words", words, "With --plain, tell each turn in words, as in: knight takes e5, check");
  options.flag("bell", bell, "Ring when a friend joins, moves or talks; --bell=off is quiet");
  options.flag("typing", typing, "Keep the line for typing turns open");
  options.text("name", "NAME", name, "Your name, as the other players see it");
  look.declare(options);
}

void Preferences::declare_all(Options& options) {
  declare_notation(options, notation);
  declare_opponent(options);
  declare_clock(options);
  declare_player(options);
}

Preferences Preferences::with_saved() const {
  Preferences all = *this;
  Options options;
  all.declare_all(options);
  const std::string path = preferences_path();
  std::vector<std::string> lines;
  try {
    lines = preference_lines();
  } catch (const std::runtime_error& error) {
    report(cat("chesses: warning: ", path, ": ", error.what()));
  }
  for (size_t i = 0; i < lines.size(); ++i)
    if (const std::optional<Setting> setting = parse_setting(lines[i]))
      apply(*setting, options, cat(path, ':', i + 1));
  return all;
}

bool Preferences::plays_plainly() const {
  const char* const term = std::getenv("TERM");
  const bool dumb_terminal = term && std::string_view(term) == "dumb" && isatty(STDIN_FILENO);
  return plain.value_or(false) || dumb_terminal;
}

Notation Preferences::notation_for(const Variant* game) const {
  return notation_named(notation.value_or("people"), game);
}

std::string remember_preference(std::string_view key, std::string_view value) {
  try {
    std::string text = value.empty() ? "" : cat(key, '=', value, '\n');
    for (const std::string& line : preference_lines()) {
      const std::optional<Setting> setting = parse_setting(line);
      if (!setting || setting->key != key) text += line + '\n';
    }
    make_folder_for(preferences_path());
    if (const std::error_code error = write_atomically(preferences_path(), text, public_file))
      throw std::runtime_error(error.message());
    return "";
  } catch (const std::runtime_error& error) {
    return cat("warning: cannot save ", preferences_path().string(), ": ", error.what());
  }
}

}  // namespace chesses::cli
