// The user's own rating in each game, from their results against the computer.
#pragma once

#include "chesses/players/rating.h"
#include "chesses/table/table.h"

namespace chesses::store {

struct RatedResult {
  const Variant* variant;
  std::string date;
  int opponent;  // the computer's rating
  double score;  // 1, 0.5 or 0
  double before;
  players::Rating after;
};

// As the database held them when this was made.
class OwnRatings {
 public:
  // It makes no file, and one that cannot be read counts as empty.
  OwnRatings();

  // Oldest first.
  std::vector<RatedResult> results_in(const Variant& variant) const;
  // Whether a result or the user's word gives a rating in that game. Otherwise it is a guess.
  bool is_known(const Variant& variant) const { return stated_ || !results_in(variant).empty(); }
  int rating_in(const Variant& variant) const;
  const std::optional<std::string>& damage() const { return damage_; }

 private:
  std::optional<int> stated_;
  std::vector<RatedResult> results_;
  std::optional<std::string> damage_;
};

// The computer at the user's rating in that game, or as near as its dial goes.
table::Occupant matched_opponent(const Variant& variant);
// Sets each computer that plays at a rating to the user's own, for a rematch.
void follow_rating(table::Table& table);
// "1310, up 110"
std::string rating_change(double before, double after);

// These throw a DatabaseError if they cannot write.

// How well the user says that they play. Their rating starts there in each game that has no result yet.
void state_rating(int rating);
// A finished game counts if the user played it alone against one rating, from the usual start, with no help.
// It counts once for its id.
std::optional<RatedResult> rate_game(const table::Table& table, const std::string& id);

}  // namespace chesses::store
