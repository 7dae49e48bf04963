#include "chesses/store/own_rating.h"

#include <algorithm>
#include <cmath>

#include "chesses/base/text.h"
#include "chesses/players/rating_dial.h"
#include "chesses/store/library.h"
#include "chesses/store/user_database.h"

namespace chesses::store {
namespace {

constexpr int guessed_rating = 1200;
// How far off the user's own word may be, and a number on the computer's dial.
constexpr double first_deviation = 250, computers_deviation = 60;

std::optional<int> read_stated_rating(Database& database) {
  Rows rows = database.query("SELECT rating FROM stated_rating");
  if (!rows.next()) return {};
  return int(rows.integer(0));
}

// The games of a later release are passed over.
std::vector<RatedResult> read_rated_results(Database& database) {
  std::vector<RatedResult> results;
  Rows rows = database.query(
      "SELECT variant, date, opponent, score, rating_before, rating, deviation, volatility "
      "FROM rated_games ORDER BY id");
  while (rows.next())
    if (const Expected<const Variant*> variant = find_variant(rows.text(0)))
      results.push_back({*variant,
                         printable(rows.text(1)),
                         int(rows.integer(2)),
                         rows.real(3),
                         rows.real(4),
                         {rows.real(5), rows.real(6), rows.real(7)}});
  return results;
}

// A user who has said nothing is taken to be as good as the first opponent that they chose.
players::Rating rating_before_game(Database& database, const Variant& variant, int opponent) {
  Rows rows = database.query(
      "SELECT rating, deviation, volatility FROM rated_games WHERE variant = ? ORDER BY id DESC LIMIT 1",
      {variant.name});
  if (rows.next()) return {rows.real(0), rows.real(1), rows.real(2)};
  return {double(read_stated_rating(database).value_or(opponent)), first_deviation};
}

// A database that is missing or cannot be read counts as empty.
int latest_rating(const Variant& variant) {
  if (!has_user_database()) return guessed_rating;
  try {
    Database database = open_user_database();
    return int(std::lround(rating_before_game(database, variant, guessed_rating).rating));
  } catch (const DatabaseError&) {
    return guessed_rating;
  }
}

struct Pairing {
  Seat user;
  int opponent;
};

std::optional<Pairing> pairing_at(const table::Table& table) {
  std::vector<Seat> people;
  std::vector<int> ratings;
  for (const Seat seat : table.seats()) {
    const table::Occupant& occupant = table.settings.occupants[seat];
    const std::optional<int> rating = players::rating_of_player(occupant.word());
    if (table.settings.brains[seat] || (!occupant.local() && !rating)) return {};
    if (rating)
      ratings.push_back(*rating);
    else
      people.push_back(seat);
  }
  const bool one_rating = !ratings.empty() && std::ranges::min(ratings) == std::ranges::max(ratings);
  if (people.size() != 1 || !one_rating) return {};
  return Pairing{people[0], ratings[0]};
}

bool was_fair_game(const table::Table& table) {
  const bool was_played =
      table.ending() && table.ending().reason != Reason::Aborted && table.everyone_has_moved();
  const bool had_help = table.assisted || table.settings.manual_chance;
  return was_played && !had_help && !began_from_set_position(table.game());
}

// Among several players, the winner has beaten each of the others, and those are level with one another.
std::vector<players::RatedGame> encounters_at(const table::Table& table, Pairing pairing) {
  const std::optional<Seat> winner = table.ending().winner;
  std::vector<players::RatedGame> encounters;
  for (const Seat seat : table.seats()) {
    if (seat == pairing.user) continue;
    double score = 0.5;
    if (winner == pairing.user) score = 1;
    if (winner == seat) score = 0;
    encounters.push_back({{double(pairing.opponent), computers_deviation}, score});
  }
  return encounters;
}

}  // namespace

OwnRatings::OwnRatings() {
  if (!has_user_database()) return;
  try {
    Database database = open_user_database();
    stated_ = read_stated_rating(database);
    results_ = read_rated_results(database);
  } catch (const DatabaseError& error) {
    damage_ = error.what();
  }
}

std::vector<RatedResult> OwnRatings::results_in(const Variant& variant) const {
  std::vector<RatedResult> results;
  for (const RatedResult& result : results_)
    if (result.variant == &variant) results.push_back(result);
  return results;
}

int OwnRatings::rating_in(const Variant& variant) const {
  const std::vector<RatedResult> results = results_in(variant);
  if (results.empty()) return stated_.value_or(guessed_rating);
  return int(std::lround(results.back().after.rating));
}

table::Occupant matched_opponent(const Variant& variant) {
  const int rating = std::clamp(latest_rating(variant), players::least_rating, players::most_rating);
  return table::Occupant::from_word(cat(rating));
}

void follow_rating(table::Table& table) {
  const std::string player = matched_opponent(table.game().variant()).player;
  for (table::Occupant& occupant : table.settings.occupants) {
    if (!to_number(occupant.word(), players::least_rating, players::most_rating)) continue;
    occupant.player = player;
    occupant.name = players::player_title(player);
  }
}

std::string rating_change(double before, double after) {
  const long rise = std::lround(after) - std::lround(before);
  if (rise == 0) return cat(std::lround(after), ", as before");
  return cat(std::lround(after), rise > 0 ? ", up " : ", down ", std::abs(rise));
}

void state_rating(int rating) {
  open_user_database().run("INSERT OR REPLACE INTO stated_rating VALUES (1, ?)", {rating});
}

std::optional<RatedResult> rate_game(const table::Table& table, const std::string& id) {
  const std::optional<Pairing> pairing = pairing_at(table);
  if (!pairing || !was_fair_game(table)) return {};
  Database database = open_user_database();
  database.begin();
  if (database.query("SELECT 1 FROM rated_games WHERE game = ?", {id}).next()) return {};

  const Variant& variant = table.game().variant();
  const players::Rating before = rating_before_game(database, variant, pairing->opponent);
  const players::Rating after = players::rated_after(before, encounters_at(table, *pairing));
  const std::optional<Seat> winner = table.ending().winner;
  const double score = winner ? double(winner == pairing->user) : 0.5;
  database.run("INSERT INTO rated_games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {id, variant.name, table.settings.date, pairing->opponent, score, before.rating, after.rating,
                after.deviation, after.volatility});
  database.commit();
  return RatedResult{&variant, table.settings.date, pairing->opponent, score, before.rating, after};
}

}  // namespace chesses::store
