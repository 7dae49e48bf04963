#include <set>

#include "chesses/store/local_session.h"
#include "chesses/store/saved.h"
#include "chesses/table/events.h"
#include "chesses/table/listing.h"
#include "chesses/table/luck.h"
#include "chesses/table/referee.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

Table table_for(const At& at, Settings settings = {}) { return lay_table(std::move(settings), *at.after()); }

Settings against(const std::string& player) {
  Settings settings;
  settings.occupants.fill(Occupant::from_word(player));
  settings.occupants[Seat::First] = {};
  return settings;
}

std::string ask(Table& table, Ask what, std::string_view text = "", std::optional<Seat> seat = {}) {
  const MaybeRefusal wrong = submit(table, seat.value_or(table.game().mover()), what, text);
  return wrong ? cat(wrong->rule) : "ok";
}

void play(Table& table, std::string_view turns) {
  for (const std::string_view word : split(turns)) REQUIRE(ask(table, Ask::Play, word) == "ok");
}

std::string first_turns(const std::string& name, uint64_t seed, int turns) {
  Table table = table_for({name}, {.seed = seed});
  std::vector<std::string> luck;
  while (turns-- > 0) {
    const std::vector<Turn> choices = table.game().choices(table.roll);
    play_turn(table, choices.back());
    luck.push_back(table.game().dice().empty() ? table.move_list().back().text
                                               : table.game().write_roll(choices[0].roll));
  }
  return join(luck, " ");
}

}  // namespace

TEST_CASE("seeded rolls and flips are the same in every release") {
  CHECK(first_turns("dice", 1, 8) == "PK BK PB QQ RQ KK NQ NQ");
  CHECK(first_turns("aeroplane", 1, 12) == "5 3 5 3 6 6 5 5 1 5 4 2");
  CHECK(first_turns("banqi", 1, 6) == "h4=P g4=R f4=P e4=c d4=p c4=p");
}

