#include <algorithm>

#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"

namespace chesses {
namespace {

// A square's name is how the game spells a turn that starts there.
std::vector<Spot> spots_named(const Game& game, const std::string& name) {
  std::vector<Spot> spots;
  const Board board = game.board();
  for (int i = 0; i < board.width * board.height; ++i) {
    const Spot spot{i % board.width, i / board.width};
    const std::string word = game.attempt(spot, spot);
    if (!name.empty() && (word == name || (word == name + name && !is_digit(name[0])))) spots.push_back(spot);
  }
  if (spots.empty()) throw UsageError(cat("--from ", quote(name), " is no square in ", game.variant().title));
  return spots;
}

}  // namespace

int moves_command(const Options& options) {
  const Played played = play_arguments(options);
  if (played.status != 0) return played.status;
  const Game& game = *played.game;
  const Notation notation = options.notation(&game.variant());
  const auto only = roll_option(options, game);
  const std::vector<Spot> from =
      options.has("from") ? spots_named(game, lower(options.text("from"))) : std::vector<Spot>{};
  for (const Weighted roll : game.rolls())
    for (const Turn turn : only&& only != roll.outcome ? std::vector<Turn>{} : game.choices(roll.outcome)) {
      if (const std::vector<Spot> sources = game.gesture(turn).sources;
          !from.empty() && std::ranges::find_first_of(sources, from) == sources.end())
        continue;
      print(options.has("json") ? Json()
                                      .text("coord", game.text(turn, Notation::Coord))
                                      .text("text", game.text(turn, notation))
                                      .line()
                                : game.text(turn, notation) + '\n');
    }
  return 0;
}

}  // namespace chesses
