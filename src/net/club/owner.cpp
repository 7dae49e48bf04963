// What only a club's owner may ask.
#include "chesses/base/text.h"
#include "chesses/net/club/club.h"

namespace chesses::net {

MaybeRefusal Club::obey_owner(const Peer& peer, std::string_view word, std::string_view text) {
  if (!peer.is_owner) return Refusal{"club.owner", cat("only the club's owner may ", word)};
  const std::vector<std::string_view> names = split(text);
  if (names.size() != (word == "rename" ? 2 : 1)) return Refusal{"club.name", "the request is malformed"};
  for (const std::string_view name : names)
    if (!table::is_member_name(name))
      return Refusal{"club.name", cat(quote(name), " cannot be a member's name")};
  if (word != "void" && word != "unban" && names[0] == peer.name)
    return Refusal{"club.name", cat("the owner cannot ", word, " the owner")};

  MaybeRefusal wrong;
  std::string deed;
  if (word == "void") {
    wrong = make_void(text);
    deed = cat("voided table ", text);
  } else if (word == "rename") {
    wrong = rename(cat(names[0]), cat(names[1]));
    deed = cat("renamed ", names[0], " to ", names[1]);
  } else {
    wrong = set_banned(cat(text), word == "ban");
    deed = cat(word, "ned ", text);
  }
  if (!wrong) folder_.members.log(*peer.name, deed);
  return wrong;
}

void Club::send_away(const std::string& name, std::string_view why, std::string_view message) {
  for (Peer& peer : peers_)
    if (peer.name == name) peer.dismiss(why, message);
}

// Their games go on, so that their opponents can win on time, or abort.
MaybeRefusal Club::set_banned(const std::string& name, bool banned) {
  store::Membership& kept = member_named(name).kept;
  if (!banned && !kept.banned) return Refusal{"club.name", cat(name, " is not banned")};
  kept.banned = banned;
  folder_.members.keep(name, kept);
  if (!banned) return {};
  send_away(name, "banned", "the club's owner has banned you");
  for (const table::Listing& listing : folder_.tables.unfinished_of(name))
    if (const Expected<ClubTable*> at = tables_.find(listing.id); at && !(*at)->runner) decline(name, **at);
  return {};
}

MaybeRefusal Club::rename(const std::string& old_name, const std::string& new_name) {
  const std::vector<TableId> ids = folder_.tables.all_of(old_name);
  if (ids.empty() && !folder_.members.find(old_name))
    return Refusal{"club.name", cat("the club has no member ", old_name)};
  if (!table::ClubSeat::from_word(new_name).is_person())
    return Refusal{"club.name", cat(quote(new_name), " cannot be a member's name")};
  const Path old_home = folder_.path() / "guests" / old_name, new_home = folder_.path() / "guests" / new_name;
  const bool has_home = std::filesystem::exists(old_home);
  if (old_name == new_name || !folder_.tables.all_of(new_name).empty() ||
      (has_home && std::filesystem::exists(new_home)))
    return Refusal{"club.name", cat("the club has a member ", new_name, " already")};

  for (const TableId id : ids) {
    const Expected<ClubTable*> found = tables_.find(id);
    if (!found) continue;
    ClubTable& at = **found;
    if (const auto seat = at.seat_of(old_name)) at.runner->table().settings.at(*seat).name = new_name;
    for (table::ClubSeat& seat : at.listing.terms.seats)
      if (seat.is_person() && seat.name == old_name) seat.name = new_name;
    if (at.listing.by == old_name) at.listing.by = new_name;
    folder_.tables.list(at.listing);
    if (at.runner)
      follow_up(at);
    else
      uncommitted_.announcements.push_back({at.listing, Announcement::Kind::ToAll});
    if (at.listing.state != table::Listing::State::Over) continue;
    folder_.write_record(id, at.game());
    tables_.remove(id);
  }
  folder_.ladders.rename(old_name, new_name);
  folder_.members.rename(old_name, new_name);
  if (has_home) std::filesystem::rename(old_home, new_home);
  send_away(old_name, "renamed", cat("the club's owner has renamed you ", new_name));
  for (auto& [name, member] : members_) member.muted = folder_.members.muted_by(name);
  member_named(new_name).kept = member_named(old_name).kept;
  member_named(old_name).kept = {};
  return {};
}

MaybeRefusal Club::make_void(std::string_view id) {
  const Expected<ClubTable*> found = tables_.find(to_number(id, 1, INT32_MAX));
  if (!found) return found.error();
  ClubTable& at = **found;
  table::ChallengeTerms& terms = at.listing.terms;
  if (at.listing.state != table::Listing::State::Over)
    return Refusal{"club.unfinished", "only a finished game can be made void"};
  if (terms.is_void) return Refusal{"club.void", "that game is void already"};
  if (terms.rated) folder_.ladders.take_out(at.listing);
  terms.rated = false;
  terms.is_void = true;
  at.runner->table().settings.event = "Void club game";
  follow_up(at);
  folder_.write_record(at.listing.id, at.game());
  return {};
}

}  // namespace chesses::net
