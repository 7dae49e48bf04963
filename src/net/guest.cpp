#include "chesses/net/guest.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "chesses/base/text.h"
#include "chesses/table/library.h"
#include "chesses/table/referee.h"

namespace chesses {

constexpr Millis first_retry{30}, slowest_retry{500};

std::string usual_name() {
  const char* const user = std::getenv("USER") ? std::getenv("USER") : std::getenv("LOGNAME");
  return user && *user ? printable(std::string_view(user).substr(0, limit::name)) : "player";
}

GuestSession::GuestSession(Invitation invitation, Notation notation, const Conduct& conduct)
    : invitation_(std::move(invitation)), mirror_(notation), scribe_(conduct, alerts) {
  std::erase_if(invitation_.code, [](char c) { return !is_letter(c) && !is_digit(c); });
  connect();
}

void GuestSession::close(std::string reason) {
  closed_ = std::move(reason);
  line_.close();
}

Session::Link GuestSession::link() const {
  if (closed_) return Link::Closed;
  return mirror_.ready() && line_.open() ? Link::Live : Link::Joining;
}

void GuestSession::retry_soon() {
  retry_after_ = std::clamp(2 * retry_after_, first_retry, slowest_retry);
  next_try_ = now() + retry_after_;
}

// Joining a finished table again gives the same id, and so no second copy in the library.
void GuestSession::write_game() {
  const std::string identity =
      table().ending() ? cat(invitation_.address, ' ', table().games, ' ', table().record()) : "";
  scribe_.write(table(), id_from(table().game().variant(), identity));
}

void GuestSession::connect() {
  mirror_.reconnect();
  try {
    line_ = Connection(dial(invitation_.address));
    line_.send(cat("chesses ", protocol_version, invitation_.watch ? " watch " : " play ",
                   invitation_.code.empty() ? "-" : invitation_.code, ' ', ticket_.value_or("-"), ' ',
                   invitation_.name));
    next_try_ = now() + TimeLimits().greeting + slowest_retry;
  } catch (const std::runtime_error& error) {
    retry_soon();
    if (table().games == 0) close(error.what());
  }
}

void GuestSession::hear(std::string_view line) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  if (word == "welcome") {
    if (take_word(rest) != cat(protocol_version))
      close(cat("the host does not speak protocol version ", protocol_version));
    ticket_ = take_word(rest);
  } else if (word == "bye" || word == "refused") {
    const std::string_view rule = take_word(rest);
    if (word == "refused")
      alerts.push_back(printable(rest));
    else if (rule != "limit" || table().games == 0)
      close(printable(rest));
  } else if (const MaybeRefusal wrong = mirror_.hear(line)) {
    close("the host cannot be trusted: " + wrong->message);
  }
  if (word == "sync" && mirror_.ready()) write_game();
}

void GuestSession::pump() {
  if (closed_) return;
  const bool was_open = line_.open();
  line_.transfer();
  while (const auto line = line_.next()) hear(*line);
  if (line_.overflowed()) close(cat("the host sent a line longer than the limit of ", limit::line, " bytes"));
  if (closed_ || link() == Link::Live) return;
  if (was_open && !line_.open()) retry_soon();
  if (table().games == 0 && (!line_.open() || now() >= next_try_))
    close(cat("no table answers at ", printable(invitation_.address),
              line_.error() ? cat(": ", std::strerror(line_.error())) : ""));
  else if (now() >= next_try_)
    connect();
}

void GuestSession::prepare(Wait& wait) const {
  line_.prepare(wait);
  if (link() == Link::Joining) wait.until(next_try_);
}

MaybeRefusal GuestSession::request(Ask ask, std::string_view text) {
  if (link() != Link::Live) return Refusal{"net.away", trouble()};
  if (!voice()) return Refusal{"net.watcher", "a watcher can only watch"};
  if (characters(text) > longest_chat)
    return Refusal{"limit.chat", cat("a line is limited to ", longest_chat, " characters")};
  if (ask == Ask::Play && our_turn() && !table().awaits_brain())
    if (const Expected<Turn> turn = table().game().read_with(table().roll, text); !turn) return turn.error();
  mirror_.asked(ask, text);
  line_.send(cat(ask_names[number(ask)], ' ', text));
  line_.transfer(false);
  return {};
}

std::string GuestSession::trouble() const {
  if (closed_) return *closed_;
  if (link() == Link::Joining)
    return table().games == 0 ? "joining" : "the link to the host is down: trying again";
  return table().waiting ? "waiting for the other players to join" : "";
}

std::string GuestSession::leave() {
  line_.close();
  if (table().ending()) write_game();
  std::string words = scribe_.last_words(table());
  if (table().ending()) return words;
  if (!words.empty()) words += '\n';
  if (closed_) return words + capitalised(*closed_) + '.';
  return words + "To come back: chesses join " + printable(invitation_.address);
}

}  // namespace chesses
