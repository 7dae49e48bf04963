#include "chesses/table/runner.h"

#include "support.h"

using namespace chesses;

namespace {

Runner runner_against_computer(std::string_view clock) {
  Settings settings{.clock = *read_time_control(clock)};
  settings.occupants[Seat::Second] = Occupant::from_word("random");
  Runner runner(lay_table(settings, *At{"chess"}.after()));
  REQUIRE(!runner.request(Seat::First, Ask::Play, "e4"));
  return runner;
}

ComputerAnswer reply_at(const Runner& runner, std::string_view word) {
  return {runner.table().revision, runner.table().game().read(word)};
}

}  // namespace

TEST_CASE("the runner asks the computer, holds its turn for the pause, and tells only what changed") {
  Runner runner = runner_against_computer("none");
  runner.take_events();
  CHECK(runner.wanted_thinker() == "random");
  ComputerAnswer answer = reply_at(runner, "e5");
  answer.pause = std::chrono::hours(1);
  runner.answer(answer);
  CHECK((!runner.wanted_thinker() && runner.take_events().empty() && runner.deadline() > now()));
  skip_time(answer.pause);
  runner.advance();
  CHECK(runner.take_events() == Events{"turn 2 e7e5"});
  runner.answer(answer);
  CHECK((runner.table().game().plies() == 2 && !runner.deadline()));
}

TEST_CASE("the computer's clock stops when it has found its turn, however late that is collected") {
  for (const bool found_in_time : {true, false}) {
    Runner runner = runner_against_computer("0.5");
    if (!found_in_time) skip_time(std::chrono::minutes(1));
    const ComputerAnswer answer = reply_at(runner, "e5");
    skip_time(std::chrono::minutes(1));
    runner.answer(answer);
    CHECK(runner.table().ending() == (found_in_time ? Ending{} : Ending{Reason::Time, Seat::First}));
  }
}

TEST_CASE("a computer that fails stops the clocks, and one that resigns ends the game") {
  Runner failed = runner_against_computer("5"), resigned = runner_against_computer("5");
  failed.answer({failed.table().revision, Refusal{"engine", "it has died"}});
  CHECK((failed.failure() && !failed.deadline() && !failed.wanted_thinker()));
  resigned.answer({resigned.table().revision, Refusal{resigns, ""}});
  CHECK(resigned.table().ending() == Ending{Reason::Resignation, Seat::First});
}

TEST_CASE("a rematch has the date on which it begins") {
  Runner runner = runner_against_computer("none");
  const std::string today = runner.table().settings.date;
  runner.table().settings.date = "2001.02.03";  // as if it had been resumed
  REQUIRE(!runner.request(Seat::First, Ask::Resign, ""));
  CHECK(runner.table().settings.date == "2001.02.03");
  REQUIRE(!runner.request(Seat::First, Ask::Rematch, ""));
  CHECK(runner.table().settings.date >= today);
}
