#include "cli/playing.h"

#include <cstring>

#include "chesses/net/host/guest.h"
#include "chesses/record/input.h"
#include "chesses/store/record_file.h"
#include "chesses/table/luck.h"
#include "chesses/ui/club.h"
#include "chesses/ui/plain.h"
#include "chesses/ui/screens.h"
#include "chesses/ui/terminal.h"
#include "cli/club/club.h"
#include "cli/output.h"

namespace chesses::cli {
namespace {

void require_writable(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored))
    throw UsageError(cat("cannot write the record to ", file.string(), ": it is a directory"));
  if (access(file.c_str(), W_OK) == 0) return;
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (errno == ENOENT && access(folder.c_str(), W_OK) == 0) return;
  throw UsageError(cat("cannot write the record to ", file.string(), ": ", std::strerror(errno)));
}

bool holds_something(const Path& file) {
  std::error_code error;
  return std::filesystem::file_size(file, error) > 0 && !error;
}

// Our UTF-8 would spoil a file that is compressed, or in UTF-16.
void require_appendable(const Path& file) {
  std::array<char, 1024> start{};
  const size_t size = record::bytes_of_file(file).read(start);
  const std::string_view bytes(start.data(), size);
  if (among('\0', bytes) || record::binary_format(bytes))
    throw UsageError(cat("cannot add to ", file.string(), ", which is binary or UTF-16: name another file"));
}

store::RecordFile::Earlier ask_about_earlier(const Path& file) {
  const std::string question = cat(printable(file.string()), " is not empty. [a]dd, [r]eplace or [c]ancel? ");
  for (;;) {
    const std::string answer = lower(ask_user(question));
    if (answer == "a" || answer == "add") return store::RecordFile::Earlier::Keep;
    if (answer == "r" || answer == "replace") return store::RecordFile::Earlier::Replace;
    if (answer.empty() || answer == "c" || answer == "cancel")
      throw UsageError(cat("cancelled: ", file.string(), " is as it was"));
  }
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

std::unique_ptr<ui::Screen> usual_menu(table::Settings preferred, std::string name) {
  net::ClubAddress address = club_address();
  address.revive = club_reviver(address);
  const ui::ClubDoor door{address, [address] { start_own_club(address); }};
  return ui::menu_screen(std::move(preferred), std::move(name), door);
}

int run_screen(std::unique_ptr<ui::Screen> screen, const Preferences& preferred,
               store::SessionOptions session_options) {
  require_terminal();
  ui::App app;
  app.look = preferred.look.look();
  app.session_options = std::move(session_options);
  app.bell = preferred.bell.value_or(app.bell);
  app.keeps_typing = preferred.typing.value_or(app.keeps_typing);
  app.remember = remember_preference;
  app.make_menu = [&preferred] {
    const std::string name = net::clipped(preferred.name.value_or(net::usual_name()), net::limit::name);
    return usual_menu({.seed = table::fresh_seed(), .notation = preferred.notation_for()}, name);
  };
  app.push(std::move(screen));
  const int signal = ui::run_on_terminal(app);
  if (!app.farewell.empty()) write_all(STDERR_FILENO, app.farewell + '\n');
  return signal ? 128 + signal : 0;
}

void PlayingCommand::declare(Options& options) {
  options.text("record", "FILE", record_, "Keep the game in this file, as PGN");
  options.flag("append", append_, "Add to what that file holds");
  given.declare_player(options);
}

int PlayingCommand::run() {
  given.notation = common.notation_name;
  preferred = given.with_saved();
  if (append_ && !record_) throw UsageError("--append needs a file: give --record too");
  if (common.json)
    report("chesses: warning: playing ignores --json; a program can play as bot:COMMAND, or use batch");
  const int status = play();
  return status == 0 && write_failed_ ? exit_usage : status;
}

std::shared_ptr<store::RecordFile> PlayingCommand::open_record(const table::Table* resumed) const {
  using Earlier = store::RecordFile::Earlier;
  const Path file = *record_;
  require_writable(file);
  const auto notation = given.notation ? std::optional(given.notation_for()) : std::nullopt;
  const auto keeping = std::make_shared<store::RecordFile>(file, Earlier::Keep, notation);
  if (!holds_something(file)) return keeping;
  if (resumed) {
    std::error_code ignored;
    const bool same_file =
        resumed->recorded && std::filesystem::equivalent(resumed->recorded->file, file, ignored);
    if (same_file || keeping->find(*resumed)) return keeping;
  }
  Earlier earlier = append_ ? Earlier::Keep : Earlier::Replace;
  if (!append_ && isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) earlier = ask_about_earlier(file);
  if (earlier == Earlier::Keep) require_appendable(file);
  return std::make_shared<store::RecordFile>(file, earlier, notation);
}

store::SessionOptions PlayingCommand::ready(const table::Table* resumed) {
  if (!preferred.plays_plainly()) require_terminal();
  const Millis plain_pace(isatty(STDIN_FILENO) ? 100 : 0);
  store::SessionOptions session_options{.pace = preferred.plays_plainly() ? plain_pace : screen_pace};
  if (record_ && !record_->empty()) session_options.record = open_record(resumed);
  session_options.on_write_failure = [this] { write_failed_ = true; };
  return session_options;
}

std::string PlayingCommand::our_name() const {
  if (!preferred.name) return net::usual_name();
  if (characters(*preferred.name) > net::limit::name)
    throw UsageError(cat("a name is limited to ", net::limit::name, " characters"));
  return printable(*preferred.name);
}

int PlayingCommand::run_session(std::unique_ptr<table::Session> session,
                                const store::SessionOptions& session_options) const {
  if (preferred.plays_plainly())
    return ui::run_plain(*session, preferred.look.look(), preferred.words.value_or(false));
  return run_screen(ui::play_screen(std::move(session)), preferred, session_options);
}

}  // namespace chesses::cli
