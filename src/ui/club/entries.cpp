// What the lobby lists, in what order, and in what words.
#include <algorithm>

#include "chesses/base/text.h"
#include "ui/club/lobby_view.h"

namespace chesses::ui {
namespace {

std::string terms_text(const table::ChallengeTerms& terms) {
  std::vector<std::string> parts{cat(terms.setup.variant->title), terms.pace()};
  if (!terms.setup.house.empty()) parts.push_back(terms.setup.house);
  if (!terms.setup.position.empty()) parts.emplace_back("from a set position");
  parts.emplace_back(terms.rated ? "rated" : "unrated");
  return join(parts, ", ");
}

std::string state_words(const table::Listing& listing, const std::string& me) {
  if (listing.state == table::Listing::State::Over) return capitalised(listing.outcome());
  if (listing.state == table::Listing::State::Offered) {
    if (listing.invites(me)) return listing.by + " challenges you";
    return listing.seats(me) ? "Waiting for an answer" : listing.by + " offers a game";
  }
  if (listing.waits_for(me)) return "Your move";
  if (!listing.seats(me) || !listing.to_move) return "Being played";
  return listing.terms.seats[*listing.to_move].title() + " to move";
}

}  // namespace

std::vector<LobbyEntry> entries_of(const net::Lobby& lobby) {
  using Kind = LobbyEntry::Kind;
  std::vector<LobbyEntry> yours, challenges, others, results;
  for (const auto& [id, listing] : lobby.tables) {
    const LobbyEntry entry{Kind::Table, &listing};
    const bool is_game = listing.state != table::Listing::State::Offered;
    const bool has_seat = listing.seats(lobby.me);
    if (is_game && has_seat)
      yours.push_back(entry);
    else if (is_game)
      others.push_back(entry);
    else if (has_seat || listing.may_accept(lobby.me))
      challenges.push_back(entry);
  }
  for (const table::Listing& listing : lobby.results) results.push_back({Kind::Table, &listing});
  const auto waits = [&](const LobbyEntry& entry) { return entry.listing->waits_for(lobby.me); };
  std::stable_partition(yours.begin(), yours.end(), waits);
  std::stable_partition(challenges.begin(), challenges.end(), waits);
  challenges.push_back({Kind::NewChallenge, nullptr, "New challenge"});
  challenges.push_back({Kind::OnYourOwn, nullptr, "On your own"});

  std::vector<LobbyEntry> all;
  const auto add = [&all](std::string_view heading, const std::vector<LobbyEntry>& group) {
    if (group.empty()) return;
    all.push_back({Kind::Heading, nullptr, heading});
    all.insert(all.end(), group.begin(), group.end());
  };
  add("Your games", yours);
  add("Start a game", challenges);
  add("Watch", others);
  add("Results", results);
  return all;
}

int count_waiting(const net::Lobby& lobby) {
  const auto waits = [&](const auto& table) { return table.second.waits_for(lobby.me); };
  return int(std::ranges::count_if(lobby.tables, waits));
}

std::string waiting_text(int count) {
  if (count == 0) return "";
  return cat(counted(count, "game"), count == 1 ? " waits" : " wait", " for you");
}

std::string about_entry(const LobbyEntry& entry, const std::string& me) {
  if (entry.kind == LobbyEntry::Kind::NewChallenge)
    return "Offer any game to a member or to anyone, live or over days.";
  if (!entry.listing) return "Play the computer, take lessons, or review your games.";
  const table::Listing& listing = *entry.listing;
  return cat(state_words(listing, me), ". ", listing.players(), ": ", terms_text(listing.terms), '.');
}

TextLine standing_line(const net::Standing& standing, int rank, int name_width, bool ours) {
  constexpr int unsure_deviation = 110;
  TextLine line{{cat(rank < 10 ? " " : "", rank, ' '), faint}};
  const int name_end = columns(line) + name_width;
  line.push_back({shortened(standing.name, name_width), ours ? accented : Style{}});
  pad(line, name_end + 1);
  extend(line, {{cat(standing.rating), strong}, {standing.deviation > unsure_deviation ? "?" : " ", faint}});
  return line;
}

}  // namespace chesses::ui
