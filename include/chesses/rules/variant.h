// Everything about a variant that needs no position: its names, its rule book and its habits in files.
#pragma once

#include <span>

#include "chesses/rules/house.h"
#include "chesses/rules/view.h"

namespace chesses {

// One rule, in the words used by `rules`, the help screen and the manual.
struct Topic {
  std::string_view id;  // a refusal's id, an ending's reason, or a word
  std::string_view title;
  std::string_view text;
  // An example. Its last turn is refused if `id` is a refusal, and ends the game if `id` is a reason.
  std::string_view turns = {};
  std::string_view position = {};
  std::string_view house = {};
};
using Chapter = std::span<const Topic> (*)();

struct Variant {
  std::string_view name;
  std::string_view title;
  std::string_view aliases;  // separated by spaces; in lower case and without punctuation
  std::string_view summary;
  std::string_view seats;  // their names, which are also the tags of a record
  std::string_view picture;
  BoardKind board;
  std::string_view notations = "coord";
  std::span<const HouseRule> house = {};
  std::array<Chapter, 2> book = {};
  std::string_view uci = {};  // the name that outside engines know it by
  // Whether a position or a turn, in a record that names no game, can only be this game's.
  bool (*claims)(std::string_view text) = nullptr;
  // The length of the first turn in a word that may hold several, glued together.
  size_t (*first_turn)(std::string_view word) = nullptr;
  // Adds `change` to each rank in a turn, where programs disagree on whether ranks start at 0.
  std::string (*shift_ranks)(std::string_view turn, int change) = nullptr;

  std::string_view seat_name(Seat seat) const;
  bool has_draws() const { return seat_name(Seat::Third).empty(); }
  std::optional<Seat> seat_named(std::string_view word) const;
  // "1-0", "1/2-1/2", "*", or the winner's colour where there can be more than two players.
  std::string result(const Ending& ending) const;
};

std::span<const Variant* const> variants();
Expected<const Variant*> find_variant(std::string_view name);

}  // namespace chesses
