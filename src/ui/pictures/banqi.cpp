// Half a Xiangqi board, with discs in the squares. Larger discs show their rank, 7 the highest.
#include "chesses/ui/picture.h"

namespace chesses {
namespace {

std::vector<Scale> scales(const Look&) {
  return {{{4, 2}, {35, 8}, {3, 0}},
          {{6, 3}, {51, 13}, {3, 0}},
          {{10, 5}, {83, 21}, {3, 0}},
          {{14, 7}, {115, 29}, {3, 0}}};
}

void draw_disc(Canvas& canvas, Rect cell, Spot centre, const Piece& piece, Mark mark) {
  const bool hidden = piece.colour == Colour::None, boxed = cell.height > 2;
  const Style style{hidden ? Tone::Disc : tone_of(piece.colour),
                    hidden ? paper_for(mark, Tone::Back) : disc_paper(mark), piece.colour == Colour::Red,
                    piece.colour == Colour::Black && canvas.look.glyphs && !canvas.look.colour};
  const int margin = cell.height > 5;
  const Rect disc =
      boxed ? Rect{cell.x + margin, cell.y + margin, cell.width - 2 * margin, cell.height - 2 * margin}
            : Rect{centre.x, centre.y, 2, 1};
  if (boxed) draw_box(canvas, disc, {hidden ? Tone::Back : style.ink});
  canvas.fill(boxed ? Rect{disc.x + 1, disc.y + 1, disc.width - 2, disc.height - 2} : disc, style.paper);
  if (hidden)
    canvas.write(centre.x, centre.y, canvas.look.unicode ? "░░" : "##", style);
  else
    canvas.put(centre.x, centre.y, xiangqi_glyph(piece, canvas.look), style);
  if (boxed && !hidden)
    canvas.put(centre.x + 1, disc.y + disc.height - 1,
               U'7' - char32_t(std::string_view("KABRNCP").find(piece.letter)), {style.ink});
}

void draw(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const int height = 4 * grid.pitch.height - (grid.pitch.height == 2);
  canvas.fill({grid.origin.x, grid.origin.y, 8 * grid.pitch.width, height}, Tone::Wood);
  for (int y = 0; y < 4; ++y)
    for (int x = 0; x < 8; ++x) {
      const Spot centre = grid.centre({x, y});
      const Mark mark = scene.mark({x, y});
      if (const Piece* piece = scene.piece({x, y}))
        draw_disc(canvas, grid.cell({x, y}), centre, *piece, mark);
      else
        canvas.put(centre.x, centre.y,
                   mark == Mark::Target ? canvas.look.either(U'●', '*') : canvas.look.either(U'·', '.'),
                   {Tone::Black, paper_for(mark, Tone::None)});
      draw_brackets(canvas, scene, {x, y}, centre.x - 1, centre.x + 2, centre.y);
    }
  draw_labels(canvas, grid, 1, grid.origin.y + height);
}

}  // namespace

constexpr Picture banqi_picture{"banqi", scales, draw, xiangqi_glyph, 0};

}  // namespace chesses
