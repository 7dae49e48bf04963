#include <fstream>

#include "book/rulings.h"
#include "chesses/book/ask.h"
#include "chesses/book/prices.h"
#include "support.h"

using namespace chesses;

TEST_CASE("every sample in the rule book does what its topic says") {
  constexpr std::string_view endings =
      " checkmate stalemate repetition move-limit dead-material dead-position king-captured no-kings "
      "no-pieces no-moves "
      "finished perpetual-check perpetual-chase ";
  for (const Variant* variant : variants()) {
    CHECK(topics_of(*variant).size() > 8);
    for (const Topic& topic : topics_of(*variant)) {
      INFO(variant->name, ": ", topic.id);
      const bool shown = contains(topic.id, ".") || contains(endings, cat(' ', topic.id, ' '));
      if (!shown && topic.sample.turns.empty()) continue;
      const Example example = example_of(*variant, topic);
      CHECK(example.game->plies() + 1 == std::ssize(split(topic.sample.turns)));
      std::string_view outcome = example.turn ? "" : example.turn.error().rule;
      if (example.turn && example.game->complete(*example.turn))
        outcome = id_of(example.game->ending_after(*example.turn).reason);
      CHECK(outcome == (shown ? topic.id : ""));
    }
  }
}

TEST_CASE("every house rule is shown beside some topic") {
  for (const Variant* variant : variants())
    for (const HouseRule& rule : variant->house) {
      const auto changes = [&](const Topic& topic) {
        return std::ranges::count(split(topic.changed_by), rule.key) > 0;
      };
      CHECK_MESSAGE(std::ranges::any_of(topics_of(*variant), changes), rule.key);
    }
}

TEST_CASE("the table of who captures whom in Banqi is what the rules allow") {
  const auto rows = split(ask("banqi.rank").topics[0].topic.table, "\n");
  constexpr std::string_view letters = "KABRNCP";
  for (size_t attacker = 0; attacker < 7; ++attacker)
    for (size_t target = 0; target < 7; ++target) {
      const At beside{"banqi", cat(letters[attacker], "a1 ", lower(letters[target]), "b1")};
      CHECK((split(rows[attacker + 1], "|")[target + 1] == "yes") == (beside.verdict("a1b1") == "legal"));
    }
}

TEST_CASE("a ruling's diagram bears out its yes or no") {
  for (const Variant* variant : variants())
    for (const Ruling& ruling : rulings_of(*variant)) {
      INFO(variant->name, ": ", ruling.text);
      CHECK(ask(ruling.topic, variant).topics.at(0).topic.id == ruling.topic);
      if (ruling.sample.turns.empty()) continue;
      const Example example = example_of(*variant, {ruling.topic, "", "", "", ruling.sample});
      CHECK(example.game->plies() + 1 == std::ssize(split(ruling.sample.turns)));
      CHECK(bool(example.turn) == (ruling.verdict == Verdict::Yes));
    }
}

TEST_CASE("a question in plain words finds its topic, and its yes or no") {
  std::ifstream file("tests/book/questions.txt");
  int asked = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#') || asked++ % (10 / effort) != 0) continue;
    const auto cells = split(line, "|");
    const Findings findings = ask(cells[1], cells[0] == "-" ? nullptr : *find_variant(cells[0]));
    const std::string found = findings.topics.empty() ? "nothing" : cat(findings.topics[0].topic.id);
    INFO(line, " gave ", found, ": ", findings.answer);
    CHECK(is_listed(found, cells[2]));
    if (cells.size() < 4 || found == "nothing") continue;
    if (cells[3] == "Yes." || cells[3] == "No.")
      CHECK(findings.answer.starts_with(cells[3]));
    else
      CHECK(findings.topics[0].variant->name == cells[3]);
  }
  CHECK(asked > 10 * std::ssize(variants()));
}

TEST_CASE("a question that is turned round gets no yes or no that was meant for another") {
  for (const char* question :
       {"is it illegal for a pawn to move backwards", "can't a knight jump",
        "banqi: can the general be taken by a soldier", "is stalemate a win or a draw"}) {
    const std::string answer = ask(question).answer;
    CHECK_MESSAGE(!(answer.starts_with("Yes.") || answer.starts_with("No.")), cat(question));
  }
}

TEST_CASE("a question that no rule answers gets the nearest topics") {
  const Findings findings = ask("which is the best piece to promote to in shogi");
  CHECK(findings.topics.empty());
  CHECK(findings.nearest.at(0).topic.id == "chess.promotion");
}

TEST_CASE("the balance of material counts passengers and the pool, and no king") {
  const auto balance = [](const At& at, std::string_view turns, Colour colour) {
    const auto game = at.after(turns);
    return Prices(*game).balance(game->board(), colour);
  };
  CHECK(balance({"star", "Ke1 (RP)a2 ke8 nb8"}, "", Colour::White) == 3);
  CHECK(balance({"banqi"}, "a1=K", Colour::Red) == 0);
  CHECK(balance({"banqi"}, "a1=P b1=k a1b1", Colour::Black) == -6);
  CHECK(balance({"dice", "4r1k1/8/8/8/8/8/P7/4K3 b - - 0 1"}, "RK:Rxe1", Colour::Black) == 4);
}
