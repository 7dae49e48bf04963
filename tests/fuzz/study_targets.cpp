// Files of puzzles, and files that a study is written into.
#include "chesses/record/game_file.h"
#include "chesses/study/puzzle_file.h"
#include "fuzz/targets.h"

namespace chesses::fuzz {
namespace {

void puzzles(std::string_view input) {
  if (binary_format(input)) return;
  try {
    PuzzleFile file("fuzz", bytes_of_text(cat(input)), {});
    while (const std::optional<Expected<Puzzle>> read = file.next()) {
      if (!*read) continue;
      const Puzzle& puzzle = **read;
      const auto again = read_line(*puzzle.game, write_line(*puzzle.game, puzzle.solution));
      promise(again && *again == puzzle.solution, "a solution can be written and read");
      promise(std::ranges::is_sorted(puzzle.tactics()), "tactics come in their order");
    }
  } catch (const std::runtime_error& error) {
    promise(contains(error.what(), "unpack"), error.what());
  }
}

void splice(std::string_view input) {
  const std::string bytes(input), pgn = "[Event \"new\"]\n\n1. c4 *\n\n";
  const Expected<ChangedFile> added = with_game_added(bytes, pgn);
  if (!added) return;
  promise(added->bytes.starts_with(bytes), "adding a game keeps every byte");
  const Expected<ChangedFile> replaced =
      with_game_replaced(added->bytes, added->game, "[Event \"b\"]\n\n1. d4 *\n\n");
  promise(!replaced || replaced->game.index == added->game.index, "a game is replaced where it stands");
}

}  // namespace

std::vector<Target> study_targets() { return {{"puzzles", puzzles}, {"splice", splice}}; }

}  // namespace chesses::fuzz
