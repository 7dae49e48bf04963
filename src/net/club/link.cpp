#include "net/club/link.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses::net {
namespace {

constexpr Millis time_to_enter{30'000};
constexpr int ssh_patience = 6;  // times the usual pause, since each try costs a login

}  // namespace

ClubLink::ClubLink(ClubAddress address)
    : Client("the club", address.remote() ? ssh_patience : 1), address_(std::move(address)) {
  connect();
}

Client::Call ClubLink::call() {
  if (was_live() && address_.revive) address_.revive();
  if (!address_.remote()) return {enter_club(address_), time_to_enter};
  Call made;
  tunnel_.emplace(address_, !was_live(), made.socket);
  // The first time, a person may take their time over a password.
  if (was_live()) made.patience = time_to_enter;
  return made;
}

// A club of 2.0 refuses what it does not know, and nobody minds that answer.
void ClubLink::greet() {
  unanswered_.emplace_back();
  send("release 3");
  send("lobby");
}

void ClubLink::be_present() {
  is_present_ = true;
  request({}, "present");
}

std::string ClubLink::no_answer() const {
  const std::string complaint = tunnel_ ? tunnel_->complaint() : "";
  return cat("no club answers at ", printable(address_.place), complaint.empty() ? "" : ": ", complaint);
}

void ClubLink::forget_link() {
  tunnel_.reset();
  arriving_.reset();
  while (!unanswered_.empty())
    hear_answer(false, "net.away the link to the club went down before it answered");
  for (const auto& [channel, board] : boards_) board.lose_link();
  ++lobby_.revision;
}

void ClubLink::request(std::optional<ClubAnswer::To> kind, std::string_view line) {
  if (is_live()) {
    unanswered_.push_back(kind);
    send(line);
  } else if (kind) {
    answers_.push_back({.request = *kind, .rule = "net.away", .message = trouble()});
  }
}

int ClubLink::open(Board board) {
  const int channel = ++last_channel_;
  if (is_live()) send(cat("open ", channel, ' ', board.id));
  boards_.emplace(channel, std::move(board));
  return channel;
}

void ClubLink::close_board(int channel) {
  boards_.erase(channel);
  if (is_live()) send(cat("close ", channel));
}

void ClubLink::hear_welcome(std::string_view text) {
  if (take_word(text) != cat(club_version)) close(cat("the club does not speak version ", club_version));
  arriving_.emplace();
  arriving_->me = printable(text);
  arriving_->ladders = lobby_.ladders;
}

void ClubLink::hear_answer(bool done, std::string_view text) {
  if (unanswered_.empty()) return;
  const std::optional<ClubAnswer::To> kind = unanswered_.front();
  unanswered_.pop_front();
  if (!kind) return;
  if (done)
    answers_.push_back({*kind, take_count(text), take_count(text)});
  else
    answers_.push_back({.request = *kind, .rule = printable(take_word(text)), .message = printable(text)});
}

void ClubLink::hear_board(std::string_view text) {
  const auto board = boards_.find(take_count(text));
  if (board == boards_.end()) return;
  if (std::string_view rest = text; take_word(rest) == "table") board->second.id = take_count(rest);
  board->second.hear(text);
}

void ClubLink::hear(std::string_view line) {
  std::string_view text = line;
  const std::string_view word = take_word(text);
  if (word == "at") return hear_board(text);
  if (word == "welcome") return hear_welcome(text);
  if (word == "done" || word == "refused") return hear_answer(word == "done", text);
  if (word == "bye") {
    const std::string_view why = take_word(text);
    is_banned_ = why == "banned";
    if (why != "limit" || !was_live()) close(printable(text));
  } else if (word == "ready" && arriving_) {
    arriving_->revision += lobby_.revision + 1;
    lobby_ = std::move(*arriving_);
    arriving_.reset();
    go_live();
    if (is_present_) be_present();
    for (const auto& [channel, board] : boards_) send(cat("open ", channel, ' ', board.id));
    for (const auto& [variant, ladder] : lobby_.ladders) request({}, cat("ladder ", variant->name));
  } else if (arriving_) {
    update_lobby(*arriving_, line);
  } else {
    update_lobby(lobby_, line);
    const std::optional<table::Listing> listing =
        word == "listing" ? table::read_listing(text) : std::nullopt;
    const bool rates = listing && listing->state == table::Listing::State::Over && listing->terms.rated;
    if (rates && lobby_.ladders.contains(listing->terms.setup.variant))
      request({}, cat("ladder ", listing->terms.setup.variant->name));
  }
}

}  // namespace chesses::net
