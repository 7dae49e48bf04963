#include "chesses/store/own_rating.h"

#include <cmath>

#include "chesses/store/library.h"
#include "chesses/store/user_database.h"
#include "chesses/table/runner.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

const Variant& chess_game() { return **find_variant("chess"); }

// The user has the first seat.
Table finished(const char* opponent, std::optional<Seat> winner, const At& at = {"chess"}) {
  Settings settings;
  settings.occupants.fill(Occupant::from_word(opponent));
  settings.occupants[Seat::First] = {};
  Table table = lay_table(settings, *at.after());
  for (uint64_t seed = 0; !table.everyone_has_moved(); ++seed) {
    const auto next = table.game().clone();
    play_randomly(*next, seed);
    table.push(next->turns().back());
  }
  table.verdict = {winner ? Reason::Resignation : Reason::Agreement, winner};
  return table;
}

}  // namespace

TEST_CASE("the user's rating starts at their word, and moves by Glicko-2 in each game apart") {
  const Home home;
  CHECK(!OwnRatings().is_known(chess_game()));
  CHECK(!std::filesystem::exists(user_database_path()));
  state_rating(1500);
  const RatedResult won = rate_game(finished("4", Seat::First), "a").value();
  CHECK((won.opponent == 1500 && won.before == 1500 && std::lround(won.after.rating) == 1618));
  const RatedResult lost = rate_game(finished("1618", Seat::Second), "b").value();
  CHECK((lost.after.rating > 1500 && lost.after.rating < 1618 && lost.after.deviation < won.after.deviation));
  CHECK(OwnRatings().rating_in(chess_game()) == std::lround(lost.after.rating));
  CHECK(OwnRatings().rating_in(**find_variant("xiangqi")) == 1500);
}

TEST_CASE("a user who has said nothing starts at their first opponent, and is matched within the dial") {
  const Home home;
  CHECK(rating_change(600, rate_game(finished("1", Seat::Second), "a")->after.rating) == "482, down 118");
  CHECK(matched_opponent(chess_game()).word() == "600");
}

TEST_CASE("a game is rated once, and not with help, a set position or an opponent of no rating") {
  const Home home;
  Table helped = finished("3", Seat::First);
  helped.assisted = true;
  CHECK(!rate_game(helped, "a"));
  CHECK(!rate_game(finished("3", Seat::First, {"chess", "4k3/pppp4/8/8/8/8/8/Q3K3 w"}), "a"));
  for (const char* opponent : {"8", "random", "human", "remote"})
    CHECK(!rate_game(finished(opponent, Seat::First), "a"));
  CHECK(rate_game(finished("3", {}), "a")->after.rating == doctest::Approx(1200));
  CHECK(!rate_game(finished("3", {}), "a"));
  CHECK(rate_game(finished("3", Seat::First, {"chess960 start=5"}), "b"));
}

TEST_CASE("among four players, one win makes up for three losses") {
  const auto change = [](Seat winner) {
    const Home home;
    return rate_game(finished("3", winner, {"aeroplane"}), "a")->after.rating - 1200;
  };
  CHECK(change(Seat::First) == doctest::Approx(-3 * change(Seat::Second)).epsilon(0.01));
}

TEST_CASE("the end of a game says how the rating has moved, unless a turn was taken back or hinted") {
  const Home home;
  const auto said = [](const char* lines) {
    return shell(cat("printf '%s\\n' ", lines, " resign | chesses --plain --rating 1500")).out;
  };
  CHECK(!contains(said("e4 undo d4"), "Your rating"));
  CHECK(!contains(said("hint e4"), "Your rating"));
  CHECK_HAS(said("e4"), "Your rating is now 1382, down 118.");
}

TEST_CASE("a matched opponent plays at the user's rating, and follows it into a rematch") {
  const Home home;
  state_rating(1500);
  const std::string said = shell("printf '%s\\n' e4 resign rematch | chesses --plain --opponent matched").out;
  CHECK_HAS(said, "Your rating is now 1382");
  CHECK(stored_games().size() == 2);
  for (const StoredGame& game : stored_games())
    CHECK(game.players() == (game.finished ? "White - Computer 1500" : "Computer 1382 - Black"));
}

TEST_CASE("a damaged database stops no game, and is left as it is") {
  const Home home;
  make_folder_for(user_database_path());
  const std::string rubbish(4096, 'x');
  REQUIRE(!write_atomically(user_database_path(), rubbish, private_file));
  const auto outcome = shell("printf '%s\\n' e4 resign | chesses --plain --opponent matched 2>&1");
  CHECK_HAS(outcome.out, "your rating cannot be kept");
  CHECK((outcome.status == 0 && stored_games().size() == 1 && file_text(user_database_path()) == rubbish));
}

TEST_CASE("the rating command lists each game, or one game's results") {
  const Home home;
  CHECK_HAS(shell("chesses rating --start 1500").out, "xiangqi\t1500\t0 games\n");
  REQUIRE(rate_game(finished("4", Seat::First), "a"));
  CHECK_HAS(shell("chesses rating -v chess").out, "\tbeat 1500\t1618, up 118\n");
  CHECK_HAS(shell("chesses rating --json").out, R"({"variant":"chess","rating":1618,"games":1})");
  CHECK(shell("chesses rating --start 9").status == 2);
}
