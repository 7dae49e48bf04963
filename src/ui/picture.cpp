#include "chesses/ui/picture.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses {

const Picture& picture_of(const Variant& variant) {
  for (const Picture* picture : {&xiangqi_picture, &banqi_picture, &aeroplane_picture})
    if (picture->name == variant.picture) return *picture;
  return chequered_picture;
}

Mark Scene::mark(Spot at) const {
  Mark strongest = board.check == at ? Mark::Danger : Mark::None;
  for (const auto& [spot, other] : marks)
    if (spot == at) strongest = std::max(strongest, other);
  return strongest;
}

const Piece* Scene::piece(Spot at) const {
  const auto found = std::ranges::find(board.pieces, at, &Piece::at);
  return found == board.pieces.end() ? nullptr : &*found;
}

// Only a square board takes an odd number of turns.
Spot Layout::shown(Spot at) const {
  if (turns % 2 == 1) at = {at.y, spots.width - 1 - at.x};
  return turns % 4 >= 2 ? Spot{spots.width - 1 - at.x, spots.height - 1 - at.y} : at;
}

Spot Layout::meant(Spot seen) const { return Layout{origin, pitch, spots, 4 - turns % 4}.shown(seen); }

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
  for (int y = 0; y < spots.height; ++y)
    for (int x = 0; x < spots.width; ++x)
      if (cell({x, y}).holds(on_screen)) return Spot{x, y};
  return {};
}

Layout place_board(const Scene& scene, const Scale& scale, Spot corner) {
  return {{corner.x + scale.inset.x, corner.y + scale.inset.y},
          scale.pitch,
          {scene.board.width, scene.board.height},
          scene.turns,
          scale.gap};
}

std::string diagram(const Variant& variant, const Scene& scene, Look look) {
  const Picture& picture = picture_of(variant);
  const Scale scale = picture.scales(look).front();
  Canvas canvas(scale.extent, look);
  picture.draw(canvas, place_board(scene, scale, {}), scene);
  return canvas.text();
}

Tone paper_for(Mark mark, Tone unmarked) {
  return std::array{unmarked, Tone::Last, unmarked, Tone::Target, Tone::Danger, Tone::Picked}[number(mark)];
}

Tone disc_paper(Mark mark) {
  return std::array{
      Tone::Disc, Tone::LastDisc, Tone::Disc, Tone::PaleGreen, Tone::PaleRed, Tone::PaleGreen}[number(mark)];
}

void draw_brackets(Canvas& canvas, const Scene& scene, Spot at, int left, int right, int y, Tone ink) {
  const Mark mark = scene.mark(at);
  const bool cursor = scene.cursor == at;
  // With eight colours some marks share one, so only the last move relies on colour alone.
  if (!cursor && (mark == Mark::None || (mark == Mark::Last && canvas.look.colour))) return;
  if (!cursor && mark == Mark::Target && !scene.piece(at)) return;
  const std::string_view pair = cursor ? (mark == Mark::Picked ? "{}" : "[]")
                                       : std::array{"", "''", "..", "()", "!!", "<>"}[number(mark)];
  const Style style{ink, cursor ? Tone::Cursor : Tone::None, ink == Tone::White,
                    cursor && !canvas.look.colour};
  canvas.put(left, y, pair[0], style);
  canvas.put(right, y, pair[1], style);
}

void draw_labels(Canvas& canvas, const Layout& grid, int first_rank, int below) {
  for (int x = 0; x < grid.spots.width; ++x)
    canvas.put(grid.centre({x, 0}).x, below, U'a' + x, {Tone::Faint});
  for (int y = 0; y < grid.spots.height; ++y)
    canvas.put(grid.origin.x - 3, grid.centre({0, y}).y, U'0' + grid.spots.height - 1 - y + first_rank,
               {Tone::Faint});
}

void draw_box(Canvas& canvas, Rect area, Style style) {
  const std::u32string_view parts = canvas.look.unicode ? U"╭─╮│ │╰─╯" : U".-.| |'-'";
  const auto third = [](int i, int size) { return i == 0 ? 0 : i == size - 1 ? 2 : 1; };
  for (int y = 0; y < area.height; ++y)
    for (int x = 0; x < area.width; ++x)
      canvas.put(area.x + x, area.y + y, parts[3 * third(y, area.height) + third(x, area.width)], style);
}

}  // namespace chesses
