#include "chesses/table/listing.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/players/player.h"
#include "chesses/players/rating_dial.h"
#include "chesses/table/luck.h"

namespace chesses::table {
namespace {

constexpr std::string_view seat_marks = "*?+#";  // in the order of ClubSeat::Kind
constexpr size_t longest_login = 32, longest_guest = 24;
constexpr int64_t longest_clock = 1000 * 60'000;  // as read_time_control() has it

bool is_computer_word(std::string_view word) { return word == "random" || players::is_strength(word); }

std::string or_dash(const std::string& word) { return word.empty() ? "-" : word; }

std::string_view take_or_dash(std::string_view& text) {
  const std::string_view word = take_word(text);
  return word == "-" ? "" : word;
}

std::optional<ClubSeat> read_seat(std::string_view word) {
  const size_t mark = seat_marks.find(word[0]);
  if (mark == seat_marks.npos) return {};
  const ClubSeat seat{ClubSeat::Kind(mark), cat(word.substr(1))};
  bool sound = is_member_name(seat.name);
  if (seat.kind == ClubSeat::Kind::Open) sound = seat.name.empty();
  if (seat.kind == ClubSeat::Kind::Computer) sound = is_computer_word(seat.name);
  return sound ? std::optional(seat) : std::nullopt;
}

std::string_view standing_word(const ChallengeTerms& terms) {
  if (terms.is_void) return "void";
  return terms.rated ? "rated" : "casual";
}

// With as many decimals as it needs, up to the three that a clock can be given with.
std::string in_units(Millis time, Millis unit) {
  std::string text = decimal(double(time.count()) / double(unit.count()), 3);
  while (text.ends_with('0')) text.pop_back();
  if (text.ends_with('.')) text.pop_back();
  return text;
}

bool has_seat(const ChallengeTerms& terms, ClubSeat::Kind kind, std::string_view name) {
  return std::ranges::count(terms.seats, ClubSeat{kind, cat(name)}) > 0;
}

}  // namespace

bool is_member_name(std::string_view name) {
  const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || among(c, "_-.@$"); };
  return !name.empty() && name[0] != '-' && name.size() <= longest_login &&
         std::ranges::all_of(name, allowed);
}

bool is_guest_name(std::string_view name) {
  const auto allowed = [](char c) { return is_lower(c) || is_digit(c) || among(c, "_-"); };
  return !name.empty() && is_lower(name[0]) && name.size() <= longest_guest &&
         std::ranges::all_of(name, allowed);
}

ClubSeat ClubSeat::from_word(std::string_view word) {
  if (word == "anyone") return {};
  return {is_computer_word(word) ? Kind::Computer : Kind::Invited, cat(word)};
}

std::string ClubSeat::title() const {
  if (kind == Kind::Open) return "anyone";
  return kind == Kind::Computer ? players::player_title(name) : name;
}

MaybeRefusal ChallengeTerms::seat(const std::string& me, std::optional<size_t> index,
                                  std::vector<ClubSeat> others) {
  const Expected<std::unique_ptr<Game>> game = new_game(setup);
  if (!game) return game.error();
  const size_t count = (*game)->seats().size();
  if (others.size() >= count || index >= count)
    return Refusal{"club.seats", cat("this game has ", count, " seats, and one is yours")};
  seats = std::move(others);
  seats.resize(count - 1);
  const auto place = ptrdiff_t(index.value_or(fresh_seed() % count));
  seats.insert(seats.begin() + place, {ClubSeat::Kind::Member, me});
  return {};
}

std::string ChallengeTerms::pace() const {
  if (days > 0) return counted(days, "day") + " a turn";
  if (!clock) return "no clock";
  return cat(in_units(clock.base, std::chrono::minutes(1)), '+',
             in_units(clock.increment, std::chrono::seconds(1)));
}

bool Listing::seats(std::string_view member) const { return has_seat(terms, ClubSeat::Kind::Member, member); }

bool Listing::invites(std::string_view member) const {
  return has_seat(terms, ClubSeat::Kind::Invited, member);
}

bool Listing::may_accept(std::string_view member) const {
  return !seats(member) && (invites(member) || has_seat(terms, ClubSeat::Kind::Open, ""));
}

bool Listing::waits_for(std::string_view member) const {
  if (!to_move) return invites(member);
  return terms.seats[*to_move] == ClubSeat{ClubSeat::Kind::Member, cat(member)};
}

void Listing::follow(const Table& game) {
  const std::vector<Seat>& in_order = game.seats();
  state = game.ending() ? State::Over : State::Playing;
  to_move.reset();
  if (!game.ending()) to_move = std::ranges::find(in_order, game.game().mover()) - in_order.begin();
  plies = game.game().plies();
  position = game.game().position();
  result = game.game().variant().result(game.ending());
  reason = id_of(game.ending().reason);
}

