#include "bench/traced.h"
#include "chesses/players/computer.h"
#include "chesses/rules/adapter.h"
#include "players/evaluation/chess/evaluator.h"
#include "players/evaluation/chess/wild_appraisal.h"
#include "support.h"

using namespace chesses;

namespace {

int for_first(const At& at) { return static_evaluation(*at.after(), Seat::First); }

}  // namespace

TEST_CASE("in every game for two, what one side gains the other loses") {
  for (const std::string& name : every_game()) {
    const auto game = At{name}.after();
    if (!game->variant().has_draws()) continue;
    while (game->plies() < 12 * effort && play_randomly(*game, 5) && !game->ending())
      REQUIRE(static_evaluation(*game, Seat::First) == -static_evaluation(*game, Seat::Second));
  }
}

TEST_CASE("a position is worth the same with the colours changed") {
  CHECK(for_first({"xiangqi", "2bak4/4a4/4c4/p3C3p/2n6/6P2/P7P/2N1B4/4A4/3RKA3 w"}) ==
        -for_first({"xiangqi", "3rka3/4a4/2n1b4/p7p/6p2/2N6/P3c3P/4C4/4A4/2BAK4 b"}));
  for (const char* game : {"star", "wild"})
    CHECK(for_first({game, "4k3/1p6/2n5/8/8/8/(RP)7/3(QK)4 w - - 0 1"}) ==
          -for_first({game, "3(qk)4/(rp)7/8/8/8/2N5/1P6/4K3 b - - 0 1"}));
}

TEST_CASE("the network's score does not depend on what it saw before, nor on the processor") {
  using rules::chess::Standard;
  const auto game = At{"chess"}.after();
  const auto& typed = static_cast<const Adapter<Standard>&>(*game);
  players::chess::StandardEvaluator following(typed.family());
  const bool has_instructions = use_bit_instructions;
  while (game->plies() < 150 && play_randomly(*game, 11) && !game->ending()) {
    const int followed = following.evaluate(typed.history().back(), Seat::First);
    use_bit_instructions = false;
    CHECK(followed == static_evaluation(*game, Seat::First));
    use_bit_instructions = has_instructions;
  }
  CHECK(for_first({"chess", "r1bqk2r/pp3ppp/2n2n2/3p4/1b1P4/2N2N2/PP3PPP/R2QKB1R w"}) ==
        -for_first({"chess", "r2qkb1r/pp3ppp/2n2n2/1B1p4/3P4/2N2N2/PP3PPP/R1BQK2R b"}));
}

TEST_CASE("more material counts for more, even in a game that is won already") {
  int lead = 200;
  for (const char* back_rank : {"N5K1", "R5K1", "Q5K1", "QR4K1", "QRR3K1"}) {
    const int greater = for_first({"chess", cat("6k1/5ppp/8/8/8/8/5PPP/", back_rank, " b")});
    CHECK(greater > lead + 50);
    lead = greater;
  }
  lead = 300;
  for (const char* back_rank : {"3AK3N", "3AK3R", "C2AK3R", "R2AK3R", "RN1AK3R"}) {
    const int greater = for_first({"xiangqi", cat("3ak4/4a4/9/p7p/9/9/P7P/9/4A4/", back_rank, " b")});
    CHECK(greater > lead + 50);
    lead = greater;
  }
}

TEST_CASE("each game's own dangers count") {
  // A pawn that can be carried to the last rank, a king that a roll could take, and a plane in range.
  for (const char* game : {"star", "wild"})
    CHECK(for_first({game, "7k/2r3pp/8/8/8/8/(RP)5PP/7K w - - 0 1"}) >
          for_first({game, "7k/2r3pp/8/8/8/8/P5PP/1R5K w - - 0 1"}) + 100);
  CHECK(for_first({"dice", "4k3/pp3q2/8/8/8/8/PP6/K3R3 w - - 0 1"}) >
        for_first({"dice", "4k3/pp3q2/8/8/8/8/PP6/K2R4 w - - 0 1"}) + 200);
  CHECK(for_first({"aeroplane", "R:h,h,h,35/B:h,h,h,12 B 0"}) >
        for_first({"aeroplane", "R:h,h,h,35/B:h,h,h,6 B 0"}));
}

TEST_CASE("the fitter's trace of an evaluation has its value and its slopes") {
  using players::chess::WildEvaluator;
  const rules::chess::Wild wild{House()};
  const auto position = *wild.read_position("r3k3/1pp2pp1/2n5/8/8/5N2/(RP)1P2PPP/3(QK)4 w - - 0 1");
  tape.load(WildEvaluator::weights());
  const Traced before = WildEvaluator::appraise<TracedSum>(position, Seat::First);
  // In play, each step rounds to a whole number.
  CHECK(std::abs(before.value - WildEvaluator::evaluate(position, Seat::First)) < 15);

  tape.rewind(before.place, 1);
  const auto steepest = std::ranges::max_element(std::span(tape.adjoints).first(tape.numbers.size()));
  const double slope = *steepest;
  tape.numbers[&*steepest - tape.adjoints.data()] += 0.01;
  const Traced after = WildEvaluator::appraise<TracedSum>(position, Seat::First);
  CHECK(slope > 0);
  CHECK(after.value - before.value == doctest::Approx(0.01 * slope).scale(0).epsilon(0.001));
}
