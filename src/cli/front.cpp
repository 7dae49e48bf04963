#include "chesses/cli/front.h"

#include <cstring>

#include "chesses/net/guest.h"
#include "chesses/ui/plain.h"
#include "chesses/ui/screens.h"
#include "chesses/ui/terminal.h"

namespace chesses {
namespace {

void require_writable(const std::filesystem::path& file) {
  if (access(file.c_str(), W_OK) == 0) return;
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (errno == ENOENT && access(folder.c_str(), W_OK) == 0) return;
  throw UsageError(cat("cannot write the record to ", file.string(), ": ", std::strerror(errno)));
}

}  // namespace

void require_terminal() {
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
    throw UsageError(
        "playing and viewing need a terminal: over SSH use ssh -t, or play by lines with --plain");
}

// Byte by byte, since whatever plays next reads the rest.
std::string ask_user(std::string_view question) {
  constexpr size_t longest_answer = 100;
  write_all(STDERR_FILENO, question);
  std::string answer;
  char c = 0;
  while (answer.size() < longest_answer && read(STDIN_FILENO, &c, 1) == 1 && c != '\n') answer += c;
  return cat(trim(answer));
}

int run_screen(std::unique_ptr<Screen> screen, const Preferences& preferred, Conduct conduct) {
  require_terminal();
  App app;
  app.look = preferred.look.look();
  app.conduct = std::move(conduct);
  app.remember = remember_preference;
  app.push(std::move(screen));
  const int signal = run_on_terminal(app);
  if (!app.farewell.empty()) write_all(STDERR_FILENO, app.farewell + '\n');
  return signal ? 128 + signal : 0;
}

void PlayingCommand::declare(Options& options) {
  options.text("record", "FILE", record, "Keep the game in this file, as PGN");
  given.declare_player(options);
}

int PlayingCommand::run() {
  given.notation = common.notation_name;
  preferred = given.with_saved();
  return play();
}

Conduct PlayingCommand::ready() const {
  if (!plays_plainly()) require_terminal();
  if (!record.empty()) require_writable(record);
  return {record, plays_plainly() ? Millis(0) : screen_pace};
}

bool PlayingCommand::plays_plainly() const {
  const char* const term = std::getenv("TERM");
  const bool dumb_terminal = term && std::string_view(term) == "dumb" && isatty(STDIN_FILENO);
  return preferred.plain.value_or(false) || dumb_terminal;
}

std::string PlayingCommand::our_name() const {
  if (!preferred.name) return usual_name();
  if (characters(*preferred.name) > limit::name)
    throw UsageError(cat("a name is limited to ", limit::name, " characters"));
  return printable(*preferred.name);
}

int PlayingCommand::run_session(std::unique_ptr<Session> session, const Conduct& conduct) const {
  if (plays_plainly()) return run_plain(*session, preferred.look.look());
  return run_screen(play_screen(std::move(session)), preferred, conduct);
}

}  // namespace chesses
