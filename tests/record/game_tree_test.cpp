#include "chesses/record/game_tree.h"

#include "chesses/record/reader.h"
#include "chesses/record/replayer.h"
#include "process.h"
#include "support.h"

using namespace chesses;

namespace {

std::vector<RecordedGame> games_in(const std::string& text) {
  Reader reader(bytes_of_text(text));
  Replayer replayer({.keeps_annotations = true});
  std::vector<RecordedGame> games;
  for (Record record; reader.next(record);) {
    REQUIRE(!replayer.judge(record).error);
    games.push_back(replayer.recorded(record));
  }
  return games;
}

std::string movetext_of(const RecordedGame& game) {
  std::string text = write_pgn(game);
  std::ranges::replace(text, '\n', ' ');
  return cat(trim(text.substr(text.find("]  ") + 1)));
}

}  // namespace

TEST_CASE("a tree keeps every variation, comment and glyph of its record") {
  for (const std::string moves :
       {"{start} 1. e4! $14 $36 {one} {two} 1... e5 ({why not} 1... c5 2. Nf3 (2. c3 d5)) 2. Nf3 *",
        "1. e4 e5 (1... -- 2. Qh5) (1... e5) 1-0"})
    CHECK(movetext_of(games_in(moves)[0]) == moves);
  for (const RecordedGame& sample : games_in(file_text("tests/samples.pgn")))
    CHECK(write_pgn(games_in(write_pgn(sample))[0]) == write_pgn(sample));
}

TEST_CASE("variations change places and are removed") {
  RecordedGame game = games_in("1. e4 (1. d4 d5) (1. c4) 1... e5 *")[0];
  const std::vector<Node> first = game.tree.children(Node::Root);
  CHECK(game.tree.variation_start(*game.tree.next(first[1])) == first[1]);
  game.tree.reorder(first[1], 0);
  CHECK(movetext_of(game) == "1. d4 (1. e4 e5) (1. c4) 1... d5 *");
  game.tree.remove(first[0]);
  CHECK(movetext_of(game) == "1. d4 (1. c4) 1... d5 *");
}

TEST_CASE("the commands in a comment are found and taken out") {
  const std::string_view comment = "[%clk 0:01:00] fine [%eval 0.3] [%open";
  CHECK(command_in(comment, "eval") == "0.3");
  CHECK(!command_in(comment, "open"));
  CHECK(!command_in("[%owner Ann]", "own"));
  CHECK(command_in("[%emtotal 9] [%emt 0:00:03]", "emt") == "0:00:03");
  CHECK(without_commands(comment) == "fine");
  CHECK(without_commands(comment, "eval open") == "[%clk 0:01:00] fine");
}
