#include <fstream>

#include "chesses/book/ask.h"
#include "support.h"

using namespace chesses;

TEST_CASE("every sample in the rule book does what its topic says") {
  constexpr std::string_view endings =
      " checkmate stalemate repetition move-limit dead-material king-captured no-kings no-pieces no-moves "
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
        outcome = example.game->ending_after(*example.turn).reason;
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

// Each line is the game given, if any; the question; and the game and the ids that answer it.
TEST_CASE("a question in plain words finds its topic") {
  std::ifstream file("tests/book/questions.txt");
  int asked = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#') || asked++ % (10 / effort) != 0) continue;
    const auto cells = split(line, "|");
    const Findings findings = ask(cells[1], cells[0] == "-" ? nullptr : *find_variant(cells[0]));
    const std::string found = findings.topics.empty() ? "nothing" : cat(findings.topics[0].topic.id);
    INFO(line, " gave ", found);
    CHECK(std::ranges::count(split(cells[2]), found) == 1);
    if (cells.size() > 3 && found != "nothing") CHECK(findings.topics[0].variant->name == cells[3]);
  }
  CHECK(asked > 10 * std::ssize(variants()));
}
