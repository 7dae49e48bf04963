// The preferences file.
#include "chesses/base/program.h"
#include "cli/parse.h"
#include "cli/preferences.h"
#include "fuzz/targets.h"

namespace chesses::fuzz {
namespace {

void settings(std::string_view input) {
  Preferences preferences;
  Options options;
  preferences.declare_all(options);
  while (!input.empty()) {
    const std::optional<Setting> setting = parse_setting(take_line(input));
    if (!setting) continue;
    const auto option = std::ranges::find(options.all(), setting->key, &Option::name);
    if (option == options.all().end()) continue;
    try {
      give_value(*option, setting->value, option->name);
    } catch (const UsageError& error) {
      promise(printable(error.what()) == error.what(), "an error is plain text");
    }
  }
  if (preferences.opponent) shell_words(*preferences.opponent);
  if (preferences.clock) time_control_tag(*preferences.clock);
}

}  // namespace

std::vector<Target> settings_targets() { return {{"settings", settings}}; }

}  // namespace chesses::fuzz
