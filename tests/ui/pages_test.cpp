// The menu, the help, the viewer and the pictures for a page; and a monkey at all the screens.
#include "chesses/table/luck.h"
#include "chesses/ui/svg.h"
#include "parts.h"
#include "process.h"
#include "ui/sitting.h"

using namespace chesses;

TEST_CASE("help is one screen, and the rule book a key further") {
  for (const Variant* variant : variants()) {
    Sitting game(At{cat(variant->name)});
    const std::string screen = game.after("?");
    CHECK_HAS(screen, "Pieces");
    CHECK_HAS(screen, "the game is saved");
    CHECK_HAS(game.after("r"), "The rule book");
  }
}

TEST_CASE("help lists only the keys of this game, at this kind of table") {
  const std::string chess = Sitting(At{"chess"}).after("?");
  for (const std::string_view foreign : {"Banqi", "club", "talk", "invitation"})
    CHECK(!contains(chess, foreign));
  CHECK_HAS(Sitting(At{"banqi chain=on"}).after("?"), "stop a Banqi chain");
  CHECK(!contains(Sitting(At{"aeroplane"}).after("?"), "claim a draw"));
  const Table at_club({.joined = true}, *At{"chess"}.after());
  CHECK(std::ranges::count(playing_keys_at(at_club, true), "w", &KeyHelp::keys) == 1);
}

TEST_CASE("the help answers a question") {
  CHECK_HAS(Sitting(At{"xiangqi"}).after("?/can the elephant cross the river\n"), "xiangqi.river");
}

TEST_CASE("Enter alone starts a game against the computer, with the choices of last time") {
  const Home home;
  Sitting first(menu_screen({}, "Ann")), again(menu_screen({}, "Ann"));
  CHECK_HAS(first.after("\n\n\n\n"), "Computer 1200");
  first.after("m\n");
  CHECK_HAS(first.after_clicking("Xiangqi"), "Start");
  CHECK_HAS(first.after("jjlljljl"), "< 1+0 >");
  CHECK_HAS(first.after("kkkk\n"), "Level 2");
  const std::string screen = again.after("\n\n\n");
  CHECK(screen.find("Level 2") < screen.find("k  You"));
  CHECK_HAS(screen, "1:00");
  while (!contains(again.after(""), "Your move")) again.wait();
  again.after("Rym");
  CHECK_HAS(again.after_clicking("Play"), "Against level 2: won 0, lost 1");
}

TEST_CASE("a new user is asked once how well they play, and the opponent then follows their results") {
  const Home home;
  Sitting menu(menu_screen({}, "Ann"));
  CHECK_HAS(menu.after("\n\n\n"), "How well do you play?");
  CHECK_HAS(menu.after_clicking("I play often"), "Computer 1500");
  menu.after(":e4\n");
  menu.once_it_shows("Your move");
  CHECK_HAS(menu.after(":resign\ny"), "now 1382");
  menu.after("m");
  CHECK_HAS(menu.after_clicking("Play"), "Your rating: 1382, down 118");
  CHECK_HAS(menu.after("\n\n"), "Computer 1382");
  menu.after_slowly("m");
  menu.after_clicking("My games");
  CHECK_HAS(menu.after_clicking("Scores"), "Over your last game: 1500, 1382.");
}

TEST_CASE("the menu explains house rules, lists games to continue, and saves preferences") {
  const Home home;
  Sitting menu(menu_screen({}, "Ann"));
  std::string saved;
  menu.app.remember = [&](std::string_view key, std::string_view value) {
    saved += cat(key, '=', value, ' ');
    return "";
  };
  menu.after("\n");
  menu.after_clicking("Aeroplane");
  CHECK_HAS(menu.after_clicking("players"),
            capitalised((*find_variant("aeroplane"))->house[0].about).substr(0, 30));
  menu.after_clicking("Start");
  CHECK_HAS(menu.after("\n"), "players=2");
  CHECK_HAS(menu.after("\n\nm"), "Continue");
  CHECK_HAS(menu.after("\n"), "players=2");
  menu.after("mk\nljjljl");
  CHECK(saved == "theme=green bell=off typing=on ");
}

