#include "chesses/ui/picture.h"

#include <algorithm>

namespace chesses::ui {

int turns_for(const Variant& variant, Seat near) { return number(near) * picture_of(variant).turns_per_seat; }

Mark Scene::mark(Spot at) const {
  Mark strongest = board.check == at ? Mark::Danger : Mark::None;
  for (const auto& [spot, other] : marks)
    if (spot == at) strongest = std::max(strongest, other);
  return strongest;
}

Scene Scene::without_pieces() const {
  Scene bare = *this;
  bare.board.pieces.clear();
  bare.board.check.reset();
  return bare;
}

void Scene::mark_turn(const Gesture& gesture, Mark source, Mark target) {
  if (gesture.sources.empty()) return;
  marks.emplace_back(gesture.sources[0], source);
  marks.emplace_back(gesture.target, target);
}

// Only a square board takes an odd number of turns.
Spot Layout::shown(Spot at) const {
  if (turns % 2 == 1) at = {at.y, spots.width - 1 - at.x};
  return turns % 4 >= 2 ? Spot{spots.width - 1 - at.x, spots.height - 1 - at.y} : at;
}

Spot Layout::meant(Spot seen) const { return Layout{origin, pitch, spots, 4 - turns % 4}.shown(seen); }

Spot Layout::stepped(Spot at, Spot step) const {
  const Spot seen = shown(at);
  return meant(
      {std::clamp(seen.x + step.x, 0, spots.width - 1), std::clamp(seen.y + step.y, 0, spots.height - 1)});
}

Rect Layout::cell(Spot at) const {
  const Spot seen = shown(at);
  return {origin.x + seen.x * pitch.width,
          origin.y + seen.y * pitch.height + (2 * seen.y >= spots.height ? gap : 0), pitch.width,
          pitch.height};
}

Spot Layout::centre(Spot at) const {
  return {cell(at).x + (pitch.width - 1) / 2, cell(at).y + (pitch.height - 1) / 2};
}

std::optional<Spot> Layout::spot_at(Spot on_screen) const {
  for (const Spot at : all_spots())
    if (cell(at).holds(on_screen)) return at;
  return {};
}

std::vector<Spot> Layout::all_spots() const {
  std::vector<Spot> all;
  for (int y = 0; y < spots.height; ++y)
    for (int x = 0; x < spots.width; ++x) all.push_back({x, y});
  return all;
}

Layout place_board(const Scene& scene, const Scale& scale, Spot corner) {
  return {{corner.x + scale.inset.x, corner.y + scale.inset.y},
          scale.pitch,
          {scene.board.width, scene.board.height},
          scene.turns,
          scale.gap};
}

std::optional<Layout> draw_board(Canvas& canvas, Rect area, const Variant& variant, const Scene& scene) {
  const Picture& picture = picture_of(variant);
  std::optional<Layout> layout;
  for (const Scale& scale : picture.scales(canvas.look)) {
    if (scale.extent.width > area.width || scale.extent.height > area.height) continue;
    const Rect place = centred(scale.extent, area);
    layout = place_board(scene, scale, {place.x, place.y});
  }
  if (layout) picture.draw(canvas, *layout, scene);
  return layout;
}

std::string diagram(const Variant& variant, const Scene& scene, Look look) {
  Canvas canvas(picture_of(variant).scales(look).front().extent, look);
  draw_board(canvas, whole(canvas), variant, look.blindfold ? scene.without_pieces() : scene);
  return canvas.text();
}

}  // namespace chesses::ui
