// What playing and viewing share: the screen or the lines in front of a game, and its record.
#pragma once

#include <memory>

#include "chesses/store/local_session.h"
#include "chesses/ui/app.h"
#include "cli/command.h"
#include "cli/preferences.h"

namespace chesses::cli {

constexpr Millis screen_pace{600};

void require_terminal();
// Asks on standard error, and reads one line of standard input.
std::string ask_user(std::string_view question);
// With a door to the user's usual club.
std::unique_ptr<ui::Screen> usual_menu(table::Settings preferred, std::string name);
// Gives the exit status.
int run_screen(std::unique_ptr<ui::Screen> screen, const Preferences& preferred,
               store::SessionOptions session_options);

// A command that plays at this terminal.
struct PlayingCommand : Command {
  void declare(Options& options) override;
  int run() final;

 protected:
  // It finds all that can be wrong, and calls ready(), before a game is saved or a socket made.
  virtual int play() = 0;
  // Checks the terminal and the record's file, and asks before that is replaced.
  store::SessionOptions ready(const table::Table* resumed = nullptr);
  std::string our_name() const;
  int run_session(std::unique_ptr<table::Session> session,
                  const store::SessionOptions& session_options) const;

  Preferences given;      // on the command line
  Preferences preferred;  // there or in the file

 private:
  std::shared_ptr<store::RecordFile> open_record(const table::Table* resumed) const;

  std::optional<std::string> record_;
  bool append_ = false;
  bool write_failed_ = false;
};

}  // namespace chesses::cli
