// The command `club`, whose first argument says what to do there.
#pragma once

#include "chesses/net/club/client.h"
#include "cli/command.h"
#include "cli/look.h"

namespace chesses::cli {

struct ClubCommand : Command {
  void declare(Options& options) override;
  int run() override;

  // The first argument, or empty for the lobby.
  std::string_view action() const { return arguments.empty() ? std::string_view() : arguments[0]; }

  std::optional<std::string> club, as, side;
  bool guest = false, mine = false, casual = false;
  std::vector<std::string> players;
  std::optional<table::TimeControl> clock;
  std::optional<int> days;
  LookOptions look;
};

// The one that is named, or CHESSES_CLUB, or the machine's, or else the user's own.
net::ClubAddress club_address(const std::optional<std::string>& named = {});
// Starts its server, if the folder is this user's and none is running.
void start_own_club(const net::ClubAddress& address);
// The same for a client whose server has died. It does not wait.
std::function<void()> club_reviver(const net::ClubAddress& address);

// What an owner does: owner.cpp and invite.cpp.
int serve_club(const net::ClubAddress& address);
// backup, or log
int read_own_club(const ClubCommand& command, const net::ClubAddress& address);
int invite_guest(const ClubCommand& command, const net::ClubAddress& address);

// What a member does without a screen: actions.cpp. The client is live.
struct ClubAction {
  std::string_view name;
  std::string_view arguments;  // as its usage shows them
  size_t fewest, most;
  int (*run)(const ClubCommand& command, net::ClubClient& client);
};
std::span<const ClubAction> club_actions();
int list_club_tables(const ClubCommand& command, net::ClubClient& client);

}  // namespace chesses::cli
