#include "cli/seating.h"

#include <algorithm>

#include "chesses/players/player.h"
#include "chesses/store/own_rating.h"
#include "chesses/table/luck.h"
#include "cli/computer.h"

namespace chesses::cli {

Seat seat_named(const std::string& given, const Game& game, uint64_t seed) {
  constexpr std::array ordinals{"first", "second", "third", "fourth"};
  const std::vector<Seat> seats = game.seats();
  const std::string side = lower(given);
  if (side == "random") return seats[table::derived_seed(seed, UINT32_MAX) % seats.size()];
  std::vector<std::string> names;
  for (size_t i = 0; i < seats.size(); ++i) {
    names.push_back(lower(game.variant().seat_name(seats[i])));
    if (side == names[i] || side == ordinals[i] || side == cat(i + 1)) return seats[i];
  }
  throw UsageError(cat("--side takes ", join(names, ", "), " or random, not ", quote(given)));
}

namespace {

// Who takes the seats that nobody names.
std::string opponent_of(const Seating& seating) {
  if (seating.given.opponent) return *seating.given.opponent;
  if (seating.hosting) return "remote";
  const bool describes_computer = seating.options.engine || seating.options.time || seating.given.level;
  return describes_computer ? "computer" : seating.preferred.opponent.value_or("human");
}

table::Occupant occupant_named(const std::string& word, const Seating& seating, const Variant& variant) {
  if (word == "matched") return store::matched_opponent(variant);
  const int level =
      seating.preferred.level.value_or(seating.options.time ? players::top_level : players::usual_level);
  table::Occupant occupant =
      table::Occupant::from_word(word == "computer" ? computer_name(seating.options.engine, level) : word);
  if (occupant.computer()) or_usage_error(players::make_player(occupant.word(), variant));
  if (occupant.remote() && !seating.hosting)
    throw UsageError("a remote player needs a table to join: use chesses host");
  return occupant;
}

}  // namespace

void SeatingOptions::declare(Options& options) {
  options.text("side", "SEAT", side, "Your seat: its colour, first, second or random")
      .offering("white black red yellow blue green first second random");
  declare_players(options, players);
  options
      .list("brain", "PLAYER", brains, "Hand and brain: each side's brain in turn, as for --player, or none")
      .offering("1 2 3 4 5 6 7 8 human remote none");
  declare_time(options, time);
  declare_engine(options, engine);
}

table::Settings Seating::settings(const Game& game) const {
  // Only a notation that was asked for together with its game must be one of that game's.
  const Variant* const notation_of = given.notation ? common.variant : nullptr;
  table::Settings settings{.setup = common.setup(),
                           .clock = preferred.clock.value_or(table::TimeControl{}),
                           .seed = common.seed.value_or(table::fresh_seed()),
                           .think_time = options.time,
                           .notation = preferred.notation_for(notation_of)};
  const std::vector<Seat> seats = game.seats();
  if (options.players.size() > seats.size())
    throw UsageError(cat("this game has ", seats.size(), " seats, and --player is given ",
                         options.players.size(), " times"));
  BySeat<std::string> words;
  words.fill(opponent_of(*this));
  const Seat ours = seat_named(options.side.value_or("first"), game, settings.seed);
  if (options.players.empty()) words[ours] = "human";
  for (size_t i = 0; i < options.players.size(); ++i) words[seats[i]] = options.players[i];
  for (int i = 0; i < max_seats; ++i)
    settings.occupants[Seat(i)] = occupant_named(words[Seat(i)], *this, game.variant());
  settings.matched = std::ranges::any_of(seats, [&](Seat seat) { return words[seat] == "matched"; });
  if (!options.brains.empty() && game.variant().has_chance)
    throw UsageError(
        cat("--brain is for the games without dice or hidden pieces, and not ", game.variant().title));
  if (options.brains.size() > seats.size())
    throw UsageError(cat("this game has ", seats.size(), " sides, and --brain is given ",
                         options.brains.size(), " times"));
  for (size_t i = 0; i < options.brains.size(); ++i)
    if (options.brains[i] != "none")
      settings.brains[seats[i]] = occupant_named(options.brains[i], *this, game.variant());
  settings.setup = table::seeded_setup(settings.seed, settings.setup);
  return settings;
}

}  // namespace chesses::cli
