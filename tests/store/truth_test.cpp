// The library holds what was played: no more, and no less.
#include <csignal>

#include "chesses/store/library.h"
#include "process.h"
#include "support.h"

using namespace chesses;

TEST_CASE("a game that is left before any move is not kept") {
  const Home home;
  for (const char* command : {"chesses --plain", "chesses host --plain"}) {
    Process player({command});
    REQUIRE(player.shows("Type help"));
    player.signal(SIGINT);
    player.finish();
    CHECK(stored_games().empty());
  }
}

TEST_CASE("a game counts once, with its last result, and chess is kept in SAN") {
  const Home home;
  home.write("chesses/config", "notation=coord\n");
  CHECK(shell("printf 'f3\\ne5\\ng4\\nQh4\\nundo\\nresign\\n' | chesses --plain").status == 0);
  const std::vector<StoredGame> games = stored_games();
  REQUIRE(games.size() == 1);
  CHECK_HAS(*stored_record(games[0].id), "1. f3 e5 2. g4 1-0");
}

TEST_CASE("a game of Chess960 counts in the scores, unless its position was set up") {
  for (const bool set_up : {false, true}) {
    const Home home;
    shell(cat("echo resign | chesses --plain -v chess960 --level 1", set_up ? " -p 'Ke1 Qd1 ke8 qd8'" : ""));
    CHECK(stored_games().at(0).against_level.has_value() != set_up);
  }
}
