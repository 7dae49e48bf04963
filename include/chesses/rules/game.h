// A game with its history, whichever variant it is. Everything outside the hot loops uses this.
#pragma once

#include <memory>

#include "chesses/rules/variant.h"
#include "chesses/rules/view.h"

namespace chesses {

enum class Choice : uint32_t {};  // a family's move, with its type erased
using Turn = TurnOf<Choice>;

constexpr int max_plies = 20'000;

class Game {
 public:
  Game(const Variant& variant, House house) : variant_(&variant), house_(std::move(house)) {}
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  const Variant& variant() const { return *variant_; }
  const House& house() const { return house_; }
  const std::vector<Turn>& turns() const { return turns_; }
  int plies() const { return static_cast<int>(turns_.size()); }

  // Forgets the history and starts from `position`, or from the usual start if that is empty.
  virtual Verdict reset(std::string_view position) = 0;
  virtual void play(Turn turn) = 0;
  virtual void undo() = 0;
  // A null move, as annotators use. False where the position cannot bear one.
  virtual bool skip() = 0;

  virtual std::string position() const = 0;
  virtual std::string custom_start() const = 0;  // empty for the usual start
  virtual Seat mover() const = 0;
  virtual Colour colour(Seat seat) const = 0;
  virtual std::vector<Seat> seats() const = 0;  // those still playing
  virtual int move_number() const = 0;
  virtual bool in_check() const = 0;
  virtual Ending ending() const = 0;
  virtual Ending claim() const = 0;  // a draw that the mover may claim

  virtual Chances dice() const = 0;   // empty in a game without dice
  virtual Chances rolls() const = 0;  // Chance::None alone in a game without dice
  virtual bool rolls_ahead() const = 0;
  virtual std::vector<Turn> choices(Chance roll) const = 0;
  virtual Chances reveals(Turn turn) const = 0;
  // The turn by which a seat leaves a game that goes on without it.
  virtual std::optional<Turn> withdrawal(Seat seat) const = 0;
  virtual std::vector<Fraction> odds() const = 0;
  virtual int outlook(Seat seat) const = 0;  // at a glance, with a pawn worth about 100
  virtual uint64_t perft(int depth) const = 0;

  // A flip that names no piece is read as a turn that is not yet complete().
  virtual Expected<Turn> read(std::string_view word) const = 0;
  // A shortcut for bulk replay: plays the word if it is an everyday turn. False decides nothing.
  virtual bool play_at_sight(std::string_view word) = 0;
  virtual Expected<Chance> read_roll(std::string_view word) const = 0;
  virtual void write(Turn turn, Notation notation, std::string& out) const = 0;
  virtual std::string write_roll(Chance roll) const = 0;
  virtual std::string describe(Turn turn) const = 0;

  virtual Board board() const = 0;
  virtual Dice show_roll(Chance roll) const = 0;
  virtual Gesture gesture(Turn turn) const = 0;
  virtual std::string attempt(Spot from, Spot to) const = 0;

  bool complete(Turn turn) const { return turn.reveal != Chance::None || reveals(turn).empty(); }
  std::string text(Turn turn, Notation notation = Notation::People) const;
  // Reads a word that may leave out a roll that is already known.
  Expected<Turn> read_with(Chance roll, std::string_view word) const;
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
