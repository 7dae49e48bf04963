#include "keys_for.h"

#include <algorithm>

namespace chesses {

Hand::Hand(const Game& game) : layout_{{}, {}, {game.board().width, game.board().height}} {
  cursor_.at = {layout_.spots.width / 2, layout_.spots.height - 2};
}

std::vector<std::string> Hand::keys_for(const Game& game, Turn turn) {
  const Gesture gesture = game.gesture(turn);
  std::vector<std::string> keys;
  const auto press = [&](Spot step) {
    keys.emplace_back(step.x > 0 ? "\x1bOC" : step.x < 0 ? "\x1bOD" : step.y > 0 ? "\x1b[B" : "\x1b[A");
    cursor_.move(step, layout_);
  };
  const auto enter = [&] {
    keys.emplace_back("\r");
    cursor_.select();
  };
  const auto walk = [&](Spot to) {
    while (cursor_.at.x != to.x) press({to.x > cursor_.at.x ? 1 : -1, 0});
    while (cursor_.at.y != to.y) press({0, to.y > cursor_.at.y ? 1 : -1});
  };
  cursor_.offer(game, game.choices(turn.roll));
  const bool races = !gesture.flight.empty();
  while (races && std::ranges::count(gesture.sources, cursor_.at) == 0) press({1, 0});
  if (!races && !gesture.sources.empty()) walk(gesture.sources[0]);
  enter();
  if (cursor_.picked) {
    walk(gesture.target);
    enter();
  }
  while (const auto question = cursor_.question()) {
    while (question->labels[cursor_.highlighted] != gesture.answers[question->index].label) press({1, 0});
    enter();
  }
  return keys;
}

}  // namespace chesses
