#include <algorithm>
#include <cmath>

#include "chesses/cli/command.h"
#include "chesses/cli/computer.h"
#include "chesses/cli/json.h"
#include "chesses/cli/output.h"
#include "chesses/players/player.h"
#include "chesses/record/pgn.h"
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
    const Chance roll = seeded_roll(seed, game);
    const bool opens = opener && game.plies() < opening_turns;
    Expected<Turn> turn = opens ? opener->choose(game, roll, {.seed = limits.seed})
                                : seated[game.mover()]->player->choose(game, roll, limits);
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

struct Match : Command {
  std::vector<std::string> players;
  int games = 1;
  std::optional<Millis> time;

  void declare(Options& options) override {
    declare_players(options, players);
    options.number("games", "N", games, 1, 100'000'000, "How many games to play");
    declare_time(options, time);
  }

  int run() override {
    const auto start = common.game();
    enter_players(*start);
    notation_ = common.notation(&start->variant());
    const uint64_t seed = common.seed.value_or(fresh_seed());
    for (int round = 0; round < games; ++round) {
      // Each opening is played from every seat in turn.
      const size_t opening = opener_ ? round / entrants_.size() : round;
      play_round(*start->clone(), round, opening == 0 ? seed : derived_seed(seed, opening));
      show_progress(cat(round + 1, '/', games, "  ", score_text(entrants_[0], round + 1)));
    }
    for (const Entrant& entrant : entrants_) report(score_text(entrant, games));
    return 0;
  }

 private:
  void enter_players(const Game& start) {
    const size_t seats = start.seats().size();
    if (players.empty()) players.assign(seats, "random");
    if (players.size() != seats)
      throw UsageError(
          cat("this game has ", seats, " seats, so give --player ", seats, " times, not ", players.size()));
    for (const std::string& name : players)
      entrants_.push_back({name, or_usage_error(make_player(name, start.variant()))});
    const bool same_every_time =
        !start.variant().has_chance && !common.position && std::ranges::count(players, "random") == 0;
    if (same_every_time) opener_ = or_usage_error(make_player("3", start.variant()));
  }

  void play_round(Game& game, int round, uint64_t seed) {
    const Variant& variant = game.variant();
    const std::vector<Seat> seats = game.seats();
    Tags tags{{"Event", "Match"}, {"Round", cat(round + 1)}, {"Seed", cat(seed)}};
    BySeat<Entrant*> seated{};
    for (size_t i = 0; i < seats.size(); ++i) {
      const Seat seat = seats[(i + round) % seats.size()];
      seated[seat] = &entrants_[i];
      tags.emplace_back(variant.seat_name(seat), player_title(players[i]));
    }
    const MaybeRefusal failure = play_out(game, seated, seed, {.time = time}, opener_.get());
    const Ending ending = game.ending();
    if (ending) tags.emplace_back("Reason", ending.reason);
    if (common.json)
      print(Json().number("game", round + 1).state(game).number("plies", game.plies()).line());
    else
      print(write_pgn(game, tags, variant.result(ending), notation_));
    if (failure) throw std::runtime_error(cat("game ", round + 1, ": ", failure->message));
    if (ending.winner)
      ++seated[*ending.winner]->wins;
    else
      for (Entrant& entrant : entrants_) ++entrant.draws;
  }

  std::vector<Entrant> entrants_;
  std::unique_ptr<Player> opener_;
  Notation notation_ = Notation::People;
};

}  // namespace

extern const CommandSpec match_command{"match", "", "Play computers against each other",
                                       "chesses match -v banqi --games 2 --player 3 --player random",
                                       make_command<Match>};

}  // namespace chesses
