// A game with its history, whichever variant it is. Everything outside the hot loops uses this.
#pragma once

#include <memory>

#include "chesses/rules/interfaces.h"
#include "chesses/rules/variant.h"

namespace chesses {

constexpr int max_plies = 20'000;

class Game : public Playing, public Spelling, public Appearance {
 public:
  Game(const Variant& variant, House house) : variant_(&variant), house_(std::move(house)) {}
  virtual std::unique_ptr<Game> clone() const = 0;
  virtual int outlook(Seat seat) const = 0;

  const Variant& variant() const { return *variant_; }
  const House& house() const { return house_; }
  const std::vector<Turn>& turns() const { return turns_; }
  int plies() const { return static_cast<int>(turns_.size()); }

  // Reads a word that may leave out a roll that is already known.
  Expected<Turn> read_with(Chance roll, std::string_view word) const;
  // What a complete turn's outcome alone is called, such as "K" for a flip or "63" for a duel.
  std::string outcome_text(Turn turn) const;
  // Completes a turn from that, or from the whole turn written out.
  Expected<Turn> read_outcome(Turn turn, std::string_view word) const;
  // The game as it stood after `ply` turns.
  std::unique_ptr<Game> at(int ply) const;
  // The ending, if any, that a complete turn would bring.
  Ending ending_after(Turn turn) const;
  // What a turn does, with any check, ending or claim that follows.
  std::string explain(Turn turn) const;
  // A seat's colour, or its name while it has none.
  std::string player(Seat seat) const;
  // "White wins by checkmate"
  std::string announce(const Ending& ending) const;

 protected:
  Game(const Game&) = default;
  // Adds what is legal instead of a refused word, if that is a short list.
  Refusal with_advice(Refusal refusal, std::string_view word) const;

  std::vector<Turn> turns_;

 private:
  const Variant* variant_;
  House house_;
};

// The three things that say which game is played.
struct Setup {
  const Variant* variant = variants().front();
  std::string house = {};
  std::string position = {};
  bool operator==(const Setup&) const = default;
};

Expected<std::unique_ptr<Game>> new_game(const Setup& setup);

}  // namespace chesses
