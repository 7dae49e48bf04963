// What the commands that read files of games share.
#pragma once

#include "chesses/cli/command.h"
#include "chesses/record/replayer.h"

namespace chesses {

struct Preferences;

struct ReadingOptions {
  std::optional<int64_t> game;
  std::optional<int> ply;
  std::optional<std::string> encoding;

  void declare(Options& options);
  Assumptions assumptions(const CommonOptions& common) const;
};

// "file:line:column: game 2, move 14: ..."
std::string fault_text(std::string_view file, int64_t game, const Fault& fault, bool warning);

// Shows the games of the command's files on screen.
int view_files(const Command& command, const ReadingOptions& reading, Preferences given);

}  // namespace chesses
