// The vocabulary that every game shares.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace chesses {

template <class Enum>
constexpr int number(Enum value) {
  return static_cast<int>(value);
}

// An array that only its own kind of index can subscript.
template <class Index, class T, size_t N>
struct ArrayBy : std::array<T, N> {
  constexpr T& operator[](Index i) { return this->data()[number(i)]; }
  constexpr const T& operator[](Index i) const { return this->data()[number(i)]; }
};

// A vector on the stack. Each use states why its capacity is enough.
template <class T, int Capacity>
class List {
 public:
  List() {}  // NOLINT(modernize-use-equals-default): "= default" would let List{} clear every slot
  void push(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  void truncate(const T* new_end) { size_ = static_cast<int>(new_end - begin()); }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(const T& item) const {
    for (const T& held : *this)
      if (held == item) return true;
    return false;
  }
  T& operator[](int i) { return items_[i]; }
  const T& operator[](int i) const { return items_[i]; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size_; }

 private:
  int size_ = 0;
  std::array<T, Capacity> items_;
};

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

// One outcome of a roll or a flip. Only its game knows what the values mean.
enum class Chance : uint8_t { None };
struct Odds {
  Chance outcome;
  int weight;
};
using Chances = List<Odds, 21>;  // two dice fall in 21 ways

// A choice, with what chance decided before it and after it.
template <class Move>
struct TurnOf {
  Move move{};
  Chance roll = Chance::None;
  Chance reveal = Chance::None;
  bool operator==(const TurnOf&) const = default;
};

enum class Notation : uint8_t { Coord, People, Chinese };

struct Ending {
  std::string_view reason;  // empty while the game goes on
  std::optional<Seat> winner = {};
  explicit operator bool() const { return !reason.empty(); }
  bool operator==(const Ending&) const = default;
};

struct Refusal {
  std::string_view rule;
  std::string message;
  std::string piece = {};  // the one that cannot move so, as a turn's description would name it
};
using Verdict = std::optional<Refusal>;  // empty when all is well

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

constexpr Key mix(Key key, uint64_t word) {
  const __uint128_t product = __uint128_t{key ^ word ^ 0x9e3779b97f4a7c15} * 0xd1342543de82ef95;
  return static_cast<Key>(product) ^ static_cast<Key>(product >> 64);
}

}  // namespace chesses
