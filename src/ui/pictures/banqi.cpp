// Half a Xiangqi board, with discs in the squares. Larger discs show their rank, 7 the highest.
#include "chesses/ui/svg.h"
#include "ui/pictures/brushes.h"

namespace chesses::ui {
namespace {

constexpr std::string_view banqi_letters = "KABRNCP";

std::vector<Scale> banqi_scales(const Look&) {
  return {{{4, 2}, {35, 10}, {3, 1}},
          {{6, 3}, {50, 13}, {2, 0}},
          {{10, 5}, {82, 21}, {2, 0}},
          {{14, 7}, {114, 29}, {2, 0}}};
}

int radius_at(Size pitch, const Look& look) {
  if (pitch.height == 2) return 14;
  if (pitch.height == 3) return look.colour ? 24 : 21;
  return pitch.height == 5 ? 40 : 57;
}

Tone square_of(Spot at) { return (at.x + at.y) % 2 == 1 ? Tone::Board : Tone::Wood; }

void draw_banqi(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const Look& look = canvas.look;
  const DiscSize size{2, radius_at(grid.pitch, look)};
  for (const Spot seen : grid.all_spots()) paint_square(canvas, grid.cell(grid.meant(seen)), square_of(seen));
  mark_discs(canvas, grid, scene, size);
  for (const Spot at : grid.all_spots()) {
    const Spot centre = grid.centre(at);
    const Piece* const piece = scene.board.piece_at(at);
    if (!piece && !look.colour) canvas.put(centre.x, centre.y, '.');
    const Style face = draw_point(canvas, scene, at, centre, size, banqi_letters);
    if (piece && piece->colour != Colour::None && grid.pitch.height > 3)
      canvas.put(centre.x, centre.y + 1, U'7' - char32_t(banqi_letters.find(piece->letter)), {face.ink});
  }
  draw_ranks(canvas, grid, 1, grid.origin.x - (grid.pitch.height == 2 ? 3 : 2));
  draw_files(canvas, grid, grid.origin.y + grid.spots.height * grid.pitch.height);
}

void sketch_banqi(Svg& svg, const Layout& grid, const Scene& scene) {
  for (const Spot at : grid.all_spots()) svg.rect(grid.cell(at), square_of(at));
  for (const Piece& piece : scene.board.pieces) sketch_disc(svg, grid.centre(piece.at), piece, banqi_letters);
  sketch_labels(svg, grid, 1);
}

Span banqi_chip(const Piece& piece, const Look& look) { return disc_chip(piece, look, banqi_letters); }

}  // namespace

constexpr Picture banqi_picture{banqi_scales, draw_banqi, sketch_banqi, banqi_chip, 0, Legend::Ranks};

}  // namespace chesses::ui