TEST_CASE("a picture for a page can be turned, and its words stay text") {
  for (const Variant* variant : variants()) {
    const Board board = At{cat(variant->name)}.after()->board();
    const std::string svg = board_svg(*variant, board, false, {true, true}, "<b>Ann</b> & Bo");
    CHECK_HAS(svg, "&#60;b&#62;Ann&#60;/b&#62; &#38; Bo");
    CHECK(svg != board_svg(*variant, board, true, {true, true}, "<b>Ann</b> & Bo"));
  }
  Canvas canvas({8, 1}, {true, true, true});
  canvas.write(0, 0, "<a>▄", {Tone::White, Tone::Light});
  CHECK_HAS(canvas_svg(canvas), ">&#60;a&#62;</text>");
  CHECK_HAS(canvas_svg(canvas), "M40 20h10v10h-10z");
}

TEST_CASE("no text reaches a cell as a control character") {
  Canvas canvas({12, 1}, {true});
  canvas.write(0, 0, "a\x1b[2J\xc2\x9b\a\u202e");
  CHECK(canvas.text() == "a?[2J???\n");
}

namespace {

std::unique_ptr<Screen> screen_for_monkey(uint64_t which, const Game& game,
                                          const SessionOptions& session_options) {
  const Variant& variant = game.variant();
  Settings settings{.seed = which, .manual_chance = which % 18 == 0};
  const auto played = game.clone();
  for (uint64_t seed = 0; seed < 6; ++seed) play_randomly(*played, seed);
  switch (which % 9) {
    case 1: return menu_screen({{&variant}}, "Ann");
    case 2: return study_screen({{{.setup = {&variant}}}}, {}, 0);
    case 3: return review_screen(Table({}, *played));
    case 4: return lesson_screen(variant, {});
    case 5: return edit_screen(*played, {});
    case 6: return try_screen(*played, Chance::None, {}, Seat::First, true);
    case 7: return puzzle_screen(variant, {});
    case 8:
      if (!variant.has_chance) settings.brains[Seat::First] = Occupant{};
      break;
    default: break;
  }
  return play_screen(std::make_unique<LocalSession>(lay_table(settings, game), session_options));
}

}  // namespace

TEST_CASE("a monkey cannot break any game's screen" * doctest::test_suite("monkey")) {
  const Home home;
  constexpr std::string_view letters =
      "hjklhjkl\t\t\t\t\n\n\n\n\n\n\n \x1b:,.urndRyyftTP?smgGp12e4vaixc+C/=炮\x7f";
  for (const Variant* variant : variants()) {
    const auto game = At{cat(variant->name)}.after();
    App app;
    app.session_options.autosave = false;
    int changes = 0;
    uint64_t opened = variant->name.size();
    std::string last;
    for (uint64_t i = 0; i < 100 * (effort + 1); ++i) {
      const uint64_t random = derived_seed(variant->name.size(), i), detail = random >> 16;
      if (!app.running() || i % 100 == 0) {
        app.leave_all();
        app.push(screen_for_monkey(opened++, *game, app.session_options));
        app.look = {detail % 3 > 0, detail % 3 > 1, detail % 5 > 0};
      }
      if (random % 100 == 0)
        app.size = {int(detail % 150) + 30 * (detail % 7 > 0),
                    int(detail / 150 % 40) + 18 * (detail % 7 > 0)};
      else if (random % 100 < 10)
        app.press({random % 3 > 0 ? key::click : key::release, {int(detail % 90), int(detail / 90 % 30)}});
      else
        app.press(
            {random % 100 == 10 ? uint8_t(detail) : char32_t(uint8_t(letters[detail % letters.size()]))});
      app.pump();
      if (i % 16 != 0) continue;
      std::string text = app.draw().text();
      changes += std::exchange(last, std::move(text)) != last;
    }
    CHECK(changes > 2 * effort);
  }
}

TEST_CASE("the menu offers the clock that was asked for, to its last decimal") {
  const Home home;
  for (const char* clock : {"100.5+0.5", "12.25+0", "0.001+10", "10+5"}) {
    Sitting menu(menu_screen({.clock = *read_time_control(clock)}, "Ann"));
    CHECK_HAS(menu.after("\n\n"), cat(' ', clock, ' '));
  }
}
