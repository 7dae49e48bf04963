#include "chesses/store/tallies.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

// Ann has White in the even games, loses the French and wins the rest.
std::string export_of(int games) {
  std::string text;
  for (int i = 0; i < games; ++i) {
    const bool white = i % 2 == 0, french = i % 4 == 0;
    text +=
        cat("[Event \"Rated\"]\n[Date \"", 1950 + i + 21, ".01.02\"]\n[White \"", white ? "Ann" : cat("p", i),
            "\"]\n[Black \"", white ? cat("p", i) : "Ann", "\"]\n\n1. e4 {[%clk 0:05:00]} ",
            french ? "e6 " : "e5 ", white && !french ? "1-0" : "0-1", "\n\n");
  }
  return text;
}

}  // namespace

TEST_CASE("games are imported once, with the user's seat, newest first") {
  const Home home;
  const std::string file =
      home.write("export.pgn", export_of(3) + "[White \"Ann\"]\n1. e5 *\n\n[White \"Bo\"]\n1. d4 *\n");
  const Outcome first = shell("chesses games --me ANN --import " + file);
  CHECK((first.status == 1 && first.out == "Imported 3 games; 1 not yours; 1 bad.\n"));
  CHECK_HAS(shell("chesses games --import " + file).out, "Imported 0 games; 3 already there");
  CHECK_HAS(shell("chesses games --me Cy --import " + file).err, "such as 'Ann'");
  const std::vector<StoredGame> games = stored_games();
  REQUIRE(games.size() == 3);
  CHECK((games[0].facts.tag("Date") == "1973.01.02" && games[0].you == Seat::First &&
         games[1].you == Seat::Second));
  CHECK(games[2].opening == "French Defense");
  CHECK_HAS(shell("chesses games " + games[0].id).out, "[%clk 0:05:00]");
}

TEST_CASE("a large library is listed alike from its files and its index, and a changed file is noticed") {
  const Home home;
  REQUIRE(shell("chesses games --import " + home.write("export.pgn", export_of(52))).status == 0);
  const std::string indexed = shell("chesses games --json").out;
  std::filesystem::remove(data_folder() / "user.db");
  CHECK(shell("chesses games --json").out == indexed);
  REQUIRE(!write_atomically(library_folder() / (stored_games()[0].id + ".pgn"), "1. e5 *", private_file));
  CHECK(stored_games()[0].damage);
}

TEST_CASE("the score against the computer counts indexed games and newer ones") {
  const Home home;
  const std::string resign = "printf 'e4\\nresign\\n' | chesses --plain --opponent 1 --seed ";
  shell(resign + '1');
  REQUIRE(shell("chesses games --import " + home.write("export.pgn", export_of(52))).status == 0);
  shell(resign + '2');
  const std::vector<Tally> scores = stored_tallies();
  CHECK((scores.size() == 1 && scores[0].lost == 2));
}

TEST_CASE("the advice names the costliest opening, the accuracy by phase and the themes missed") {
  const Home home;
  const std::string blunder = "[White \"Ann\"]\n[Black \"Bo\"]\n1. e4 d5 2. Qg4 Bxg4 0-1\n";
  REQUIRE(shell("chesses games --import " + home.write("export.pgn", export_of(8) + blunder)).status == 0);
  const std::string advice = shell("chesses games --advice --review 1").out;
  for (const char* part : {"9 games, 1 reviewed. Work on the French Defense as White",
                           "As Black: 100% of 4 games", "Opening: ", "Hanging piece: 1 time"})
    CHECK_HAS(advice, part);
  CHECK(shell("chesses games --advice --review 0").out == advice);
}

TEST_CASE("a game that is deleted and imported from the other side keeps nothing of the first") {
  const Home home;
  const std::string file = home.write("export.pgn", export_of(52));
  REQUIRE(shell("chesses games --import " + file).status == 0);
  const StoredGame newest = stored_games()[0];
  REQUIRE(newest.you == Seat::Second);
  CHECK_HAS(shell("chesses games --advice --review 1").out, "1 reviewed");
  REQUIRE(shell("chesses games --delete " + newest.id).status == 0);
  REQUIRE(shell("chesses games --me p51 --import " + file).status == 0);
  CHECK((stored_games()[0].id == newest.id && stored_games()[0].you == Seat::First));
  CHECK_HAS(shell("chesses games --advice --review 0").out, "0 reviewed");
}
