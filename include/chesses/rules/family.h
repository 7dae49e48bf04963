// The concept that every family of games meets. An object of a family holds house rules and nothing else.
#pragma once

#include <bit>
#include <concepts>
#include <span>

#include "chesses/base/text.h"
#include "chesses/rules/house.h"
#include "chesses/rules/view.h"

namespace chesses {

template <class G>
concept Family = std::constructible_from<G, House> && sizeof(typename G::Move) == sizeof(uint32_t) &&
                 requires(const G& g, const typename G::Position& p,
                          std::span<const typename G::Position> history, typename G::Moves& moves,
                          TurnOf<typename G::Move> turn, std::string_view text, std::string& out) {
  // Playing. The generator is the only judge of what is legal.
  { g.start() } -> std::same_as<typename G::Position>;
  { g.mover(p) } -> std::same_as<Seat>;
  {g.generate(p, turn.roll, moves)};
  { g.play(p, turn) } -> std::same_as<typename G::Position>;
  { g.ending(history) } -> std::same_as<Ending>;
  // Text.
  { g.read_position(text) } -> std::same_as<Expected<typename G::Position>>;
  { g.write_position(p) } -> std::same_as<std::string>;
  { g.read_turn(p, text) } -> std::same_as<Expected<decltype(turn)>>;
  {g.write_turn(p, turn, Notation::Coord, out)};
  { g.move_number(p) } -> std::same_as<int>;
  { g.describe(p, turn) } -> std::same_as<std::string>;
  // The screen. attempt() spells what a cursor tried, so that read_turn() can say why it fails.
  { g.colour(p, Seat::First) } -> std::same_as<Colour>;
  { g.board(p) } -> std::same_as<Board>;
  { g.gesture(p, turn) } -> std::same_as<Gesture>;
  { g.attempt(p, Spot{}, Spot{}) } -> std::same_as<std::string>;
  // Search. A pawn is worth about 100; gain() is 0 for a quiet move, and orders the others.
  { g.key(p) } -> std::same_as<Key>;
  { g.evaluate(p, Seat::First) } -> std::same_as<int>;
  { g.gain(p, turn.move) } -> std::same_as<int>;
};

// Chance before the choice. A turn is then written "roll:move".
template <class G>
concept Rolls = requires(const G& g, const typename G::Position& p, std::string_view text) {
  { g.dice() } -> std::same_as<Chances>;    // every way that the dice fall
  { g.rolls(p) } -> std::same_as<Chances>;  // those that stand; any other is thrown again
  { g.read_roll(text) } -> std::same_as<Expected<Chance>>;
  { g.write_roll(Chance::None) } -> std::same_as<std::string>;
  { g.show_roll(p, Chance::None) } -> std::same_as<Dice>;
};

// Chance after the choice. The list is empty for a move that outcomes nothing.
template <class G>
concept HasOutcomes = requires(const G& g, const typename G::Position& p, typename G::Move move) {
  { g.outcomes(p, move) } -> std::same_as<Chances>;
  { move.flips() } -> std::same_as<bool>;
  { g.pass(p) } -> std::same_as<typename G::Position>;
};

// What alpha-beta asks of a game without chance.
template <class G>
concept Searchable = Family<G> &&
    requires(const G& g, const typename G::Position& p, std::span<const typename G::Position> cycle,
             typename G::Moves& moves) {
  { g.in_check(p) } -> std::same_as<bool>;
  { g.pass(p) } -> std::same_as<typename G::Position>;
  {g.generate_captures(p, moves)};
  { g.loses_material(p, moves[0]) } -> std::same_as<bool>;
  { g.aspects(p) } -> std::same_as<std::array<Key, 3>>;  // keys of parts: the pawns, and each side's others
  { g.fears_zugzwang(p) } -> std::same_as<bool>;
  { g.no_move(p) } -> std::same_as<Ending>;
  { g.repeated(cycle) } -> std::same_as<Ending>;
  { g.exhausted(p) } -> std::same_as<bool>;  // drawn by a count, or for want of material
};

template <class G>
Chances rolls_of(const G& g, const typename G::Position& p) {
  if constexpr (Rolls<G>) return g.rolls(p);
  Chances certain;
  certain.push({Chance::None, 1});
  return certain;
}

template <class G>
Chances outcomes_of(const G& g, const typename G::Position& p, typename G::Move move) {
  if constexpr (HasOutcomes<G>) return g.outcomes(p, move);
  return {};
}

template <class G>
bool is_check(const G& g, const typename G::Position& p) {
  if constexpr (requires { g.in_check(p); }) return g.in_check(p);
  return false;
}

template <class G>
bool has_turn(const G& g, const typename G::Position& p) {
  typename G::Moves moves;
  for (const Weighted way : rolls_of(g, p))
    if (moves.empty()) g.generate(p, way.outcome, moves);
  return !moves.empty();
}

// The index at which the last position of a two-player history stood `times` occurrences ago, if it did.
// `Position::quiet` counts the turns since one that cannot be undone.
template <class G>
std::optional<size_t> earlier(const G& g, std::span<const typename G::Position> history, int times) {
  const Key key = g.key(history.back());
  for (size_t ago = 4; ago < history.size() && ago <= size_t(history.back().quiet); ago += 2)
    if (g.key(history[history.size() - 1 - ago]) == key && --times == 0) return history.size() - 1 - ago;
  return {};
}

}  // namespace chesses
