// Playing: alone, as a host, or as a guest.
#include <algorithm>
#include <cstdlib>

#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/net/guest.h"
#include "chesses/net/host.h"
#include "chesses/ui/plain.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

// Everything that can be wrong is found before a game is saved or a socket made.
Options checked(const Options& given) {
  Options options = with_preferences(given);
  display_of(options);
  if (!options.arguments.empty() && !options.has("resume") && options.command->name != "join") {
    const std::string hint = find_variant(options.arguments[0])
                                 ? "to play it: chesses -v " + options.arguments[0]
                                 : "see chesses --help";
    throw UsageError(cat("unknown command ", quote(options.arguments[0]), "; ", hint));
  }
  if (!options.has("resume"))
    settings_of(options, *options.game(), options.command->name == "host" ? "remote" : "human");
  if (!plays_plainly(options)) require_terminal();
  return options;
}

std::string name_of(const Options& options) {
  if (characters(options.text("name")) > limit::name)
    throw UsageError(cat("a name is limited to ", limit::name, " characters"));
  return options.has("name") ? printable(options.text("name")) : usual_name();
}

int run_session(const Options& options, std::unique_ptr<Session> session) {
  return plays_plainly(options) ? run_plain(*session, look_for(display_of(options)))
                                : run_screen(options, play_screen(std::move(session)));
}

int resume_saved(const Options& options) {
  const std::vector<std::string> names = saved_games();
  const std::string wanted = !options.arguments.empty() ? options.arguments[0]
                             : options.has("variant")   ? cat(options.setup().variant->name, '-')
                                                        : "";
  const auto found =
      std::ranges::find_if(names, [&](const std::string& name) { return name.starts_with(wanted); });
  if (found == names.end())
    throw UsageError(cat("there is no saved game", wanted.empty() ? "" : " named like " + quote(wanted),
                         " to resume", names.empty() ? "" : "; there are " + listed(names)));
  return run_session(options, or_usage_error(resume(*found, conduct_of(options))));
}

// Byte by byte, since --plain reads the rest.
std::string ask_for_code() {
  if (const char* code = std::getenv("CHESSES_CODE"); code && *code) return code;
  write_all(STDERR_FILENO, "code: ");
  std::string code;
  for (char c = 0; code.size() < 100 && read(STDIN_FILENO, &c, 1) == 1 && c != '\n';) code += c;
  if (trim(code).empty()) throw UsageError("join needs the host's code: type it in, or set CHESSES_CODE");
  return trim(code).starts_with("code:") ? cat(trim(code).substr(5)) : code;
}

}  // namespace

int play_command(const Options& given) {
  const Options options = checked(given);
  if (options.has("resume")) return resume_saved(options);
  const auto game = options.game();
  const Settings settings = settings_of(options, *game, "human");
  const bool decided =
      std::ranges::any_of(std::array{"variant", "position", "opponent", "engine", "player", "side", "level"},
                          [&](const char* name) { return given.has(name); });
  if (!decided && !plays_plainly(options))
    return run_screen(options, menu_screen(settings, name_of(options)));
  return run_session(options,
                     std::make_unique<LocalSession>(lay_table(settings, *game), conduct_of(options)));
}

int host_command(const Options& given) {
  const Options options = checked(given);
  if (options.has("resume")) return resume_saved(options);
  const auto game = options.game();
  Settings settings = settings_of(options, *game, "remote");
  settings.address = options.text("listen");
  for (Occupant& occupant : settings.occupants)
    if (occupant.local()) occupant.name = name_of(options);
  return run_session(options, std::make_unique<HostSession>(lay_table(settings, *game), conduct_of(options)));
}

int join_command(const Options& given) {
  if (given.arguments.size() != 1)
    throw UsageError("join needs one address, as the host's screen shows it; the code is never an argument");
  const Options options = checked(given);
  auto session = std::make_unique<GuestSession>(
      Invitation{options.arguments[0], ask_for_code(), name_of(options), options.has("watch")},
      options.notation(nullptr), conduct_of(options).record_path);
  for (session->pump(); session->link() == Session::Link::Joining && session->table().games == 0;
       session->pump()) {
    Wait wait;
    session->prepare(wait);
    wait.block();
  }
  if (session->table().games == 0) throw std::runtime_error(session->trouble());
  return run_session(options, std::move(session));
}

}  // namespace chesses
