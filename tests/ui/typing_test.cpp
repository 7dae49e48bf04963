// Turns that are typed straight onto the board.
#include "chesses/table/luck.h"
#include "process.h"
#include "ui/command_line.h"
#include "ui/narrator.h"
#include "ui/sitting.h"

using namespace chesses;

namespace {

// Types the turn at a table of its own, and checks that nothing else came of the keys.
void check_typing(const Game& game, Turn turn, const std::string& spelling) {
  INFO(game.position(), ": ", spelling);
  auto session =
      std::make_unique<LocalSession>(lay_table({.seed = 9}, game), SessionOptions{.autosave = false});
  const Table& table = session->table();
  Sitting sitting(play_screen(std::move(session)));
  sitting.app.pump();
  for (std::string_view keys = spelling; !keys.empty();) sitting.app.press({take_character(keys)});
  sitting.app.press({key::enter});
  if (!warning_about(game, turn).empty()) sitting.app.press({'y'});
  REQUIRE(table.game().plies() == game.plies() + 1);
  CHECK(table.game().turns().back().move == turn.move);
  CHECK((sitting.app.at_bottom() && !table.offer && !table.assisted));
}

}  // namespace

TEST_CASE("every legal turn can be typed straight onto the board, in every game and notation") {
  for (const Variant* variant : variants()) {
    const auto game = At{cat(variant->name)}.after();
    for (int position = 0; position < effort / 3 + 1 && !game->ending(); ++position) {
      for (const Turn turn : game->choices(seeded_roll(9, *game))) {
        // A race's turn may be a single letter, which only its roll tells from a key.
        check_typing(*game, turn, game->text(turn));
        if (!variant->is_race) check_typing(*game, turn, without_roll(*game, turn, Notation::Coord));
        if (contains(variant->notations, "chinese"))
          check_typing(*game, turn, game->text(turn, Notation::Chinese));
      }
      for (int ply = 0; ply < 11 && !game->ending(); ++ply) {
        const std::vector<Turn> turns = game->choices(seeded_roll(9, *game));
        game->play(seeded_turn(9, *game, turns[derived_seed(9, game->plies()) % turns.size()]));
      }
    }
  }
}

TEST_CASE("a key's work is taken back when it proves to begin a turn") {
  Sitting chess(At{"chess"}), by_colon(At{"chess"});
  CHECK(chess.after("f4\nd5\nh3\ne6\nRh2\nnf6\n") == by_colon.after(":f4\n:d5\n:h3\n:e6\n:Rh2\n:Nf6\n"));
}

TEST_CASE("a letter whose work would last waits a moment, and only where it could begin a turn") {
  Sitting chess(At{"chess"});
  CHECK_HAS(chess.after("e"), "Turn: e_");
  skip_time(Millis(1'000));
  CHECK_HAS(chess.after(""), "A legal position");
  CHECK_HAS(Sitting(At{"chess", "Ka1 Rb1 kh8"}).after("e"), "A legal position");
  CHECK_HAS(Sitting(At{"chess"}).after("Nf4\n"), "f4");
}

TEST_CASE("a game is played by typing alone on a terminal, and its record has the clocks") {
  const Home home;
  Process screen({"chesses -v chess --clock 0.15+0 --record " + home / "game.pgn", Size{80, 24}});
  REQUIRE(screen.shows("0:09.0"));
  screen.type("e4\re5\rBc4\rNc6\rQh5\rNf6\rQxf7\r");
  CHECK(screen.shows("White wins by checkmate"));
  screen.type("q");
  CHECK(screen.finish() == 0);
  CHECK_HAS(file_text(home / "game.pgn"), "Qh5 {[%clk 0:00:0");
}

TEST_CASE("the menu that a game leads to has the club, as the first one does") {
  const Home home;
  Process screen({"chesses -v chess", Size{80, 24}});
  REQUIRE(screen.shows("White to move"));
  screen.type("m");
  CHECK(screen.shows("club, host or join"));
  screen.type("q");
  CHECK(screen.finish() == 0);
}
