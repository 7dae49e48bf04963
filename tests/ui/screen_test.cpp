// Screens without a terminal: some keys, and the text that results.
#include "chesses/table/luck.h"
#include "chesses/ui/book.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/screens.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

struct Sitting {
  explicit Sitting(const At& at, Settings settings = {}) {
    app.push(play_screen(std::make_unique<LocalSession>(lay_table(std::move(settings), *at.after()),
                                                        Conduct{.autosave = false})));
  }
  explicit Sitting(std::unique_ptr<Screen> screen) { app.push(std::move(screen)); }

  std::string after(std::string_view keys) {
    for (app.pump(); !keys.empty(); app.pump()) app.press({take_character(keys)});
    return app.draw().text();
  }

  App app;
};

}  // namespace

TEST_CASE("with no colour and no Unicode, every mark can be told apart") {
  Sitting chess(At{"chess"});
  chess.app.size = {40, 20};
  CHECK(chess.after(":e4\n:f5\n:Qh5\n\t\n\t")
            .starts_with("  8   r   n   b   q  !k!  b   n   r\n"
                         "  7   p   p   p   p   p   .  <p>  p\n"
                         "  6   .   .   .   .   .   .  [*]  .\n"
                         "  5   .   .   .   .   .   p   .  'Q'\n"
                         "  4   .   .   .   .   P   .   .   .\n"
                         "  3   .   .   .   .   .   .   .   .\n"
                         "  2   P   P   P   P   .   P   P   P\n"
                         "  1   R   N   B  '.'  K   B   N   R\n"
                         "      a   b   c   d   e   f   g   h\n"
                         " White >Black\n"));
}

TEST_CASE("the screen asks what two squares leave open") {
  Sitting promoting(At{"chess", "8/P7/8/8/8/7k/8/4K3 w - - 0 1"}), unit(At{"star"}),
      race(At{"aeroplane", "R:3,5,56,56/B:h,h,h,h R 0"}, {.manual_chance = true});
  CHECK_HAS(promoting.after("hhhhkkkkk\nk\n"), "[1 Queen] 2 Rook  3 Bishop  4 Knight");
  CHECK_HAS(promoting.after("n"), "a8=N");
  CHECK_HAS(unit.after(":R@a2\n:a6\nhhhh\nk\n"), "Move which?");
  CHECK_HAS(unit.after("u"), "RPa3");
  CHECK_HAS(unit.after(""), "R/P");
  CHECK_HAS(race.after("2\n\t"), "flies to step 5");
  CHECK_HAS(race.after("\n"), "[1 Apart] 2 Stack");
  CHECK_HAS(race.after("l\n"), "2:3+");
}

TEST_CASE("a refused move says why") {
  CHECK_HAS(Sitting(At{"chess"}).after("\nkkk\n"), "The pawn on e2 cannot reach e5");
  CHECK_HAS(Sitting(At{"chess"}).after("jhhhh\nkk\n"), "the pawn on a2 is in the way");
  CHECK_HAS(Sitting(At{"xiangqi"}).after("kkkkk\n"), "is Black's, and it is Red's turn");
  CHECK_HAS(Sitting(At{"banqi"}).after(":a1b1\n"), "it can only be flipped");
}

TEST_CASE("a lost turn waits to be seen") {
  Sitting dice(At{"dice"}, {.manual_chance = true});
  CHECK_HAS(dice.after("45\n"), "White rolled RQ: no rook or queen can move");
  CHECK_HAS(dice.after("\n"), "RQ:--");
}

TEST_CASE("a move that would lose by repeating is questioned first") {
  Sitting xiangqi(At{"xiangqi", "3k5/R8/9/9/9/9/9/9/9/5K3"});
  for (const std::string_view turn : split("a8a9 d9d8 a9a8 d8d9 a8a9 d9d8"))
    xiangqi.after(cat(':', turn, '\n'));
  CHECK_HAS(xiangqi.after(":a9a8\n"), "would let Black win");
  CHECK_HAS(xiangqi.after("y:d8d9\n"), "Black wins by the rule against perpetual check");
  Sitting own(At{"xiangqi", "R2k5/9/9/9/9/9/9/9/9/5K3 b"});
  for (const std::string_view turn : split("d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9"))
    own.after(cat(':', turn, '\n'));
  CHECK_HAS(own.after(":a8a9\n"), "would lose");
  CHECK_HAS(own.after("n"), "Red to move");
}

TEST_CASE("clicks, history, flipping, resigning and a rematch") {
  Sitting chess(At{"chess"});
  const Layout layout = layout_of(*variants()[0], {At{"chess"}.after()->board()}, chess.app.size, {});
  for (const Spot at : {Spot{6, 7}, Spot{5, 5}}) chess.app.press({key::click, layout.centre(at)});
  CHECK_HAS(chess.after(""), "1. Nf3");
  CHECK_HAS(chess.after(","), "After 0 of 1 turn");
  CHECK_HAS(chess.after(".f"), "h     g     f");
  CHECK_HAS(chess.after("Ry"), "Game over: White wins by resignation (1-0)");
  CHECK_HAS(chess.after("n"), "White to move");
  CHECK_HAS(chess.after("?"), "type a turn");
}

