#include "chesses/store/club/ladders.h"

#include <cmath>

#include "store/stored_time.h"

namespace chesses::store {

ClubLadders::Rung ClubLadders::read(const Variant& variant, const std::string& member) {
  Rows rows = database_.query(
      "SELECT rating, deviation, volatility, games, last_played FROM ratings WHERE variant = ? AND member = "
      "?",
      {variant.name, member});
  if (!rows.next()) return {};
  return {{rows.real(0), rows.real(1), rows.real(2)}, rows.integer(3), rows.integer(4)};
}

void ClubLadders::write(const Variant& variant, const std::string& member, const Rung& rung) {
  const players::Rating& rating = rung.rating;
  database_.change("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
                   {variant.name, member, rating.rating, rating.deviation, rating.volatility, rung.games,
                    rung.last_played});
}

players::Rating ClubLadders::rating_at(const Rung& rung, int64_t time) const {
  const int64_t days_away = std::chrono::seconds(time - rung.last_played) / day_;
  return after_absence(rung.rating, std::max<int64_t>(days_away, 0));
}

void ClubLadders::play(Rung& first, Rung& second, double first_score, int64_t time) const {
  const players::Rating first_was = rating_at(first, time);
  const players::Rating second_was = rating_at(second, time);
  first = {rated_after(first_was, std::array{players::RatedGame{second_was, first_score}}), first.games + 1,
           time};
  second = {rated_after(second_was, std::array{players::RatedGame{first_was, 1 - first_score}}),
            second.games + 1, time};
}

void ClubLadders::add(const table::Listing& game) {
  const Variant& variant = *game.terms.setup.variant;
  const std::string& first_name = game.terms.seats.at(0).name;
  const std::string& second_name = game.terms.seats.at(1).name;
  const double score = variant.read_result(game.result).points_for(Seat::First);
  const int64_t time = seconds_now();
  database_.change(
      "INSERT INTO results (table_id, variant, first, second, score, time) VALUES (?, ?, ?, ?, ?, ?)",
      {game.id, variant.name, first_name, second_name, score, time});
  Rung first = read(variant, first_name);
  Rung second = read(variant, second_name);
  play(first, second, score, time);
  write(variant, first_name, first);
  write(variant, second_name, second);
}

void ClubLadders::take_out(const table::Listing& game) {
  const Variant& variant = *game.terms.setup.variant;
  database_.change("DELETE FROM results WHERE table_id = ?", {game.id});
  std::map<std::string, Rung> rungs;
  for (Rows rows = database_.query(
           "SELECT first, second, score, time FROM results WHERE variant = ? ORDER BY place", {variant.name});
       rows.next();)
    play(rungs[rows.text(0)], rungs[rows.text(1)], rows.real(2), rows.integer(3));
  database_.change("DELETE FROM ratings WHERE variant = ?", {variant.name});
  for (const auto& [member, rung] : rungs) write(variant, member, rung);
}

void ClubLadders::rename(const std::string& old_name, const std::string& new_name) {
  for (const char* const sql :
       {"UPDATE ratings SET member = ?2 WHERE member = ?1", "UPDATE results SET first = ?2 WHERE first = ?1",
        "UPDATE results SET second = ?2 WHERE second = ?1"})
    database_.change(sql, {old_name, new_name});
}

int ClubLadders::rating_of(const Variant& variant, const std::string& member) {
  return int(std::lround(read(variant, member).rating.rating));
}

std::vector<Standing> ClubLadders::standings(const Variant& variant, int most) {
  std::vector<Standing> all;
  Rows rows = database_.query(
      "SELECT rating, deviation, volatility, games, last_played, member FROM ratings WHERE variant = ? ORDER "
      "BY round(rating) DESC, member LIMIT ?",
      {variant.name, most});
  while (rows.next()) {
    const Rung rung{{rows.real(0), rows.real(1), rows.real(2)}, rows.integer(3), rows.integer(4)};
    const players::Rating today = rating_at(rung, seconds_now());
    all.push_back(
        {rows.text(5), int(std::lround(today.rating)), int(std::lround(today.deviation)), int(rung.games)});
  }
  return all;
}

}  // namespace chesses::store
