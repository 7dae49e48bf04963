#include "chesses/players/uci.h"
#include "chesses/table/luck.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

Expected<Turn> choice(const Game& game, const std::string& player, uint64_t nodes, Chance roll = Chance::None,
                      uint32_t seed = 0) {
  return (*make_player(player, game.variant()))->choose(game, roll, {.seed = seed, .nodes = nodes});
}

std::string best(const At& at, std::string_view roll = "", std::string_view turns = "") {
  const auto game = at.after(turns);
  return game->text(*choice(*game, "8", 20'000, roll.empty() ? Chance::None : *game->read_roll(roll)),
                    Notation::Coord);
}

std::string played_out(const At& at, uint64_t nodes) {
  const auto game = at.after();
  while (!game->ending()) game->play(*choice(*game, "8", nodes));
  return cat(game->ending().reason);
}

std::string engine_failure(const Home& home, const std::string& on_go) {
  const std::string script = home.write(
      "fake engine",
      "#!/bin/sh\nwhile read line; do case $line in uci) echo uciok;; isready) echo readyok;; go*) " + on_go +
          ";; esac; done\n");
  const auto game = At{"chess"}.after();
  const Expected<Turn> turn =
      (*make_player("uci:'" + script + "' $(touch " + home / "shell" + ")", game->variant()))
          ->choose(*game, Chance::None, {.time = Millis(1)});
  return turn ? game->text(*turn) : turn.error().message;
}

}  // namespace

TEST_CASE("the computer finds tactics within a fixed number of nodes") {
  CHECK(best({"chess", "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1"}) == "d2d8");
  CHECK(best({"chess", "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"}) == "d5c7");
  CHECK(best({"star", "6k1/5ppp/8/8/8/8/8/(RP)3K3 w - - 0 1"}).ends_with("a1a8"));
  CHECK(best({"xiangqi", "3k5/9/9/9/r8/9/9/9/R8/5K3"}) == "a1a5");
  CHECK(best({"dice", "4r1k1/8/8/8/Q7/8/8/4K3 b - - 0 1"}, "RK") == "RK:e8e1");
  CHECK(best({"banqi", "7p/8/8/C1P1k1a1 r - 0 0"}) == "a1e1");
  CHECK(best({"aeroplane", "R:h,h,5,20/B:h,h,h,49 R 0"}, "3") == "3:20");
}

TEST_CASE("the computer does not lose by perpetual check") {
  CHECK(best({"xiangqi", "3k5/R8/9/9/9/9/9/9/9/5K3 b"}, "", "d9e9 a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9") !=
        "a8a9");
}

TEST_CASE("the computer finishes won endings" * doctest::skip(effort < 10)) {
  CHECK(played_out({"chess", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"}, 30'000) == "checkmate");
  CHECK(played_out({"banqi", "6n1/3r4/8/AB6 r - 0 0"}, 30'000).starts_with("no-"));
}

TEST_CASE("the computer's turn is legal in every game, and a seed repeats it") {
  for (const std::string& name : every_game())
    for (const auto game = At{name}.after();
         play_randomly(*game, 3) && !game->ending() && game->plies() < 200;) {
      if (game->plies() % (200 / effort - 1) != 0) continue;
      const Chance roll = seeded_roll(3, *game);
      const std::string level = cat(1 + game->plies() % top_level);
      const Turn turn = *choice(*game, level, 300, roll, 9);
      CHECK(std::ranges::count(game->choices(roll), turn) == 1);
      CHECK(*choice(*game, level, 300, roll, 9) == turn);
    }
}

TEST_CASE("an outside engine that fails says how") {
  const Home home;
  CHECK(engine_failure(home, "echo bestmove e2e4") == "e4");
  CHECK_HAS(engine_failure(home, "echo bestmove e2e5"), "played the illegal move 'e2e5'");
  CHECK_HAS(engine_failure(home, "exit"), "has died");
  CHECK_HAS(engine_failure(home, "printf '%0999999d' 0"), "longer than the limit");
  CHECK_HAS(engine_failure(home, "true"), "hangs");
  CHECK(access((home / "shell").c_str(), F_OK) != 0);
  CHECK_HAS(choice(*At{"chess"}.after(), "uci:no-such-engine", 1).error().message, "cannot be started");
}

TEST_CASE("uci answers while it searches, and counts Xiangqi's ranks both ways" *
          doctest::test_suite("threads")) {
  Process engine({"chesses uci"});
  engine.type("uci\nposition startpos moves e2e4\ngo infinite\nisready\n");
  REQUIRE(engine.shows("readyok"));
  CHECK(!contains(engine.out, "bestmove"));
  engine.type("stop\n");
  CHECK(engine.shows("bestmove "));
  engine.type("position fen 3k5/9/9/9/r8/9/9/9/R8/5K3 w\ngo depth 4\n");
  CHECK(engine.shows("bestmove a1a5"));
  engine.type(
      "setoption name UCI_Variant value xiangqi\nposition fen 3k5/9/9/9/r8/9/9/9/R8/5K3 w\ngo nodes 2000\n");
  CHECK(engine.shows("bestmove a2a6"));
  engine.type("position startpos moves a1a9\ngo\n");
  CHECK(engine.shows("bestmove (none)"));
  CHECK(engine.finish() == 0);
}

TEST_CASE("our own engine can take a seat, in both games" * doctest::test_suite("threads")) {
  for (const char* game : {"chess", "xiangqi"}) {
    const Outcome match = shell(
        cat("chesses match -v ", game,
            " --seed 1 --time 5 --player 'uci:chesses uci --level 4' --player random | chesses replay -"));
    CHECK_HAS(match.err, "chesses: 100.0%");
    CHECK(match.status == 0);
  }
}
