#include "chesses/players/bot.h"

#include <sys/socket.h>

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/base/wait.h"

namespace chesses {
namespace {

constexpr size_t longest_bot_line = 2'000, longest_backlog = 1 << 20;  // as at any table
constexpr int most_refusals = 3;                                       // in one turn
constexpr Millis usual_patience{10'000};
constexpr Millis stop_period{20};  // how often a wait looks whether it is still wanted
constexpr Millis last_words{100};

std::string seat_word(const Game& game, Seat seat) { return lower(game.variant().seat_name(seat)); }

Expected<Turn> read_play(const Game& game, Chance roll, std::string_view word) {
  Expected<Turn> turn = game.read_with(roll, word);
  if (turn && turn->outcome != Chance::None)
    return Refusal{"table.refused", "a turn must not name what chance decides after it"};
  return turn;
}

}  // namespace

void tell_turns(const Game& game, std::vector<Turn>& told, std::vector<std::string>& lines) {
  const auto agreed = int(std::ranges::mismatch(told, game.turns()).in1 - told.begin());
  if (agreed < std::ssize(told)) lines.push_back(cat("back ", agreed));
  const auto replay = game.at(agreed);
  for (const Turn turn : std::span(game.turns()).subspan(agreed)) {
    lines.push_back(cat("turn ", replay->plies() + 1, ' ', replay->text(turn, Notation::Coord)));
    replay->play(turn);
  }
  told = game.turns();
}

Bot::Bot(std::string_view command, Millis grace)
    : words_(shell_words(command).value_or(std::vector<std::string>())),
      grace_(grace),
      heard_(longest_bot_line) {
  if (words_.empty()) words_.emplace_back(command);
}

// What it writes to standard error would spoil a screen, so only a file or a pipe gets that.
MaybeRefusal Bot::spawn() {
  try {
    auto [ours, theirs] = SocketPair();
    socket_ = std::move(ours);
    program_.emplace(
        words_, Program::Streams{theirs.get(), theirs.get(), isatty(STDERR_FILENO) ? -1 : STDERR_FILENO});
  } catch (const std::system_error& error) {
    return failure("cannot be started: " + error.code().message());
  }
  return {};
}

void Bot::end() {
  if (!program_) return;
  send("bye closed the table has closed");
  shutdown(socket_.get(), SHUT_WR);
  Wait wait;
  wait.on(socket_.get(), 0);
  wait.until(now() + last_words);
  wait.block();
  program_.reset();
  heard_.clear();
  unsent_.clear();
  sitting_.clear();
}

Refusal Bot::failure(std::string_view what) {
  end();
  return {"engine", cat("the bot ", quote(words_[0]), ' ', what)};
}

void Bot::send(std::string_view line) {
  unsent_ += cat(line, '\n');
  send_some();
}

// A bot that has died shows it by the end of its output.
void Bot::send_some() {
  const ssize_t sent = ::send(socket_.get(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (sent >= 0) unsent_.erase(0, sent);
  if (sent < 0 && errno == EPIPE) unsent_.clear();
}

Expected<std::string> Bot::next_line(Instant deadline, const Limits& limits) {
  for (bool ended = false;;) {
    if (limits.stop && *limits.stop) return failure("was stopped");
    if (now() >= deadline) return failure("hangs: it did not play in time");
    if (std::optional<std::string> line = heard_.next()) return *line;
    if (ended) return failure("has died");
    if (heard_.overflowed())
      return failure(cat("sent a line longer than the limit of ", longest_bot_line, " bytes"));
    if (unsent_.size() > longest_backlog) return failure("does not read what it is sent");
    Wait wait;
    wait.on(socket_.get(), unsent_.empty() ? POLLIN : POLLIN | POLLOUT);
    wait.until(limits.stop ? std::min(deadline, now() + stop_period) : deadline);
    wait.block();
    if (!unsent_.empty()) send_some();
    ended = heard_.read_from(socket_.get()) == LineBuffer::Read::End;
  }
}

void Bot::catch_up(const Game& game) {
  std::vector<std::string> lines;
  tell_turns(game, told_, lines);
  if (!lines.empty()) send(join(lines, "\n"));
}

void Bot::tell_situation(const Game& game, Chance roll, const Limits& limits) {
  const std::string seat = seat_word(game, game.mover());
  const std::unique_ptr<Game> start = game.at(0);
  const std::string sitting =
      cat(seat, " ????.??.?? ", game.variant().name, ' ', game.house().text(), " ; ", start->position());
  const bool is_new = sitting != sitting_;
  if (is_new) {
    sitting_ = sitting;
    told_.clear();
    send(cat("game ", ++games_, ' ', sitting));
  }
  catch_up(game);
  if (!game.dice().empty()) send(cat("roll ", game.write_roll(roll), " -"));
  if (limits.clocks) {
    std::string line = cat("clock ", limits.clocks->left[game.mover()].count(), ' ',
                           limits.clocks->increment.count(), ' ', seat);
    for (const Seat other : start->seats()) line += cat(' ', limits.clocks->left[other].count());
    send(line);
  }
  if (is_new) send("state playing");
  send("sync");
}

Expected<Turn> Bot::choose(const Game& game, Chance roll, const Limits& limits) {
  if (MaybeRefusal wrong = program_ ? MaybeRefusal() : spawn()) return *wrong;
  tell_situation(game, roll, limits);
  const std::string go = "go " + game.position();
  send(go);
  const Millis patience =
      limits.clocks ? limits.clocks->left[game.mover()] : limits.time.value_or(usual_patience);
  const Instant deadline = now() + patience + grace_;
  for (int refusals = 0;;) {
    const Expected<std::string> line = next_line(deadline, limits);
    if (!line) return line.error();
    std::string_view rest = *line;
    const std::string_view request = take_word(rest);
    if (request == "resign") return Refusal{resigns, "the bot resigns"};
    if (request.empty() || request == "say") continue;
    if (request != "play") {
      send("refused table.refused a bot may only play or resign");
      continue;
    }
    Expected<Turn> turn = read_play(game, roll, rest);
    if (turn) return turn;
    if (++refusals == most_refusals)
      return failure(cat("played the illegal turn ", quote(rest), ": ", turn.error().message));
    send(cat("refused ", turn.error().rule, ' ', turn.error().message, '\n', go));
  }
}

void Bot::game_over(const Game& game, const Ending& ending) {
  if (sitting_.empty()) return;
  catch_up(game);
  if (!game.ending())
    send(cat("verdict ", ending.reason, ' ', ending.winner ? seat_word(game, *ending.winner) : "-"));
  send(cat("state over ", game.variant().result(ending), ' ', ending.reason, "\nsync"));
  sitting_.clear();
}

}  // namespace chesses
