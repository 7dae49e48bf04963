// The vocabulary that every game shares.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "chesses/base/bits128.h"
#include "chesses/base/list.h"

namespace chesses::inline rules {

// A place at the table, in playing order. In Banqi a seat has no colour until the first flip.
enum class Seat : uint8_t { First, Second, Third, Fourth };
constexpr int max_seats = 4;
template <class T>
using BySeat = ArrayBy<Seat, T, max_seats>;
constexpr Seat rival(Seat seat) { return seat == Seat::First ? Seat::Second : Seat::First; }

enum class Colour : uint8_t { None, White, Black, Red, Yellow, Blue, Green };
constexpr std::string_view name(Colour colour) {
  return std::array{"", "White", "Black", "Red", "Yellow", "Blue", "Green"}[number(colour)];
}

// A place on a board's grid, counted from the top left as the first player sees it.
struct Spot {
  int x = 0, y = 0;
  bool operator==(const Spot&) const = default;
};

// One outcome of a roll or a flip. Only its game knows what the values mean.
enum class Chance : uint16_t { None };
struct Weighted {
  Chance outcome;
  int weight;
};
using Chances = List<Weighted, 56>;  // three dice fall in 56 ways

// A choice, with what chance decided before it and after it.
template <class Move>
struct TurnOf {
  Move move{};
  Chance roll = Chance::None;
  Chance outcome = Chance::None;
  bool operator==(const TurnOf&) const = default;
};

enum class Notation : uint8_t { Coord, People, Chinese };

// clang-format off
enum class Reason : uint8_t {
  None,  // the game goes on
  Checkmate, Stalemate, DeadMaterial, DeadPosition, Repetition, MoveLimit, PerpetualCheck, PerpetualChase,
  KingCaptured, NoKings, NoPieces, NoMoves, Finished,
  Resignation, Agreement, Time, Aborted  // no board shows these
};
// clang-format on
// Reason::MoveLimit, as records, scripts and the rule book have it. Empty for none.
std::string_view id_of(Reason reason);

struct Ending {
  Reason reason = Reason::None;
  std::optional<Seat> winner = {};
  explicit operator bool() const { return reason != Reason::None; }
  bool operator==(const Ending&) const = default;
};

// Who won, for whatever reason.
struct GameResult {
  bool decided = false;  // not while the game goes on, nor once it is aborted
  std::optional<Seat> winner = {};
  // 1, 0.5 or 0
  double points_for(Seat seat) const { return winner ? double(winner == seat) : 0.5; }
};

struct Refusal {
  std::string_view rule;
  std::string message;
  std::optional<Spot> source = {};  // of the piece that cannot move so
  std::optional<Spot> target = {};
  std::vector<Spot> obstacles = {};  // the pieces that stop it: a blocker, a pinner, a cannon's screens
};
using MaybeRefusal = std::optional<Refusal>;  // empty when all is well

constexpr std::string_view unreadable = "game.unreadable";
constexpr std::string_view bad_position = "game.position";
// The generator refused a turn and no rule says why. Property tests show that this never happens.
constexpr std::string_view unexplained = "game.illegal";

template <class T>
class [[nodiscard]] Expected {
 public:
  Expected(T value) : state_(std::move(value)) {}
  Expected(Refusal refusal) : state_(std::move(refusal)) {}
  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Refusal& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Refusal> state_;
};

// Identifies a position for repetition and for search. Counters are no part of it.
using Key = uint64_t;

// The two halves of a 128-bit product, folded together.
constexpr Key mix(Key key, uint64_t word) {
  const Bits128 product = multiply(key ^ word ^ 0x9e3779b97f4a7c15, 0xd1342543de82ef95);
  return Key(product) ^ Key(product >> 64);
}

}  // namespace chesses::inline rules