TEST_CASE("the dice are fair") {
  const auto game = At{"dice"}.after();
  std::map<Chance, int> counts;
  for (uint64_t seed = 0; seed < 18'000; ++seed) ++counts[seeded_roll(seed, *game)];
  for (const Weighted way : game->dice()) CHECK(std::abs(counts[way.outcome] - 500 * way.weight) < 120);
}

TEST_CASE("taking a turn back brings no new luck") {
  Table dice = table_for({"dice roll-ahead=on"}, {.seed = 4});
  const Chance first = dice.roll, second = dice.next_roll;
  for (const Turn turn : dice.game().choices(first)) {
    play_turn(dice, turn);
    CHECK(dice.roll == second);
    CHECK(ask(dice, Ask::Undo) == "ok");
    CHECK(dice.roll == first);
  }
  Table one = table_for({"banqi"}, {.seed = 4}), other = table_for({"banqi"}, {.seed = 4});
  play(one, "a1 b2 c3");
  play(other, "c3 b2 a1");
  CHECK(one.game().position().substr(0, 35) == other.game().position().substr(0, 35));
}

TEST_CASE("nobody chooses their own luck, unless it is typed in") {
  Table seeded = table_for({"banqi"}), race = table_for({"aeroplane"}, {.seed = 1});
  CHECK(ask(seeded, Ask::Play, "a1=K") == "table.forged");
  CHECK(ask(race, Ask::Play, race.roll == Chance(6) ? "4:h" : "6:h") == "game.wrong-roll");
  CHECK(ask(race, Ask::Chance, "6") == "table.forged");
  CHECK(ask(race, Ask::Play, "Y:out") != "ok");
  Table flips = table_for({"banqi"}, {.manual_chance = true}),
        rolls = table_for({"dice"}, {.manual_chance = true});
  play(flips, "a1");
  REQUIRE(ask(flips, Ask::Chance, "k") == "ok");
  REQUIRE(ask(rolls, Ask::Chance, "21") == "ok");
  play(rolls, "e4");
  CHECK(flips.move_list()[0].text + rolls.move_list()[0].text == "a1=kPN:e4");
}

TEST_CASE("undo goes back to your own turn, and redo returns") {
  Table table = table_for({"chess"}, against("1"));
  play(table, "e4 e5 Nf3 Nc6");
  CHECK(ask(table, Ask::Undo) == "ok");
  CHECK(table.game().plies() == 2);
  CHECK(ask(table, Ask::Redo) == "ok");
  CHECK(table.game().plies() == 4);
  CHECK(ask(table, Ask::Redo) == "table.refused");
}

TEST_CASE("offers need the other side's consent, and a claim does not") {
  Table table = table_for({"chess"}, against("remote"));
  play(table, "e4 e5 Nf3");
  for (const Ask what : {Ask::Undo, Ask::Draw}) {
    for (int twice = 0; twice < 2; ++twice) CHECK(ask(table, what, "", Seat::First) == "ok");
    CHECK((table.game().plies() == 3 && !table.ending()));
    CHECK(ask(table, Ask::Decline) == "ok");
  }
  for (const Seat seat : table.seats()) CHECK(ask(table, Ask::Draw, "", seat) == "ok");
  CHECK(table.ending().reason == Reason::Agreement);
  for (const Seat seat : {Seat::First, Seat::Second}) CHECK(ask(table, Ask::Rematch, "", seat) == "ok");
  CHECK(table.settings.occupants[Seat::Second].local());
  play(table, repeated("Nf3 Nf6 Ng1 Ng8 ", 2));
  CHECK(ask(table, Ask::Draw) == "ok");
  CHECK(table.ending().reason == Reason::Repetition);
}

TEST_CASE("the flag falls, and in a race the others play on") {
  const TimeControl clock = *read_time_control("5+3");
  Table table = table_for({"chess"}, {.clock = clock});
  play(table, "e4 e5");
  CHECK(table.clocks.left(Seat::Second) > std::chrono::seconds(300));
  call_flag(table, now() + std::chrono::seconds(290));
  CHECK(!table.ending());
  call_flag(table, now() + std::chrono::seconds(301));
  CHECK(table.ending() == Ending{Reason::Time, Seat::Second});
  Table race = table_for({"aeroplane players=3"}, {.clock = clock});
  CHECK(ask(race, Ask::Resign) == "ok");
  CHECK((!race.ending() && race.move_list()[0].text == "R:out"));
  call_flag(race, now() + std::chrono::seconds(301));
  CHECK(race.ending() == Ending{Reason::Time, Seat::Third});
  for (const char* text : {"0", "5+", "x", "-1+1", "1000+0"}) CHECK(!read_time_control(text));
}

TEST_CASE("a fallen flag is a draw against a side that could never win") {
  Table table = table_for({"chess", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"}, {.clock = *read_time_control("1")});
  play(table, "Qd2 Kf7");
  call_flag(table, now() + std::chrono::seconds(61));
  CHECK(table.ending() == Ending{Reason::Time});
  CHECK(read_saved(bytes_of_text(write_saved(table)))->ending() == Ending{Reason::Time});
}

TEST_CASE("resigning to a bare king is a draw, and no draw is agreed before both have moved") {
  Table won = table_for({"chess", "4k3/8/8/8/8/8/8/3QK3 w - - 0 9"}),
        lost = table_for({"chess", won.game().position()});
  CHECK(ask(won, Ask::Resign, "", Seat::First) + ask(lost, Ask::Resign, "", Seat::Second) == "okok");
  CHECK(won.ending() == Ending{Reason::Resignation});
  CHECK(lost.ending() == Ending{Reason::Resignation, Seat::First});
  Table fresh = table_for({"chess"});
  play(fresh, "e4");
  CHECK(ask(fresh, Ask::Draw) == "table.refused");
  play(fresh, "e5");
  CHECK(ask(fresh, Ask::Draw) == "ok");
}

TEST_CASE("a game can be aborted, with no result, until every seat has moved") {
  Table early = table_for({"chess"}, against("remote")), late = table_for({"chess"}, against("remote"));
  play(early, "e4");
  play(late, "e4 e5");
  CHECK(ask(early, Ask::Abort, "", Seat::First) == "ok");
  CHECK_HAS(early.record(), "[Result \"*\"]\n[Reason \"aborted\"]");
  CHECK(ask(late, Ask::Abort) == "table.refused");
}

TEST_CASE("the increment comes once a go, and goes back with it") {
  using std::chrono::minutes;
  Table race =
      table_for({"aeroplane players=2"}, {.clock = *read_time_control("5+60"), .manual_chance = true});
  const auto red_has = [&] { return std::chrono::round<minutes>(race.clocks.left(Seat::First)).count(); };
  play(race, "6:h 6:h");
  CHECK(red_has() == 5);
  play(race, "1:0");
  CHECK(red_has() == 6);
  CHECK(ask(race, Ask::Undo) == "ok");
  CHECK((race.game().plies() == 0 && red_has() == 5));
  CHECK(ask(race, Ask::Redo) == "ok");
  CHECK((race.game().plies() == 3 && red_has() == 6));
  race.clocks.set(Seat::First, Millis(500));
  CHECK(ask(race, Ask::Undo) == "table.refused");
}

TEST_CASE("a draw is claimed by announcing the turn that brings it about") {
  Table table = table_for({"chess"}, against("remote"));
  play(table, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  CHECK(ask(table, Ask::Draw, "Ng8", Seat::First) == "table.not-your-turn");
  CHECK(ask(table, Ask::Draw, "Nd5") == "table.refused");
  CHECK(ask(table, Ask::Draw, "Ng8") == "ok");
  CHECK((table.ending() == Ending{Reason::Repetition} && table.game().plies() == 8));
}

TEST_CASE("a clock shows tenths under ten seconds, and a record has its time after each turn") {
  CHECK(clock_face(Millis(10'000)) + ' ' + clock_face(Millis(9'401)) == "0:10 0:09.5");
  CHECK(until_next_face(Millis(10'400)) + until_next_face(Millis(9'420)) == Millis(420));
  Table table = table_for({"chess"}, {.clock = *read_time_control("5+3"), .notation = Notation::Coord});
  play(table, "e4");
  skip_time(Millis(60'001));
  play(table, "Nf6");
  CHECK_HAS(table.record(), "1. e4 {[%clk 0:05:00]} 1... Nf6 {[%clk 0:04:0");
  CHECK(read_clock_command(cat("fast ", clock_command(Millis(9'470)))) == Millis(9'400));
}

TEST_CASE("a record gives the clock to the thousandth") {
  CHECK(time_control_tag(*read_time_control("0.5+0.5")) == "30+0.5");
  CHECK(time_control_tag(*read_time_control("0.02")) == "1.2+0");
}

TEST_CASE("games saved in format 1 open whole") {
  const auto race = read_saved(bytes_of_file("tests/fuzz/cases/saved/aeroplane-format-1"));
  REQUIRE(race);
  CHECK(race->game().position() == "R:h,h,h,0/Y:h,h,h,h/B:h,h,h,h Y 0");
  CHECK((race->roll == Chance(5) && race->settings.manual_chance &&
         race->settings.clock.increment == Millis(3000)));
  auto flips = read_saved(bytes_of_file("tests/fuzz/cases/saved/banqi-format-1"));
  REQUIRE(flips);
  CHECK((flips->settings.seed == 5 && flips->move_list().size() == 2));
  std::string later = write_saved(*flips);
  CHECK(read_saved(bytes_of_text(later.substr(0, later.size() - 4))).error().rule == "save.damaged");
  CHECK(read_saved(bytes_of_text("PK\3\4" + later)).error().rule == "save.damaged");
  later.replace(later.find("SaveFormat \"2"), 13, "SaveFormat \"3");
  CHECK(read_saved(bytes_of_text(later)).error().rule == "save.format");
}

TEST_CASE("a save and a store's events keep all of a table, and a guest hears no secret") {
  Settings settings = against("remote");
  settings.seed = 987'654'321;
  settings.clock = *read_time_control("5+3");
  settings.occupants[Seat::Second].ticket = "sesame";
  settings.hosting = {"/a b", "code"};
  Table table = table_for({"dice"}, settings);
  for (int i = 0; i < 3; ++i) play_turn(table, table.game().choices(table.roll)[0]);
  CHECK(ask(table, Ask::Draw, "", Seat::First) == "ok");
  const auto without_clock = [](const Table& some) {
    Events facts = facts_of(some);
    std::erase_if(facts, [](const std::string& fact) { return fact.starts_with("clock"); });
    return join(facts, "\n") + some.record();
  };
  CHECK_HAS(without_clock(table), "offer draw white white");
  CHECK(without_clock(*read_saved(bytes_of_text(write_saved(table)))) == without_clock(table));

  const Events events = EventWriter(Audience::Store).news(table);
  Table replayed = std::move(read_game_event(events[0].substr(5), {})->table);
  for (const std::string& event : events) CHECK(!apply_event(replayed, event, Audience::Store));
  CHECK(without_clock(replayed) == without_clock(table));

  const std::string heard = join(EventWriter(Audience::Guests).news(table), "\n");
  for (const char* secret : {"987654321", "sesame", "code"}) CHECK(!contains(heard, secret));
  CHECK(!apply_event(replayed, "sits white hand uci:sh", Audience::Guests));
  CHECK(!replayed.settings.occupants[Seat::First].computer());
}

TEST_CASE("two games at once have two files, and neither can be resumed while it is played") {
  const Home home;
  {
    LocalSession one(table_for({"chess"}), {}), two(table_for({"chess"}), {});
    CHECK(!one.request(Ask::Play, "e4"));
    CHECK(!two.request(Ask::Play, "d4"));
    CHECK(saved_games().empty());
  }
  std::set<std::string> firsts;
  for (const std::string& name : saved_games()) firsts.insert(Autosave(name).load()->move_list()[0].text);
  CHECK(firsts == std::set<std::string>{"d4", "e4"});
}

TEST_CASE("a disk that takes nothing gives one warning, and play goes on") {
  const Home home;
  home.write("chesses", "a file where the folder should be");
  LocalSession session(table_for({"chess"}), {});
  for (const char* turn : {"e4", "e5"}) CHECK(!session.request(Ask::Play, turn));
  CHECK(session.alerts.size() == 1);
  CHECK_HAS(session.leave(), "1. e4 e5 *");
}

TEST_CASE("a thought can be dropped at any moment" * doctest::test_suite("threads")) {
  LocalSession session(table_for({"chess"}, against("8")), {.autosave = false});
  for (int i = 0; i < 5; ++i) {
    CHECK(!session.ask_for_hint());
    CHECK(!session.request(Ask::Play, "e4"));
    CHECK(!session.request(Ask::Undo, ""));
  }
  CHECK(session.table().game().plies() == 0);
}

TEST_CASE("a challenge shows its clock as it was given") {
  for (const std::string clock : {"10+0", "100+30", "0.5+1", "0.25+0.05"})
    CHECK(ChallengeTerms{.clock = *read_time_control(clock)}.pace() == clock);
}
