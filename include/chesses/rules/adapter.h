// Makes a Game of any family, and supplies what a family leaves out.
#pragma once

#include <bit>

#include "chesses/rules/game.h"
#include "chesses/rules/perft.h"

namespace chesses {

template <Family G>
class Adapter final : public Game {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  Adapter(const Variant& variant, const House& house)
      : Game(variant, house), g_(house), history_{g_.start()} {}
  std::unique_ptr<Game> clone() const override { return std::make_unique<Adapter>(*this); }

  const G& family() const { return g_; }
  std::span<const Position> history() const { return history_; }
  static Turn erased(TurnOf<Move> turn) {
    return {std::bit_cast<Choice>(turn.move), turn.roll, turn.outcome};
  }
  static TurnOf<Move> typed(Turn turn) { return {std::bit_cast<Move>(turn.move), turn.roll, turn.outcome}; }

  MaybeRefusal reset(std::string_view position) override {
    const Expected<Position> start = position.empty() ? g_.start() : g_.read_position(fold(position));
    if (!start)
      return Refusal{bad_position, cat("bad ", variant().name, " position: ", start.error().message)};
    history_.assign(1, *start);
    turns_.clear();
    return {};
  }
  void play(Turn turn) override {
    // Made in its place, since copying what was only just written stalls the processor.
    struct Next {
      const G& g;
      const Position& p;
      TurnOf<Move> turn;
      explicit operator Position() const { return g.play(p, turn); }
    };
    history_.emplace_back(Next{g_, now(), typed(turn)});
    turns_.push_back(turn);
  }
  void undo() override {
    history_.pop_back();
    turns_.pop_back();
  }
  bool skip() override {
    if constexpr (requires { g_.pass(now()); }) {
      if (in_check()) return false;
      history_.push_back(g_.pass(now()));
      turns_.emplace_back();
      return true;
    }
    return false;
  }

  std::string position() const override { return g_.write_position(now()); }
  std::string custom_start() const override {
    if (history_.front() == g_.start()) return "";
    return g_.write_position(history_.front());
  }
  Seat mover() const override { return g_.mover(now()); }
  Colour colour(Seat seat) const override { return g_.colour(now(), seat); }
  std::vector<Seat> seats() const override {
    if constexpr (requires { g_.seats(now()); }) return g_.seats(now());
    return {Seat::First, Seat::Second};
  }
  int move_number() const override { return g_.move_number(now()); }
  bool in_check() const override { return is_check(g_, now()); }
  Ending ending() const override { return g_.ending(history_); }
  Ending claim() const override {
    if constexpr (requires { g_.claim(history()); }) return g_.claim(history_);
    return {};
  }

  Chances dice() const override {
    if constexpr (Rolls<G>) return g_.dice();
    return {};
  }
  Chances rolls() const override { return rolls_of(g_, now()); }
  bool rolls_ahead() const override {
    if constexpr (requires { g_.rolls_ahead(); }) return g_.rolls_ahead();
    return false;
  }
  std::vector<Turn> choices(Chance roll) const override {
    typename G::Moves moves;
    g_.generate(now(), roll, moves);
    std::vector<Turn> turns;
    for (const Move move : moves) turns.push_back(erased({move, roll}));
    return turns;
  }
  Chances outcomes(Turn turn) const override { return outcomes_of(g_, now(), typed(turn).move); }
  Chance held_roll() const override { return Chance::None; }
  bool could_win(Seat) const override { return true; }
  std::optional<Spot> hiding_place(Turn turn) const override {
    if (outcomes(turn).empty()) return {};
    return gesture(turn).target;
  }
  std::optional<Turn> withdrawal([[maybe_unused]] Seat seat) const override {
    if constexpr (requires { g_.withdrawal(now(), seat); }) {
      if (const auto move = g_.withdrawal(now(), seat)) return erased({*move});
    }
    return {};
  }
  std::vector<Fraction> odds() const override {
    if constexpr (requires { g_.odds(now()); }) return g_.odds(now());
    return {};
  }
  int outlook(Seat seat) const override { return g_.evaluate(now(), seat); }
  uint64_t perft(int depth) const override { return chesses::perft(g_, now(), depth); }

  [[gnu::flatten]] bool play_at_sight(std::string_view word) override {
    Move move{};
    if (!read_at_sight(word, move)) return false;
    Adapter::play(erased({move}));
    return true;
  }
  Expected<Turn> read(std::string_view word) const override {
    if (Move move{}; read_at_sight(word, move)) return erased({move});
    const auto turn = is_ascii(word) ? g_.read_turn(now(), word) : g_.read_turn(now(), fold(word));
    if (turn && plies() < max_plies) return erased(*turn);
    if (turn) return Refusal{"limit.game", cat("the game is longer than the limit of ", max_plies, " turns")};
    if (turn.error().rule == unreadable)
      return Refusal{unreadable,
                     cat(quote(word), " is not a turn in ", variant().title, ": ", turn.error().message)};
    if (!has_turn(g_, now())) return Refusal{"game.over", cat("the game is over: ", announce(ending()))};
    return with_advice(turn.error(), word);
  }
  Expected<Chance> read_roll([[maybe_unused]] std::string_view word) const override {
    if constexpr (Rolls<G>) return g_.read_roll(fold(word));
    return Refusal{unreadable, cat(variant().title, " has no dice")};
  }
  void write(Turn turn, Notation notation, std::string& out) const override {
    g_.write_turn(now(), typed(turn), notation, out);
  }
  std::string write_roll([[maybe_unused]] Chance roll) const override {
    if constexpr (Rolls<G>) return g_.write_roll(roll);
    return "";
  }
  std::string describe(Turn turn) const override { return g_.describe(now(), typed(turn)); }

  Board board() const override { return g_.board(now()); }
  Dice show_roll([[maybe_unused]] Chance roll) const override {
    if constexpr (Rolls<G>) {
      Dice shown = g_.show_roll(now(), roll);
      const bool plain = variant().board == BoardKind::Aeroplane;
      for (const int pips : shown.pips)
        shown.dice.push_back(
            {pips, plain ? Die::Face::Pips : Die::Face::Piece, plain ? '\0' : " PNBRQK"[pips]});
      return shown;
    }
    return {};
  }
  Dice show_outcome(Turn) const override { return {}; }
  std::string square_name(Spot at) const override {
    if (variant().board == BoardKind::Aeroplane) return "";
    return g_.attempt(now(), at, at).substr(0, 2);
  }
  Gesture gesture(Turn turn) const override { return g_.gesture(now(), typed(turn)); }
  std::string attempt(Spot from, Spot to) const override { return g_.attempt(now(), from, to); }

 private:
  const Position& now() const { return history_.back(); }
  bool read_at_sight([[maybe_unused]] std::string_view word, [[maybe_unused]] Move& move) const {
    if constexpr (requires { g_.read_at_sight(now(), word, move); })
      return plies() < max_plies && g_.read_at_sight(now(), word, move);
    return false;
  }

  G g_;
  std::vector<Position> history_;
};

}  // namespace chesses
