#include "chesses/players/engine.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "chesses/base/text.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it

namespace chesses {

constexpr Millis grace{5'000};  // how late an answer may be
constexpr size_t longest_line = 65'536;

Engine::Engine(std::string_view command) {
  std::string word;
  char open_quote = 0;
  for (const char c : cat(command, ' ')) {
    if (open_quote ? c == open_quote : among(c, "'\"")) {
      open_quote = open_quote ? '\0' : c;
    } else if (c != ' ' || open_quote) {
      word += c;
    } else if (!word.empty()) {
      const size_t equals = word.find('=');
      if (word.starts_with("option.") && equals != word.npos)
        options_.push_back(printable(cat(word.substr(7, equals - 7), " value ", word.substr(equals + 1))));
      else
        words_.push_back(word);
      word.clear();
    }
  }
  if (words_.empty()) words_.emplace_back(command);
}

MaybeRefusal Engine::spawn() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return failure(std::strerror(errno));
  socket_ = own(ends[0], 0);
  const Descriptor theirs = own(ends[1], 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDERR_FILENO);
  std::vector<char*> arguments;
  for (std::string& word : words_) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  int error = posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
  // Debian keeps engines in a folder that is often not on the PATH.
  if (error == ENOENT && !contains(words_[0], "/"))
    error = posix_spawn(&process_, ("/usr/games/" + words_[0]).c_str(), &actions, nullptr, arguments.data(),
                        environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return {};
  process_ = 0;
  return failure(cat("cannot be started: ", std::strerror(error)));
}

void Engine::end() {
  if (process_ == 0) return;
  send("quit");
  pollfd hung_up{socket_.get(), 0, 0};
  poll(&hung_up, 1, 50);
  kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), nullptr, 0);
  heard_.clear();
}

Refusal Engine::failure(std::string_view what) {
  end();
  return {"engine", cat("the engine ", quote(words_[0]), ' ', what)};
}

// An engine that has died or stopped reading shows it by not answering.
void Engine::send(const std::string& line) {
  ::send(socket_.get(), (line + '\n').data(), line.size() + 1, MSG_NOSIGNAL | MSG_DONTWAIT);
}

Expected<std::string> Engine::await(std::string_view word, Millis patience, const Limits& limits) {
  for (const Instant deadline = now() + patience; now() < deadline;) {
    for (size_t end = 0; (end = heard_.find('\n')) != heard_.npos;) {
      const std::string line = heard_.substr(0, end);
      heard_.erase(0, end + 1);
      if (line.starts_with(word)) return line;
      if (!line.starts_with("option name UCI_Variant")) continue;
      offers_variants_ = true;
      plays_variant_ = contains(cat(trim(line), ' '), cat(" var ", variant_, ' '));
    }
    if (heard_.size() > longest_line)
      return failure(cat("sent a line longer than the limit of ", longest_line, " bytes"));
    if (limits.stop && *limits.stop) return failure("was stopped");
    pollfd ready{socket_.get(), POLLIN, 0};
    if (poll(&ready, 1, 20) <= 0) continue;
    std::array<char, 4096> block;
    const ssize_t got = read(socket_.get(), block.data(), block.size());
    if (got <= 0) return failure("has died");
    heard_.append(block.data(), got);
  }
  return failure(cat("hangs: it sent no '", word, "' in ", patience.count() / 1000, " seconds"));
}

MaybeRefusal Engine::start(const Variant& variant, const Limits& limits) {
  variant_ = variant.uci;
  if (MaybeRefusal wrong = spawn()) return wrong;
  send("uci");
  if (const auto answer = await("uciok", grace, limits); !answer) return answer.error();
  if (offers_variants_ && !plays_variant_) return failure(cat("does not play ", variant.title));
  if (offers_variants_) send(cat("setoption name UCI_Variant value ", variant.uci));
  for (const std::string& option : options_) send("setoption name " + option);
  send("ucinewgame");
  send("isready");
  if (const auto answer = await("readyok", grace, limits); !answer) return answer.error();
  return {};
}

Expected<Turn> Engine::choose(const Game& game, Chance, const Limits& limits) {
  if (process_ == 0)
    if (MaybeRefusal wrong = start(game.variant(), limits)) return *wrong;
  const auto shift = [&](std::string_view turn, int change) {
    return offers_variants_ && game.variant().shift_ranks ? game.variant().shift_ranks(turn, change)
                                                          : cat(turn);
  };
  const auto replay = game.at(0);
  std::string command = cat("position fen ", replay->position(), " moves");
  for (const Turn turn : game.turns()) {
    command += ' ' + shift(replay->text(turn, Notation::Coord), 1);
    replay->play(turn);
  }
  const Millis time = std::min(limits.time.value_or(Millis(1000)), limits.at_most.value_or(Millis::max()));
  send(command);
  send(cat("go movetime ", time.count()));
  const auto answer = await("bestmove", time + grace, limits);
  if (!answer) return answer.error();
  const auto words = split(*answer);
  const std::string_view word = words.size() > 1 ? words[1] : "";
  Expected<Turn> turn = game.read(shift(word, -1));
  if (!turn) return failure(cat("played the illegal move ", quote(word), ": ", turn.error().message));
  return turn;
}

}  // namespace chesses
