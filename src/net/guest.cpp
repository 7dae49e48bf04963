#include "chesses/net/guest.h"

#include <cstdlib>
#include <cstring>

#include "chesses/base/text.h"
#include "chesses/table/referee.h"

namespace chesses {

constexpr Millis retry_period{500};

std::string usual_name() {
  const char* const user = std::getenv("USER") ? std::getenv("USER") : std::getenv("LOGNAME");
  return user && *user ? printable(std::string_view(user).substr(0, limit::name)) : "player";
}

GuestSession::GuestSession(Invitation invitation, Notation notation, const std::string& record_path)
    : invitation_(std::move(invitation)), mirror_(notation), record_(record_path) {
  std::erase_if(invitation_.code, [](char c) { return !is_letter(c) && !is_digit(c); });
  connect();
}

void GuestSession::close(std::string reason) {
  closed_ = std::move(reason);
  line_.close();
}

void GuestSession::connect() {
  mirror_.reconnect();
  try {
    line_ = Connection(dial(invitation_.address));
    line_.send(cat("chesses ", protocol_version, invitation_.watch ? " watch " : " play ",
                   invitation_.code.empty() ? "-" : invitation_.code, ' ', ticket_, ' ', invitation_.name));
    next_try_ = now() + limit::greeting + retry_period;
  } catch (const std::runtime_error& error) {
    next_try_ = now() + retry_period;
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
  if (word != "sync" || !mirror_.ready()) return;
  if (std::string warning = record_.update(table()); !warning.empty()) alerts.push_back(std::move(warning));
}

void GuestSession::pump() {
  if (closed_) return;
  const bool was_open = line_.open();
  line_.transfer();
  while (const auto line = line_.next()) hear(*line);
  if (line_.overflowed()) close(cat("the host sent a line longer than the limit of ", limit::line, " bytes"));
  if (closed_ || link() == Link::Live) return;
  if (was_open && !line_.open()) next_try_ = now() + retry_period;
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
  if (ask == Ask::Play && our_turn())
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
  if (table().ending()) return capitalised(table().game().announce(table().ending())) + '.';
  return closed_ ? capitalised(*closed_) + '.'
                 : "To come back: chesses join " + printable(invitation_.address);
}

}  // namespace chesses
