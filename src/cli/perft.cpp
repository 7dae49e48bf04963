#include <atomic>

#include "chesses/base/workers.h"
#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"

namespace chesses {
namespace {

constexpr int deepest = 32;

// With every roll, and every piece that a flip could show.
std::vector<Turn> all_turns(const Game& game) {
  std::vector<Turn> turns;
  for (const Weighted roll : game.rolls())
    for (const Turn turn : game.choices(roll.outcome)) {
      if (game.complete(turn)) turns.push_back(turn);
      for (const Weighted shown : game.outcomes(turn)) turns.push_back({turn.move, turn.roll, shown.outcome});
    }
  return turns;
}

}  // namespace

int perft_command(const Options& options) {
  const auto depth =
      options.arguments.size() == 1 ? to_number(options.arguments[0], 0, deepest) : std::nullopt;
  if (!depth)
    throw UsageError(cat("perft needs one depth, from 0 to ", deepest,
                         options.arguments.empty() ? "" : ", not " + quote(join(options.arguments, " "))));
  const auto game = options.game();
  const Notation notation = options.has("notation") ? options.notation(&game->variant()) : Notation::Coord;
  const std::vector<Turn> firsts = *depth > 0 ? all_turns(*game) : std::vector<Turn>{};
  // Threads share out pairs of turns, since first turns alone are too few and too uneven.
  std::vector<std::pair<size_t, std::optional<Turn>>> tasks;
  for (size_t i = 0; i < firsts.size(); ++i) {
    game->play(firsts[i]);
    if (*depth < 4)
      tasks.emplace_back(i, std::nullopt);
    else
      for (const Turn second : all_turns(*game)) tasks.emplace_back(i, second);
    game->undo();
  }
  std::vector<std::atomic<uint64_t>> counts(firsts.size());
  std::atomic<size_t> next = 0;
  run_on_threads(options.threads(), [&] {
    for (size_t i = 0; (i = next++) < tasks.size();) {
      const auto line = game->clone();
      line->play(firsts[tasks[i].first]);
      if (tasks[i].second) line->play(*tasks[i].second);
      counts[tasks[i].first] += line->perft(*depth - line->plies());
    }
  });
  uint64_t total = *depth == 0;
  for (size_t i = 0; i < firsts.size(); ++i) {
    total += counts[i];
    const std::string turn = options.has("divide") ? game->text(firsts[i], notation) : "";
    if (!turn.empty())
      print(options.has("json") ? Json().text("move", turn).number("nodes", counts[i]).line()
                                : cat(turn, ": ", counts[i].load(), '\n'));
  }
  print(options.has("json") ? Json().number("depth", *depth).number("nodes", total).line()
                            : cat(total, '\n'));
  return 0;
}

}  // namespace chesses
