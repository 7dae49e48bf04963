// Builds a turn by narrowing the legal ones: a square, a target, then any question still open.
#pragma once

#include "chesses/rules/game.h"
#include "chesses/ui/picture.h"

namespace chesses {

class Cursor {
 public:
  struct Question {
    std::string_view text;
    std::vector<std::string> labels;
    size_t index;  // among a gesture's answers
  };

  // Starts again with these turns to choose from; none when it is not our turn.
  void offer(const Game& game, const std::vector<Turn>& turns);
  void move(Spot step, const Layout& grid);
  void cycle(int step, const Layout& grid);
  // Enter on the cursor's spot. Gives the turn once nothing about it is open.
  std::optional<Turn> select();
  std::optional<Turn> answer(size_t label);
  bool cancel();
  void point_at(Turn turn);

  // Whether select() would find something here.
  bool fits() const;
  bool is_source(Spot spot) const;
  // Whether a piece with no turn may be picked, so that a try at moving it can be explained.
  bool may_pick() const { return !picked && !racing(); }
  // A lost turn, which needs no square.
  std::optional<Turn> forced() const;
  // The one turn, questions apart, that the cursor rests on.
  std::optional<Turn> hovered() const;
  std::optional<Question> question() const;
  void mark(Scene& scene) const;

  Spot at;
  std::optional<Spot> picked;
  size_t highlighted = 0;  // among a question's labels

 private:
  struct Option {
    Turn turn;
    Gesture gesture;
  };

  // In a race the rules pick the target, and the cursor visits only what can move.
  bool racing() const { return !options_.empty() && !options_[0].gesture.flight.empty(); }
  std::vector<Option> here() const;
  std::optional<Turn> narrow(std::vector<Option> left);

  std::vector<Option> options_, open_;
};

}  // namespace chesses
