#include "chesses/players/player.h"

#include "chesses/players/alphabeta.h"
#include "chesses/players/engine.h"
#include "chesses/players/expectimax.h"
#include "chesses/rules/adapter.h"
#include "chesses/rules/variants.h"

namespace chesses {
namespace {

class RandomPlayer final : public Player {
  Expected<Turn> choose(const Game& game, Chance roll, const Limits& limits) override {
    const std::vector<Turn> turns = game.choices(roll);
    return turns[mix(mix(limits.seed, 1), game.plies()) % turns.size()];
  }
};

template <Family G>
class Computer final : public Player {
 public:
  explicit Computer(int level) : skill_(skills[level - 1]) {}

 private:
  Expected<Turn> choose(const Game& game, Chance roll, const Limits& limits) override {
    const auto& typed = static_cast<const Adapter<G>&>(game);
    std::vector<typename G::Move> moves;
    for (const Turn turn : limits.only.empty() ? game.choices(roll) : limits.only)
      moves.push_back(typed.typed(turn).move);
    // The seed decides between moves that look equally good.
    for (size_t i = 1; i < moves.size(); ++i)
      std::swap(moves[i], moves[mix(limits.seed + game.plies(), i) % (i + 1)]);
    if (moves.size() == 1 && !limits.report) return typed.erased({moves[0], roll});
    Thought thought(skill_, limits);
    memory_.prepare(
        limits.nodes.value_or(limits.time ? uint64_t(limits.time->count()) * 2500 : skill_.nodes / 2),
        !limits.time);
    if constexpr (Rolls<G> || HasOutcomes<G>)
      return typed.erased(
          {Expectimax<G>(typed.family(), typed.history(), thought, memory_).choose(moves, roll), roll});
    else
      return typed.erased({AlphaBeta<G>(typed.family(), typed.history(), thought, memory_).choose(moves)});
  }

  Skill skill_;
  Memory memory_;
};

}  // namespace

Expected<std::unique_ptr<Player>> make_player(std::string_view name, const Variant& variant) {
  std::unique_ptr<Player> player;
  if (name == "random") {
    player = std::make_unique<RandomPlayer>();
  } else if (const auto level = to_number(name, 1, top_level)) {
    Variants::with_family(variant, [&]<class G>() { player = std::make_unique<Computer<G>>(*level); });
  } else if (name.starts_with("uci:")) {
    if (variant.uci.empty()) return Refusal{"engine", cat("outside engines do not play ", variant.title)};
    player = std::make_unique<Engine>(name.substr(4));
  } else {
    return Refusal{"usage", cat("unknown player ", quote(name), ": a player is random, a level from 1 to ",
                                top_level, ", or uci:COMMAND")};
  }
  return player;
}

bool welcomes_draw(const Game& game, Seat seat) {
  const bool early = game.plies() < 60;
  return game.outlook(seat) <= (early ? -150 : 20);
}

std::string player_title(std::string_view name) {
  if (!name.starts_with("uci:")) return name == "random" ? "Random" : cat("Level ", name);
  name.remove_prefix(4);
  const std::string_view program = take_word(name);
  return printable(program.substr(program.rfind('/') + 1));
}

}  // namespace chesses