std::string Listing::outcome() const {
  if (reason == id_of(Reason::Aborted)) return reason;
  return cat(result, " by ", reason, terms.is_void ? ", void" : "");
}

std::string Listing::players() const {
  std::vector<std::string> titles;
  for (const ClubSeat& seat : terms.seats) titles.push_back(seat.title());
  return join(titles, " - ");
}

Settings settings_for(const ChallengeTerms& terms, const Game& game, Millis day) {
  Settings settings{.clock = terms.clock,
                    .seed = fresh_seed(),
                    .hosting = Hosting{"club", "-"},
                    .event = terms.rated ? "Rated club game" : "Club game",
                    .aborts_on_time = true};
  if (terms.days > 0) settings.clock = {.base = terms.days * day, .per_turn = true};
  const std::vector<Seat> seats = game.at(0)->seats();
  for (size_t i = 0; i < std::min(seats.size(), terms.seats.size()); ++i) {
    const ClubSeat& seat = terms.seats[i];
    const bool is_computer = seat.kind == ClubSeat::Kind::Computer;
    settings.occupants[seats[i]] = Occupant::from_word(is_computer ? seat.name : "remote");
    settings.occupants[seats[i]].name = seat.title();
  }
  return settings;
}

Listing with_levels_only(Listing listing) {
  for (ClubSeat& seat : listing.terms.seats) {
    const std::optional<int> rating = players::rating_of_player(seat.name);
    if (seat.kind != ClubSeat::Kind::Computer || !rating) continue;
    const auto distance = [&](int level) { return std::abs(players::rating_of_level(level) - *rating); };
    int nearest = 1;
    for (int level = 2; level < players::top_level; ++level)
      if (distance(level) < distance(nearest)) nearest = level;
    seat.name = cat(nearest);
  }
  return listing;
}

std::string write_terms(const ChallengeTerms& terms) {
  std::vector<std::string> seats;
  for (const ClubSeat& seat : terms.seats) seats.push_back(cat(seat_marks[number(seat.kind)], seat.name));
  std::string rules = terms.setup.house;
  std::ranges::replace(rules, ' ', ',');
  return cat(terms.setup.variant->name, ' ', or_dash(rules), ' ', or_dash(join(seats, ",")), ' ',
             terms.clock.base.count(), ' ', terms.clock.increment.count(), ' ', terms.days, ' ',
             standing_word(terms), ' ', terms.setup.position);
}

std::optional<ChallengeTerms> read_terms(std::string_view text) {
  const Expected<const Variant*> variant = find_variant(take_word(text));
  if (!variant) return {};
  ChallengeTerms terms{{*variant, cat(take_or_dash(text))}};
  std::ranges::replace(terms.setup.house, ',', ' ');
  for (const std::string_view word : split(take_word(text), ",")) {
    const std::optional<ClubSeat> seat = read_seat(word);
    if (!seat) return {};
    terms.seats.push_back(*seat);
  }
  const auto base = to_number<int64_t>(take_word(text), 0, longest_clock);
  const auto increment = to_number<int64_t>(take_word(text), 0, longest_clock);
  const auto days = to_number(take_word(text), 0, most_days);
  if (!base || !increment || !days || terms.seats.empty()) return {};
  terms.clock = {Millis(*base), Millis(*increment)};
  terms.days = *days;
  const std::string_view standing = take_word(text);
  terms.rated = standing == "rated";
  terms.is_void = standing == "void";
  terms.setup.position = text;
  return terms;
}

std::string write_listing(const Listing& listing) {
  return cat(listing.id, ' ', state_names[number(listing.state)], ' ', listing.by, ' ',
             listing.to_move ? cat(*listing.to_move) : "-", ' ', listing.plies, ' ', listing.result, ' ',
             or_dash(listing.reason), ' ', write_terms(listing.terms), " ; ", listing.position);
}

std::optional<Listing> read_listing(std::string_view text) {
  const size_t divide = text.rfind(';');
  if (divide == text.npos) return {};
  Listing listing{.position = printable(trim(text.substr(divide + 1)))};
  text = text.substr(0, divide);
  const auto id = to_number(take_word(text), 1, INT32_MAX - 1);
  const auto* const state = std::ranges::find(state_names, take_word(text));
  listing.by = take_word(text);
  listing.to_move = to_number<size_t>(take_word(text), 0, max_seats);
  const auto plies = to_number(take_word(text), 0, INT32_MAX);
  listing.result = printable(take_word(text));
  listing.reason = printable(take_or_dash(text));
  const std::optional<ChallengeTerms> terms = read_terms(printable(text));
  if (!id || state == state_names.end() || !is_member_name(listing.by) || !plies || !terms) return {};
  if (listing.to_move >= terms->seats.size()) return {};
  listing.id = *id;
  listing.state = Listing::State(state - state_names.begin());
  listing.plies = *plies;
  listing.terms = *terms;
  return listing;
}

}  // namespace chesses::table