TEST_CASE("an ending is announced once, with the turn that brought it") {
  CHECK_HAS(Sitting(At{"chess"}).after(":f3\n:e5\n:g4\n:Qh4\n"),
            "Black wins by checkmate (0-1). Qh4#: the queen on d8 moves to h4\n");
}

TEST_CASE("every board fits every size, in every look") {
  for (const Variant* variant : variants())
    for (const Look look : {Look{}, Look{true, true, true}, Look{true, false, false}})
      for (const Size size :
           {Size{40, 20}, Size{60, 22}, Size{80, 24}, Size{45, 60}, Size{120, 40}, Size{250, 70}}) {
        const Scene scene{At{cat(variant->name)}.after()->board()};
        const Rect last =
            layout_of(*variant, scene, size, look).cell({scene.board.width - 1, scene.board.height - 1});
        CHECK((last.x + last.width <= size.width && last.y + last.height <= size.height - 3));
      }
  Sitting small(At{"chess"});
  small.app.size = {39, 20};
  CHECK_HAS(small.after(""), "needs 40x20");
}

TEST_CASE("the menu sets a game up, and lists it to resume") {
  const Home home;
  Sitting menu(menu_screen({}, "Ann"));
  CHECK_HAS(menu.after("jjjjjj\njjjjjjljjl"), "< 2 >");
  const std::string game = menu.after("kkkkkk\n");
  CHECK_HAS(game, "players=2");
  CHECK_HAS(game, "1:00");
  CHECK_HAS(menu.after("\nm"), "Aeroplane Chess, move 1");
}

TEST_CASE("the viewer steps, jumps, shows comments, changes game and plays on") {
  const Home home;
  const auto game = At{"chess"}.after("e4 e5 Nf3");
  Sitting viewer(
      view_screen({{"one", {}, game->turns(), {{2, "solid"}}}, {"two", {*find_variant("banqi")}}}, {}, 0));
  CHECK_HAS(viewer.after("ll"), "solid");
  CHECK_HAS(viewer.after("g2\n"), "3/3 Nf3");
  CHECK_HAS(viewer.after("hp:d4\n"), "2. d4");
  CHECK_HAS(viewer.after("mGj\n"), "Banqi");
}

TEST_CASE("no text reaches a cell as a control character") {
  Canvas canvas({12, 1}, {true});
  canvas.write(0, 0, "a\x1b[2J\xc2\x9b\a\u202e");
  CHECK(canvas.text() == "a?[2J???\n");
}

TEST_CASE("every example in the rule books does what its topic says") {
  for (const Variant* variant : variants())
    for (const Topic& topic : topics_of(*variant)) {
      INFO(variant->name, ": ", topic.id);
      const Example example = example_of(*variant, topic);
      CHECK(example.game->plies() + 1 == std::ssize(split(topic.turns)));
      const std::string_view outcome =
          example.turn ? example.game->ending_after(*example.turn).reason : example.turn.error().rule;
      const bool plain_topic = contains(
          " goal pieces notation attach detach carry units unit-promotion check chariot jump shortcut "
          "capture ",
          cat(' ', topic.id, ' '));
      CHECK(outcome == (plain_topic ? "" : topic.id));
    }
}

TEST_CASE("a monkey cannot break any game's screen" * doctest::test_suite("monkey")) {
  const Home home;
  constexpr std::string_view letters = "hjklhjkl\t\t\t\t\n\n\n\n\n\n\n \x1b:,.urndRyyftTP?mgGp12e4=炮\x7f";
  for (const Variant* variant : variants()) {
    const auto game = At{cat(variant->name)}.after();
    App app;
    app.conduct.autosave = false;
    int changes = 0;
    std::string last;
    for (uint64_t i = 0; i < 10'000 * effort; ++i) {
      const uint64_t random = derived_seed(1, i), detail = random >> 16;
      if (!app.running() || i % 2'000 == 0) {
        app.leave_all();
        app.push(detail % 8 == 0 ? menu_screen({{variant}}, "Ann")
                 : detail % 8 == 1
                     ? view_screen({{"game", {variant}}}, {}, 0)
                     : play_screen(std::make_unique<LocalSession>(
                           lay_table({.seed = i, .manual_chance = detail % 8 == 2}, *game), app.conduct)));
        app.look = {detail % 3 > 0, detail % 3 > 1, detail % 5 > 0};
      }
      if (random % 100 == 0)
        app.size = {int(detail % 150) + 30 * (detail % 7 > 0),
                    int(detail / 150 % 40) + 18 * (detail % 7 > 0)};
      else if (random % 100 < 10)
        app.press({key::click, {int(detail % 90), int(detail / 90 % 30)}});
      else
        app.press(
            {random % 100 == 10 ? uint8_t(detail) : char32_t(uint8_t(letters[detail % letters.size()]))});
      app.pump();
      if (i % 16 != 0) continue;
      std::string text = app.draw().text();
      changes += std::exchange(last, std::move(text)) != last;
    }
    CHECK(changes > 100 * effort);
  }
}

TEST_CASE("a narrow screen keeps the odds, and shows where its news was cut") {
  Sitting dice(At{"dice"}, {.manual_chance = true}), units(At{"star"});
  dice.app.size = units.app.size = least_size;
  CHECK_HAS(dice.after("12\n"), "Chance of a move: ");
  CHECK_HAS(units.after(":R@a2\n:R@a7\n:RPa6\n:RPxa6\n"), "...\n");
}
