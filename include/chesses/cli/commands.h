// The commands, each of which returns its exit status, and what several of them share.
#pragma once

#include "chesses/cli/options.h"
#include "chesses/record/replayer.h"
#include "chesses/ui/terminal.h"

namespace chesses {

int play_command(const Options& options);
int check_command(const Options& options);
int moves_command(const Options& options);
int show_command(const Options& options);
int replay_command(const Options& options);
int view_command(const Options& options);
int rules_command(const Options& options);
int perft_command(const Options& options);
int best_command(const Options& options);
int match_command(const Options& options);
int uci_command(const Options& options);
int host_command(const Options& options);
int join_command(const Options& options);
int completions_command(const Options& options);

// The game after the turns of the command line.
struct Played {
  std::unique_ptr<Game> game;
  std::vector<std::pair<std::string, std::string>> stories = {};  // each turn and what it did, for `check`
  int status = 0;                                                 // not 0 once a refusal has been reported
};
Played play_arguments(const Options& options, bool checking = false);
std::optional<Chance> roll_option(const Options& options, const Game& game);

Assumptions assumptions_of(const Options& options);
// "file:line:column: game 2, move 14: ..."
std::string fault_text(std::string_view file, int64_t game, const Fault& fault, bool warning);

DisplayOptions display_of(const Options& options);
// Who sits where, the clock and the rest. Seats that nobody names go to `others`.
Settings settings_of(const Options& options, const Game& game, std::string_view others);
Conduct conduct_of(const Options& options);
bool plays_plainly(const Options& options);
void require_terminal();
int run_screen(const Options& options, std::unique_ptr<Screen> screen);

}  // namespace chesses
