#include "cli/club/club.h"

#include <algorithm>
#include <cstdlib>

#include "chesses/base/confinement.h"
#include "chesses/net/club/collector.h"
#include "chesses/net/club/route.h"
#include "chesses/net/link/remote.h"
#include "chesses/ui/club.h"
#include "cli/output.h"
#include "cli/parse.h"
#include "cli/playing.h"

namespace chesses::cli {
namespace {

// These work on the folder itself.
constexpr std::string_view folder_actions = "invite serve backup log";

bool is_owners_action(std::string_view action) {
  return is_listed(action, folder_actions) || is_listed(action, "ban unban rename void");
}

int open_lobby(const ClubCommand& command, net::ClubClient client) {
  Preferences given;
  given.look = command.look;
  given.notation = command.common.notation_name;
  const Preferences preferred = given.with_saved();
  table::Settings settings{.clock = preferred.clock.value_or(table::TimeControl{}),
                           .notation = preferred.notation_for()};
  if (preferred.level) settings.occupants[Seat::Second] = table::Occupant::from_word(cat(*preferred.level));
  return run_screen(ui::lobby_screen(std::move(client), settings, confined()), preferred,
                    {.pace = screen_pace});
}

Option::Words action_names() {
  Option::Words names;
  for (const ClubAction& action : club_actions()) names.emplace_back(action.name);
  for (const std::string_view name : split(folder_actions)) names.emplace_back(name);
  if (confined()) std::erase_if(names, is_owners_action);
  return names;
}

const ClubAction& action_of(const ClubCommand& command) {
  const auto action = std::ranges::find(club_actions(), command.action(), &ClubAction::name);
  if (action == club_actions().end())
    throw UsageError(
        cat("club cannot ", quote(command.action()), ": it takes ", listed(action_names(), "or")));
  const size_t given = command.arguments.size() - 1;
  if (given < action->fewest || given > action->most)
    throw UsageError(cat(trim(cat("usage: chesses club ", action->name, ' ', action->arguments))));
  return *action;
}

int act_as_member(const ClubCommand& command, const net::ClubAddress& address) {
  if (command.common.seed) throw UsageError("a club takes no --seed: its luck is known to nobody");
  if (command.action() == "relay") {
    net::relay_club(address);
    return 0;
  }
  const auto act = command.arguments.empty() ? list_club_tables : action_of(command).run;
  net::ClubClient client(address);
  pump_until(client, [&] { return client.link() != table::Session::Link::Joining; });
  if (client.link() == table::Session::Link::Closed) {
    report("chesses: " + client.trouble());
    return client.is_banned() ? exit_illegal : exit_usage;
  }
  if (command.arguments.empty() && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
    return open_lobby(command, std::move(client));
  for (const std::string& warning : client.lobby().warnings) report("chesses: warning: " + warning);
  const int status = act(command, client);
  flush_output();
  net::GameCollector collector(client);
  pump_until(collector, [&] { return !collector.busy(); });
  return status;
}

// What the guest asked of ssh, with or without "chesses club" in front. No shell ever sees it.
std::unique_ptr<Command> guests_command(std::string_view line) {
  std::optional<std::vector<std::string>> words = shell_words(line);
  if (!words) throw UsageError("the command leaves a quote open");
  for (const std::string_view prefix : {"chesses", "club"})
    if (!words->empty() && words->front() == prefix) words->erase(words->begin());
  words->insert(words->begin(), "club");
  return parse_command_line(std::move(*words));
}

int act_as_guest(const ClubCommand& forced, const net::ClubAddress& address) {
  if (!forced.as || !table::is_guest_name(*forced.as))
    throw UsageError("--guest needs --as with a name of up to 24 small letters, digits, _ and -");
  if (address.remote()) throw UsageError("--guest is for a club on this machine");
  start_own_club(address);
  confine_to(std::filesystem::absolute(address.place) / "guests" / *forced.as);

  const ClubCommand* command = &forced;
  std::unique_ptr<Command> asked;
  if (const char* const line = std::getenv("SSH_ORIGINAL_COMMAND")) {
    asked = guests_command(line);
    if (!asked) return 0;  // it was the help
    command = dynamic_cast<const ClubCommand*>(asked.get());
    if (!command || command->club || command->as || command->guest)
      throw UsageError("a guest can give none of --club, --as and --guest");
  }
  if (is_owners_action(command->action())) throw UsageError(cat("a guest cannot ", command->action()));
  return act_as_member(*command, address);
}

}  // namespace

net::ClubAddress club_address(const std::optional<std::string>& named) {
  constexpr const char* machines = "/var/games/chesses";
  if (named && !named->empty()) return {*named};
  if (const char* const place = std::getenv("CHESSES_CLUB"); place && *place) return {place};
  std::error_code ignored;
  if (std::filesystem::is_directory(machines, ignored)) return {machines};
  return {data_folder() / "club"};
}

void ClubCommand::declare(Options& options) {
  options.text("club", "PLACE", club, "The club's folder, or ssh://[USER@]HOST[:PORT]");
  options.text("as", "NAME", as, "Speak for this member; only the folder's owner may");
  options.flag("guest", guest, "Allow nothing but the club, and obey SSH_ORIGINAL_COMMAND");
  options.flag("mine", mine, "tables: only those that wait for you");
  options.text("side", "SEAT", side, "challenge: your seat: its colour, first, second or random")
      .offering("white black red yellow blue green first second random");
  options
      .list("player", "PLAYER", players,
            "challenge: each seat in turn: a member, anyone, random, a level or a rating")
      .offering("anyone random 1 2 3 4 5 6 7 8");
  declare_clock(options, clock, "challenge: minutes for the game plus seconds a turn, such as 5+3");
  options.number("days", "N", days, 1, table::most_days, "challenge: days for each turn");
  options.flag("casual", casual, "challenge: leave the ratings alone");
  look.declare(options);
}

int ClubCommand::run() {
  net::ClubAddress address = club_address(club);
  address.as = as;
  address.revive = club_reviver(address);
  if (guest) return act_as_guest(*this, address);
  if (as && !table::is_member_name(*as)) throw UsageError(cat(quote(*as), " cannot be a member's name"));
  const bool needs_folder = is_listed(action(), folder_actions) || action() == "relay";
  if (needs_folder && address.remote()) throw UsageError(cat(action(), " is for a club on this machine"));
  if (action() == "invite") return invite_guest(*this, address);
  if (action() == "backup" || action() == "log") return read_own_club(*this, address);
  if (action() == "serve") {
    if (arguments.size() > 1 || common.seed) throw UsageError("usage: chesses club serve [--club FOLDER]");
    return serve_club(address);
  }
  if (!arguments.empty() && action() != "relay") action_of(*this);  // wrong usage starts no server
  start_own_club(address);
  return act_as_member(*this, address);
}

extern const CommandSpec club_command{
    "club",
    "ACTION",
    "Open a club's lobby; or: tables, challenge, accept, decline, move, draw, "
    "resign, abort, show, record, ladder, mute, unmute; for its owner: invite, serve, backup, log, ban, "
    "unban, rename, void",
    "chesses club challenge --days 3",
    make_command<ClubCommand>,
    "",
    action_names};

}  // namespace chesses::cli
