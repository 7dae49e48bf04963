#include <cmath>

#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/table/luck.h"

namespace chesses {
namespace {

constexpr int opening_turns = 4;

struct Entrant {
  std::string name;
  std::unique_ptr<Player> player;
  int wins = 0, draws = 0;
};

// Games without chance would all be alike, so a weak level plays their first turns.
MaybeRefusal play_out(Game& game, const BySeat<Entrant*>& seated, uint64_t seed, Limits limits,
                      Player* opener) {
  limits.seed = players_seed(seed);
  while (!game.ending() && game.plies() < max_plies) {
    const bool opens = opener && game.plies() < opening_turns;
    Expected<Turn> turn =
        (opens ? *opener : *seated[game.mover()]->player)
            .choose(game, seeded_roll(seed, game), opens ? Limits{.seed = limits.seed} : limits);
    if (!turn) return turn.error();
    if (!game.complete(*turn)) turn->outcome = seeded_outcome(seed, game, *turn);
    game.play(*turn);
  }
  return {};
}

// The margin is half the width of Wilson's 95% interval, which stays honest near 0 and 100%.
std::string score_text(const Entrant& entrant, int games) {
  const double share = (entrant.wins + entrant.draws / 2.0) / games, z = 1.96;
  const double variance = std::max(0.0, (entrant.wins + entrant.draws / 4.0) / games - share * share);
  const double margin = z * std::sqrt(variance / games + z * z / 4 / games / games) / (1 + z * z / games);
  const auto percent = [](double value) {
    return cat(std::lround(value * 1000) / 10, '.', std::lround(value * 1000) % 10, '%');
  };
  return cat(player_title(entrant.name), ": ", percent(share), " +/- ", percent(margin), " (", entrant.wins,
             " won, ", entrant.draws, " drawn, ", games - entrant.wins - entrant.draws, " lost)");
}

}  // namespace

int match_command(const Options& options) {
  const auto start = options.game();
  const Variant& variant = start->variant();
  const std::vector<Seat> seats = start->seats();
  const std::vector<std::string> names =
      options.has("player") ? options.all("player") : std::vector<std::string>(seats.size(), "random");
  if (names.size() != seats.size())
    throw UsageError(cat("this game has ", seats.size(), " seats, so give --player ", seats.size(),
                         " times, not ", names.size()));
  std::vector<Entrant> entrants;
  for (const std::string& name : names)
    entrants.push_back({name, or_usage_error(make_player(name, variant))});
  const bool same_every_time = start->dice().empty() && start->board().pool.empty() &&
                               !options.has("position") && std::ranges::count(names, "random") == 0;
  const auto opener = same_every_time ? or_usage_error(make_player("3", variant)) : nullptr;
  const int games = options.number("games", 1, 100'000'000).value_or(1);
  const uint64_t seed = options.seed().value_or(fresh_seed());
  const Notation notation = options.notation(&variant);
  Limits limits;
  if (const auto time = options.number("time", 1, INT32_MAX)) limits.time = Millis(*time);
  for (int round = 0; round < games; ++round) {
    // Each opening is played from every seat in turn.
    const size_t draw = opener ? round / seats.size() : round;
    const uint64_t luck = draw == 0 ? seed : derived_seed(seed, draw);
    Tags tags{{"Event", "Match"}, {"Round", cat(round + 1)}, {"Seed", cat(luck)}};
    BySeat<Entrant*> seated{};
    for (size_t i = 0; i < seats.size(); ++i) {
      seated[seats[(i + round) % seats.size()]] = &entrants[i];
      tags.emplace_back(variant.seat_name(seats[(i + round) % seats.size()]), player_title(names[i]));
    }
    const auto game = start->clone();
    const MaybeRefusal failure = play_out(*game, seated, luck, limits, opener.get());
    const Ending ending = game->ending();
    if (ending) tags.emplace_back("Reason", ending.reason);
    print(options.has("json")
              ? Json().number("game", round + 1).state(*game).number("plies", game->plies()).line()
              : write_pgn(*game, tags, variant.result(ending), notation));
    if (failure) throw std::runtime_error(cat("game ", round + 1, ": ", failure->message));
    for (const Seat seat : seats)
      (ending.winner ? seated[seat]->wins : seated[seat]->draws) += !ending.winner || ending.winner == seat;
    show_progress(cat(round + 1, '/', games, "  ", score_text(entrants[0], round + 1)));
  }
  for (const Entrant& entrant : entrants) report(score_text(entrant, games));
  return 0;
}

}  // namespace chesses
