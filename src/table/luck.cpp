#include "chesses/table/luck.h"

#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "chesses/base/text.h"

namespace chesses::table {
namespace {

// The output step of SplitMix64.
uint64_t scramble(uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

Chance pick(const Chances& chances, uint64_t random) {
  int total = 0;
  for (const Weighted way : chances) total += way.weight;
  auto left = int64_t(random % std::max(total, 1));
  for (const Weighted way : chances) {
    if (left < way.weight) return way.outcome;
    left -= way.weight;
  }
  return Chance::None;
}

// The seed lays the pool in the hiding places once, at the start.
Chance hidden_under(Turn revealing, uint64_t seed, const Game& game) {
  const auto replay = game.at(0);
  const std::vector<Spot> places = replay->hiding_places();
  std::vector<Chance> pool;
  for (const Weighted way : replay->outcomes(revealing)) pool.insert(pool.end(), way.weight, way.outcome);
  for (size_t i = 1; i < pool.size(); ++i) std::swap(pool[i], pool[derived_seed(seed, i) % (i + 1)]);
  const auto piece_on = [&](Spot at) -> Chance& {
    return pool.at(std::ranges::find(places, at) - places.begin());
  };

  // A record may have shown other pieces than this seed laid. Each then trades places with the one that it
  // displaced.
  for (const Turn turn : game.turns()) {
    if (turn.outcome != Chance::None) {
      Chance& laid = piece_on(*replay->hiding_place(turn));
      if (laid != turn.outcome) *std::ranges::find(pool, turn.outcome) = laid;
      laid = Chance::None;
    }
    replay->play(turn);
  }
  return piece_on(*game.hiding_place(revealing));
}

}  // namespace

uint64_t derived_seed(uint64_t seed, uint64_t index) { return scramble(scramble(seed) + index); }

uint32_t players_seed(uint64_t seed) { return uint32_t(derived_seed(seed, UINT64_MAX - 1) >> 32); }

Chance seeded_roll(uint64_t seed, const Game& game) {
  if (game.held_roll() != Chance::None) return game.held_roll();
  const Chances dice = game.dice(), standing = game.rolls();
  if (dice.empty()) return Chance::None;
  const uint64_t turn = derived_seed(seed, game.throws());
  for (uint64_t attempt = 0;; ++attempt) {
    const Chance roll = pick(dice, derived_seed(turn, attempt));
    if (std::ranges::count(standing, roll, &Weighted::outcome) > 0) return roll;
  }
}

Chance seeded_next_roll(uint64_t seed, const Game& game) {
  return pick(game.dice(), derived_seed(derived_seed(seed, game.throws() + 1), 0));
}

Chance seeded_outcome(uint64_t seed, const Game& game, Turn turn) {
  if (game.hiding_place(turn)) return hidden_under(turn, seed, game);
  // A stream of its own, so that a turn's roll says nothing of its outcome.
  const uint64_t stream = derived_seed(seed, UINT64_MAX - 2);
  return pick(game.outcomes(turn), derived_seed(stream, game.plies()));
}

Turn seeded_turn(uint64_t seed, const Game& game, Turn turn) {
  if (!game.complete(turn)) turn.outcome = seeded_outcome(seed, game, turn);
  return turn;
}

Setup seeded_setup(uint64_t seed, Setup setup) {
  const std::string_view key = setup.variant->drawn_rule;
  House house(setup.variant->house);
  const MaybeRefusal bad_rules = house.set(setup.house);
  if (key.empty() || !setup.position.empty() || bad_rules || !house.has(key, "any")) return setup;
  const int starts = std::ranges::find(setup.variant->house, key, &HouseRule::key)->most + 1;
  setup.house += cat(' ', key, '=', derived_seed(seed, UINT64_MAX - 3) % starts);
  return setup;
}

uint64_t fresh_seed() {
  uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0)
    throw std::system_error(errno, std::generic_category(), "the system's random source");
  return seed;
}

std::string fresh_secret(int length) {
  constexpr std::string_view alphabet = "23456789abcdefghjkmnpqrstuvwxyz";  // none that look alike
  std::string secret;
  while (std::ssize(secret) < length) secret += alphabet[fresh_seed() % alphabet.size()];
  return secret;
}

}  // namespace chesses::table
