#include "chesses/net/host.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/table/referee.h"

namespace chesses {
namespace {

// Its time depends on the secret's length alone.
bool same_secret(std::string_view secret, std::string_view guess) {
  volatile size_t difference = secret.size() ^ guess.size();
  for (size_t i = 0; i < secret.size(); ++i)
    difference = difference | uint8_t(secret[i] ^ (i < guess.size() ? guess[i] : 0));
  return difference == 0 && !secret.empty();
}

void dismiss(Connection& line, std::string_view rule, std::string_view message) {
  line.send(cat("bye ", rule, ' ', message));
  line.close();
}

Table with_hosting(Table table) {
  if (!table.settings.hosting) table.settings.hosting = fresh_hosting();
  return table;
}

}  // namespace

Hosting fresh_hosting(std::optional<std::string> address) {
  return {address.value_or("/tmp/chesses-" + fresh_secret(6)), fresh_secret(12)};
}

HostSession::HostSession(Table table, const Conduct& conduct, std::optional<Autosave> resumed,
                         TimeLimits limits)
    : LocalSession(with_hosting(std::move(table)), conduct, std::move(resumed)),
      limits_(limits),
      listener_(table_.settings.hosting->address) {
  table_.settings.hosting->address = listener_.address();
  table_.waiting = !absent().empty() && !table_.ending();
  open_turn(table_);
}

std::optional<Post> HostSession::seat_with(std::string_view ticket) const {
  for (const Post seat : table_.posts()) {
    const std::optional<std::string>& issued = table_.settings.at(seat).ticket;
    if (issued && same_secret(*issued, ticket)) return seat;
  }
  return {};
}

std::optional<Post> HostSession::seat_of(const Peer& peer) const {
  return peer.ticket ? seat_with(*peer.ticket) : std::nullopt;
}

std::vector<Post> HostSession::absent() const {
  std::vector<Post> seats = table_.posts();
  std::erase_if(seats, [&](Post post) {
    return !table_.settings.at(post).remote() || std::ranges::count(table_.game().seats(), post.seat) == 0;
  });
  for (const Peer& peer : peers_)
    if (peer.line.open()) std::erase(seats, seat_of(peer));
  return seats;
}

std::string HostSession::trouble() const {
  std::vector<std::string> names;
  for (const Post seat : absent()) names.push_back(table_.who(seat));
  return names.empty() || table_.ending() ? LocalSession::trouble()
                                          : cat("waiting for ", listed(names), " to join");
}

std::vector<std::string> HostSession::invitation() const {
  return {"chesses join " + table_.settings.hosting->address, "code: " + table_.settings.hosting->code};
}

// By ticket; else the seat that someone of this name has left; else one never taken.
std::optional<Post> HostSession::seat_for(std::string_view ticket, const std::string& name) const {
  if (const std::optional<Post> seat = seat_with(ticket)) return seat;
  for (const Post seat : absent())
    if (table_.settings.at(seat).ticket && table_.settings.at(seat).name == name) return seat;
  for (const Post seat : absent())
    if (!table_.settings.at(seat).ticket) return seat;
  return {};
}

void HostSession::give_seat(Peer& peer, std::string_view ticket, const std::string& name) {
  const std::optional<Post> seat = seat_for(ticket, name);
  if (!seat)
    return dismiss(peer.line, "full",
                   "every seat is taken: rejoin under the name that you had, or join with --watch");
  for (Peer& other : peers_)
    if (seat_of(other) == seat)
      dismiss(other.line, "replaced", "your seat was taken up from another terminal");
  Occupant& occupant = table_.settings.at(*seat);
  if (!occupant.ticket) occupant = {.kind = Occupant::Kind::Remote, .name = name, .ticket = fresh_secret(24)};
  peer.ticket = occupant.ticket;
  table_.note(table_.who(*seat) + " has joined");
  table_.waiting &= !absent().empty();
  open_turn(table_);
}

void HostSession::greet(Peer& peer) {
  std::string_view text = *peer.greeting;
  const std::string_view program = take_word(text), version = take_word(text), role = take_word(text),
                         code = take_word(text), ticket = take_word(text);
  if (program != "chesses")
    return dismiss(peer.line, "greeting",
                   "the first line must be: chesses VERSION play|watch CODE TICKET|- NAME");
  if (version != cat(protocol_version))
    return dismiss(peer.line, "version",
                   cat("this host speaks protocol version ", protocol_version, ", not ", quote(version)));
  if (role != "play" && role != "watch")
    return dismiss(peer.line, "greeting", "the third word must be play or watch");
  if (characters(text) > limit::name)
    return dismiss(peer.line, "limit", cat("a name is limited to ", limit::name, " characters"));
  // Guesses are judged one a second, whatever their number. A ticket cannot be guessed, so it skips the
  // queue.
  if (now() < next_guess_ && !seat_with(ticket)) return;
  if (!same_secret(table_.settings.hosting->code, lower(code))) {
    next_guess_ = now() + limits_.after_wrong_code;
    return dismiss(peer.line, "code", "the code is wrong");
  }
  const std::string name = text.empty() ? "guest" : printable(text);
  if (role == "play")
    give_seat(peer, ticket, name);
  else
    table_.note(name + " is watching");
  peer.admitted = true;
  settle();
  peer.line.send(cat("welcome ", protocol_version, ' ', peer.ticket.value_or("-")));
  broadcast();
}

void HostSession::obey(Peer& peer, std::string_view line) {
  const std::string_view word = take_word(line);
  const auto ask = ask_named(word);
  const auto seat = seat_of(peer);
  MaybeRefusal wrong;
  if (!ask)
    wrong = Refusal{"net.unknown", cat(quote(word), " is not a request")};
  else if (!seat)
    wrong = Refusal{"net.watcher", "a watcher can only watch"};
  else
    wrong = submit(table_, *seat, *ask, line);
  if (wrong) peer.line.send(cat("refused ", wrong->rule, ' ', wrong->message));
  if (now() - peer.second_began >= std::chrono::seconds(1)) {
    peer.second_began = now();
    peer.messages = 0;
  }
  const bool legal_turn = ask == Ask::Play && !wrong;
  if (!legal_turn) ++peer.messages;
  if (peer.messages > limit::messages)
    dismiss(peer.line, "limit", cat("more than ", limit::messages, " messages in a second"));
  broadcast();
}

void HostSession::serve(Peer& peer) {
  peer.line.transfer(peer.admitted || !peer.greeting);
  if (!peer.greeting) peer.greeting = peer.line.next();
  if (!peer.admitted && peer.greeting) greet(peer);
  while (const auto line = peer.admitted ? peer.line.next() : std::nullopt)
    if (!line->empty()) obey(peer, *line);
  if (peer.line.overflowed())
    dismiss(peer.line, "limit", cat("a line is longer than the limit of ", limit::line, " bytes"));
  if (!peer.admitted && now() >= peer.greet_by)
    dismiss(peer.line, "limit", cat("not admitted within ", limits_.greeting.count() / 1000, " seconds"));
}

void HostSession::broadcast() {
  settle();
  for (Peer& peer : peers_) {
    if (!peer.admitted) continue;
    for (const std::string& line : peer.publisher.news(table_, seat_of(peer))) peer.line.send(line);
    peer.line.transfer(false);
  }
}

MaybeRefusal HostSession::request(Ask ask, std::string_view text) {
  MaybeRefusal wrong = LocalSession::request(ask, text);
  broadcast();
  return wrong;
}

void HostSession::prepare(Wait& wait) const {
  LocalSession::prepare(wait);
  wait.on(listener_.fd());
  for (const Peer& peer : peers_) {
    peer.line.prepare(wait, peer.admitted || !peer.greeting);
    if (!peer.admitted) wait.until(peer.greeting ? std::min(next_guess_, peer.greet_by) : peer.greet_by);
  }
}

void HostSession::accept_peer() {
  Descriptor socket = listener_.accept();
  if (!socket) return;
  peers_.push_back({Connection(std::move(socket)), now() + limits_.greeting});
  if (peers_.size() <= limit::connections) return;
  // Strangers who say nothing must not keep a friend out, so the one that has waited longest makes room.
  const auto idler = std::ranges::find(peers_, false, &Peer::admitted);
  dismiss(idler->line, "limit", cat("the table takes ", limit::connections, " connections"));
  peers_.erase(idler);
}

void HostSession::pump() {
  LocalSession::pump();
  broadcast();
  for (Peer& peer : peers_) serve(peer);
  std::erase_if(peers_, [&](const Peer& peer) {
    const auto seat = seat_of(peer);
    if (!peer.line.open() && seat && std::ranges::count(absent(), *seat) > 0)
      table_.note(table_.who(*seat) + " has left");
    return !peer.line.open();
  });
  accept_peer();
  broadcast();
}

std::string HostSession::leave() {
  broadcast();
  // Guests of an unfinished game keep trying, since it may be resumed.
  for (Peer& peer : peers_)
    if (peer.admitted && (table_.ending() || table_.game().plies() == 0))
      dismiss(peer.line, "closed", "the host has closed the table");
  return LocalSession::leave();
}

std::unique_ptr<Session> resume(Table table, Autosave autosave, const Conduct& conduct) {
  if (table.settings.hosting)
    return std::make_unique<HostSession>(std::move(table), conduct, std::move(autosave));
  return std::make_unique<LocalSession>(std::move(table), conduct, std::move(autosave));
}

Expected<std::unique_ptr<Session>> resume(const std::string& name, const Conduct& conduct) {
  Autosave autosave(name);
  if (!autosave.claim())
    return Refusal{"save.busy", cat(quote(name), " is being played in another terminal")};
  Expected<Table> table = autosave.load();
  if (!table) return table.error();
  return resume(std::move(*table), std::move(autosave), conduct);
}

}  // namespace chesses
