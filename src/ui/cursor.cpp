#include "chesses/ui/cursor.h"

#include <algorithm>

namespace chesses {
namespace {

bool starts_on(const Gesture& gesture, Spot spot) { return std::ranges::count(gesture.sources, spot) > 0; }

}  // namespace

void Cursor::offer(const Game& game, const std::vector<Turn>& turns) {
  options_.clear();
  for (const Turn turn : turns) options_.push_back({turn, game.gesture(turn)});
  open_.clear();
  picked.reset();
  if (racing() && !is_source(at)) at = options_.back().gesture.sources[0];
}

bool Cursor::is_source(Spot spot) const {
  return std::ranges::any_of(options_,
                             [spot](const Option& option) { return starts_on(option.gesture, spot); });
}

std::optional<Turn> Cursor::forced() const {
  return options_.size() == 1 && options_[0].gesture.sources.empty() ? std::optional(options_[0].turn)
                                                                     : std::nullopt;
}

// The turns that Enter would leave, questions apart.
std::vector<Cursor::Option> Cursor::here() const {
  std::vector<Option> found;
  std::ranges::copy_if(options_, std::back_inserter(found), [&](const Option& option) {
    return starts_on(option.gesture, picked.value_or(at)) && (racing() || option.gesture.target == at);
  });
  return found;
}

bool Cursor::fits() const { return !here().empty() || is_source(at) || picked == at; }

std::optional<Turn> Cursor::hovered() const {
  const auto found = open_.empty() ? here() : open_;
  if (const auto asked = question())
    for (const Option& option : found)
      if (option.gesture.answers[asked->index].label == asked->labels[highlighted]) return option.turn;
  return found.empty() ? std::nullopt : std::optional(found[0].turn);
}

void Cursor::move(Spot step, const Layout& grid) {
  if (racing() || !open_.empty()) return cycle(step.x + step.y, grid);
  const Spot seen = grid.shown(at);
  at = grid.meant({std::clamp(seen.x + step.x, 0, grid.spots.width - 1),
                   std::clamp(seen.y + step.y, 0, grid.spots.height - 1)});
}

void Cursor::cycle(int step, const Layout& grid) {
  if (const auto asked = question()) {
    highlighted = (highlighted + asked->labels.size() + step) % asked->labels.size();
    return;
  }
  // The next stop in reading order, as the board is seen.
  const int total = grid.spots.width * grid.spots.height;
  const auto order = [&](Spot spot) { return grid.shown(spot).y * grid.spots.width + grid.shown(spot).x; };
  const auto distance = [&](Spot spot) { return ((order(spot) - order(at)) * step + total - 1) % total; };
  std::optional<Spot> nearest;
  for (const auto& [turn, gesture] : options_) {
    if (gesture.sources.empty() || (picked && !starts_on(gesture, *picked))) continue;
    const Spot stop = picked ? gesture.target : gesture.sources[0];
    if (!nearest || distance(stop) < distance(*nearest)) nearest = stop;
  }
  at = nearest.value_or(at);
}

std::optional<Cursor::Question> Cursor::question() const {
  for (size_t index = 0; !open_.empty() && index < open_[0].gesture.answers.size(); ++index) {
    Question asked{open_[0].gesture.answers[index].question, {}, index};
    for (const Option& option : open_)
      if (const std::string& label = option.gesture.answers[index].label;
          std::ranges::count(asked.labels, label) == 0)
        asked.labels.push_back(label);
    if (asked.labels.size() > 1) return asked;
  }
  return {};
}

std::optional<Turn> Cursor::narrow(std::vector<Option> left) {
  open_ = std::move(left);
  highlighted = 0;
  if (question()) return {};
  picked.reset();
  return std::exchange(open_, {})[0].turn;
}

std::optional<Turn> Cursor::answer(size_t label) {
  const auto asked = question();
  if (!asked || label >= asked->labels.size()) return {};
  std::vector<Option> left = open_;
  std::erase_if(left, [&](const Option& option) {
    return option.gesture.answers[asked->index].label != asked->labels[label];
  });
  return narrow(std::move(left));
}

std::optional<Turn> Cursor::select() {
  if (!open_.empty()) return answer(highlighted);
  if (forced()) return forced();
  if (std::vector<Option> found = here(); !found.empty()) return narrow(std::move(found));
  picked = picked != at && is_source(at) ? std::optional(at) : std::nullopt;
  // A flip needs no second key, even when another piece was picked.
  if (std::vector<Option> found = picked ? here() : std::vector<Option>{}; !found.empty())
    return narrow(std::move(found));
  return {};
}

bool Cursor::cancel() {
  if (!open_.empty())
    open_.clear();
  else if (picked)
    at = *std::exchange(picked, std::nullopt);
  else
    return false;
  return true;
}

void Cursor::point_at(Turn turn) {
  open_.clear();
  for (const auto& [other, gesture] : options_) {
    if (other != turn || gesture.sources.empty()) continue;
    at = racing() ? gesture.sources[0] : gesture.target;
    picked = at == gesture.sources[0] ? std::nullopt : std::optional(gesture.sources[0]);
  }
}

void Cursor::mark(Scene& scene) const {
  if (picked) scene.marks.emplace_back(*picked, Mark::Picked);
  const std::optional<Turn> preview = racing() ? hovered() : std::nullopt;
  for (const auto& [turn, gesture] : options_) {
    if (picked && starts_on(gesture, *picked)) scene.marks.emplace_back(gesture.target, Mark::Target);
    if (racing())
      for (const Spot source : gesture.sources) scene.marks.emplace_back(source, Mark::Movable);
    if (turn != preview) continue;
    scene.marks.emplace_back(gesture.target, Mark::Target);
    for (const Piece& piece : gesture.taken) scene.marks.emplace_back(piece.at, Mark::Danger);
  }
  if (!forced()) scene.cursor = at;
}

}  // namespace chesses
