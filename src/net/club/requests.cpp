// Who a club's callers are, and what they may ask.
#include <pwd.h>

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/club/club.h"

namespace chesses::net {
namespace {

constexpr Millis chat_period{10'000};
constexpr int costly = 5;  // messages, for a request that leads to a file or to a whole game
constexpr int64_t bytes_between_notes = 16'000;  // of what a member has stored

std::optional<int> take_number(std::string_view& text) { return to_number(take_word(text), 1, INT32_MAX); }

void count_messages(Peer& peer, int count) {
  for (int i = 0; i < count; ++i)
    if (!peer.meter->count()) peer.held_until = peer.meter->renews();
}

Expected<TableId> done_unless(const MaybeRefusal& wrong, TableId id = 0) {
  if (wrong) return *wrong;
  return id;
}

}  // namespace

std::optional<std::string> login_of(uid_t user) {
  const passwd* const entry = getpwuid(user);
  if (!entry) return {};
  return entry->pw_name;
}

// Callers who never say who they are count against their user. The owner's are counted once named.
void Club::arrive(Peer& peer) {
  const auto same_user = [&](const Peer& other) { return other.line.open() && other.user == peer.user; };
  if (peer.user != geteuid() && std::ranges::count_if(peers_, same_user) > limits_.connections)
    peer.dismiss("limit", cat("a member is limited to ", limits_.connections, " connections"));
}

void Club::greet(Peer& peer, std::string_view line) {
  if (take_word(line) != "club" || !peer.user)
    return peer.dismiss("greeting", "the first line must be: club VERSION NAME|-");
  if (const std::string_view version = take_word(line); version != cat(club_version))
    return peer.dismiss("version", cat("this club speaks version ", club_version, ", not ", quote(version)));
  const bool for_another = line != "-";
  if (for_another && peer.user != geteuid())
    return peer.dismiss("name", "only the club's owner may speak for somebody else");
  const std::string name = for_another ? cat(line) : login_of(*peer.user).value_or(cat("user.", *peer.user));
  if (!table::is_member_name(name))
    return peer.dismiss("name", cat(quote(name), " cannot be a member's name"));
  peer.is_owner = !for_another && peer.user == geteuid();
  const bool is_newcomer = !members_.contains(name) && !folder_.members.find(name);
  Member& member = member_named(name);
  if (member.kept.banned && !peer.is_owner) return peer.dismiss("banned", "the club's owner has banned you");
  if (member.connections >= limits_.connections)
    return peer.dismiss("limit", cat("a member is limited to ", limits_.connections, " connections"));
  ++member.connections;
  peer.name = name;
  peer.meter = member.messages;
  peer.tell(cat("welcome ", club_version, ' ', name));
  count_messages(peer, 1);
  if (!is_newcomer) return;
  guarded([&] {
    folder_.members.keep(name, member.kept);
    folder_.members.log(name, "joined");
  });
}

Club::Member& Club::member_named(const std::string& name) {
  if (const auto known = members_.find(name); known != members_.end()) return known->second;
  Member member{folder_.members.find(name).value_or(store::Membership{}), folder_.members.muted_by(name),
                std::make_shared<Meter>(limits_.messages, std::chrono::seconds(1)),
                Meter(limits_.chat, chat_period)};
  return members_.emplace(name, std::move(member)).first->second;
}

void Club::part(const Peer& peer) {
  std::erase_if(uncommitted_.replies, [&](const Reply& reply) { return reply.to == &peer; });
  Member& member = member_named(*peer.name);
  --member.connections;
  member.in_lobby -= peer.in_lobby;
  member.present -= peer.is_present;
  if (peer.in_lobby && member.in_lobby == 0) tell_lobby("offline " + *peer.name);
  if (peer.is_present && member.present == 0) guarded([&] { let_challenges_lapse(*peer.name); });
}

MaybeRefusal Club::has_disk_left(const std::string& member) {
  charge(member, 0);
  if (member_named(member).kept.bytes_that_day < limits_.bytes_a_day) return {};
  return Refusal{"limit.disk",
                 cat("a member is limited to storing ", limits_.bytes_a_day / 1'000, " kilobytes a day")};
}

void Club::charge(const std::string& member, size_t bytes) {
  if (member.empty()) return;
  store::Membership& kept = member_named(member).kept;
  const int64_t today = calendar_time().time_since_epoch() / limits_.day;
  if (kept.day != today) kept.bytes_that_day = 0;
  kept.day = today;
  const int64_t before = kept.bytes_that_day;
  kept.bytes_that_day += int64_t(bytes);
  if (kept.bytes_that_day / bytes_between_notes != before / bytes_between_notes)
    folder_.members.keep(member, kept);
}

void Club::open_board(Peer& peer, std::string_view text) {
  const std::optional<int> channel = take_number(text);
  if (!channel) return;
  peer.visits.erase(*channel);
  if (std::ssize(peer.visits) >= limits_.boards)
    return peer.tell(cat("bye limit a connection is limited to ", limits_.boards, " boards"), *channel);
  const Expected<ClubTable*> found = tables_.find(take_number(text));
  if (!found) return peer.tell("bye unknown " + found.error().message, *channel);
  const ClubTable& at = **found;
  if (!at.runner) return peer.tell("bye offered that game has not begun: it is still a challenge", *channel);
  peer.visits[*channel] = {at.listing.id};
  peer.tell(cat("table ", at.listing.id), *channel);
  tell_board(peer, *channel, at);
}

void Club::hear_at_board(Peer& peer, std::string_view text) {
  const auto visit = peer.visits.find(take_number(text).value_or(0));
  if (visit == peer.visits.end()) return;
  uncommitted_.replies.push_back({&peer, visit->first});
  const Expected<ClubTable*> at = tables_.find(visit->second.table);
  if (const MaybeRefusal wrong = at ? ask(*peer.name, **at, text) : at.error())
    uncommitted_.replies.back().line = refusal_line(*wrong);
}

// Gives the table that the request was about, or 0.
Expected<TableId> Club::answer(Peer& peer, std::string_view word, std::string_view text) {
  const std::string& member = *peer.name;
  if (word == "challenge") return challenge(peer, text);
  if (word == "ladder") return done_unless(tell_ladder(peer, text));
  if (word == "say") return done_unless(say(member, text));
  if (word == "mute" || word == "unmute") return done_unless(mute(member, cat(text), word == "mute"));
  if (is_listed(word, "ban unban rename void")) return done_unless(obey_owner(peer, word, text));
  if (word == "finished") tell_finished(peer, text);
  if (word == "release") peer.is_of_3_0 = to_number(text, 3, INT32_MAX).has_value();
  if (word == "present" && !peer.is_present) {
    peer.is_present = true;
    ++member_named(member).present;
  }
  if (is_listed(word, "finished release present")) return 0;
  if (!is_listed(word, "accept decline ask"))
    return Refusal{"net.unknown", cat(quote(word), " is not a request")};
  const Expected<ClubTable*> found = tables_.find(take_number(text));
  if (!found) return found.error();
  ClubTable& at = **found;
  const TableId id = at.listing.id;
  if (word == "ask") return done_unless(ask(member, at, text), id);
  return done_unless(word == "accept" ? accept(member, at) : decline(member, at), id);
}

void Club::obey_caller(Peer& peer, std::string_view word, std::string_view text) {
  if (word == "lobby") return enter_lobby(peer);
  if (word == "open") return open_board(peer, text);
  if (word == "at") return hear_at_board(peer, text);
  if (word == "close") {
    peer.visits.erase(take_number(text).value_or(0));
    return;
  }
  uncommitted_.replies.push_back({&peer, 0});
  const Expected<TableId> id = answer(peer, word, text);
  std::string& reply = uncommitted_.replies.back().line;
  if (!id) {
    reply = refusal_line(id.error());
    return;
  }
  const Expected<ClubTable*> at = tables_.find(*id);
  reply = cat("done ", *id, ' ', at ? (*at)->listing.plies : 0);
}

void Club::hear(Peer& peer, std::string_view line) {
  const std::string_view word = take_word(line);
  count_messages(peer, is_listed(word, "challenge open ladder") ? costly : 1);
  if (word.empty()) return;
  // These show the club as it stands, and must show nothing that may yet be lost.
  if (is_listed(word, "lobby open ladder finished")) guarded([this] { commit_and_tell(); });
  guarded([&] { obey_caller(peer, word, line); });
}

}  // namespace chesses::net
