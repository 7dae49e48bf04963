// The Xiangqi board: lines, two palaces and the river, with discs on the points.
#include "chesses/base/text.h"
#include "chesses/ui/picture.h"

namespace chesses {
namespace {

std::vector<Scale> scales(const Look&) {
  return {{{4, 1}, {39, 12}, {3, 0}, 1}, {{4, 2}, {39, 20}, {3, 0}}, {{5, 2}, {48, 20}, {3, 0}},
          {{7, 3}, {66, 33}, {3, 1}},    {{8, 4}, {75, 42}, {3, 1}}, {{12, 6}, {111, 62}, {3, 1}}};
}

void draw_lines(Canvas& canvas, const Layout& upright) {
  const Look& look = canvas.look;
  const Style line{Tone::Line};
  const Spot low = upright.centre({0, 0}), high = upright.centre({8, 9});
  const int near_bank = upright.centre({0, 4}).y, far_bank = upright.centre({0, 5}).y;
  for (int y = low.y; y <= high.y; ++y)
    for (int x = low.x; x <= high.x; ++x) {
      const bool edge = x == low.x || x == high.x, river = y > near_bank && y < far_bank,
                 down = (x - low.x) % upright.pitch.width == 0 && (edge || !river);
      const bool across = !river && (y - (y < far_bank ? low.y : far_bank)) % upright.pitch.height == 0;
      const int row = y == low.y || (y == far_bank && !edge)     ? 0
                      : y == high.y || (y == near_bank && !edge) ? 2
                                                                 : 1;
      if (across && down)
        canvas.put(x, y, look.either(U"┌┬┐├┼┤└┴┘"[3 * row + (x > low.x) + (x == high.x)], '+'), line);
      else if (across || down)
        canvas.put(x, y, across ? look.either(U'─', '-') : look.either(U'│', '|'), line);
      else if (river && !look.glyphs && (x - low.x) % 2 == 0)
        canvas.put(x, y, '~', line);
    }
  for (const int rank : {1, 8}) {
    const Spot middle = upright.centre({4, rank});
    for (int step = 1; step < std::max(upright.pitch.height, 2); ++step)
      for (const Spot way : {Spot{1, 1}, Spot{-1, -1}, Spot{1, -1}, Spot{-1, 1}})
        canvas.put(middle.x + way.x * (step * upright.pitch.width / std::max(upright.pitch.height, 2)),
                   middle.y + way.y * step, way.x == way.y ? look.either(U'╲', '\\') : look.either(U'╱', '/'),
                   line);
  }
  if (!look.glyphs) return;
  canvas.write(upright.centre({2, 0}).x - 2, (near_bank + far_bank) / 2, "楚 河", line);
  canvas.write(upright.centre({6, 0}).x - 2, (near_bank + far_bank) / 2, "漢 界", line);
}

void draw(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const int height = 10 * grid.pitch.height + grid.gap - (grid.pitch.height % 2 == 0);
  canvas.fill({grid.origin.x, grid.origin.y, 9 * grid.pitch.width, height}, Tone::Wood);
  draw_lines(canvas, {grid.origin, grid.pitch, grid.spots, 0, grid.gap});
  const int wide = canvas.look.glyphs;
  for (int y = 0; y < 10; ++y)
    for (int x = 0; x < 9; ++x) {
      const Spot centre = grid.centre({x, y});
      const Piece* const piece = scene.piece({x, y});
      const Mark mark = scene.mark({x, y});
      const Style style{piece ? tone_of(piece->colour) : Tone::Black,
                        piece ? disc_paper(mark) : paper_for(mark, Tone::Disc),
                        piece && piece->colour == Colour::Red,
                        piece && piece->colour == Colour::Black && wide && !canvas.look.colour};
      if (piece && grid.pitch.height > 2)
        draw_box(canvas, {centre.x - 2, centre.y - 1, 5 + wide, 3}, {style.ink, style.paper});
      // At the tightest pitch, wide discs would run together.
      if (piece && (grid.pitch.width > 4 || !wide))
        canvas.fill({centre.x - 1, centre.y, 3 + wide, 1}, style.paper);
      if (piece)
        canvas.put(centre.x, centre.y, xiangqi_glyph(*piece, canvas.look), style);
      else if (mark == Mark::Target)
        canvas.put(centre.x, centre.y, canvas.look.either(U'●', '*'), style);
      else if (mark == Mark::Last)
        canvas.put(centre.x, centre.y, canvas.look.either(U'○', 'o'), style);
      draw_brackets(canvas, scene, {x, y}, centre.x - 1, centre.x + 1 + (piece && wide), centre.y);
    }
  draw_labels(canvas, grid, 0, grid.origin.y + height);
  // WXF counts each side's files from its own right.
  for (int column = 0; column < 9 && grid.pitch.height > 2; ++column) {
    const int x = grid.centre(grid.meant({column, 0})).x;
    canvas.put(x, grid.origin.y - 1, U'1' + column, {Tone::Faint});
    canvas.put(x, grid.origin.y + height + 1, U'9' - column, {Tone::Faint});
  }
}

}  // namespace

// Each side has a character of its own for every piece, so they can be told apart without colour.
char32_t xiangqi_glyph(const Piece& piece, const Look& look) {
  const bool red = piece.colour == Colour::Red;
  if (!look.glyphs) return red ? piece.letter : lower(piece.letter);
  return U"帥仕相俥傌炮兵將士象車馬砲卒"[std::string_view("KABRNCP").find(piece.letter) + (red ? 0 : 7)];
}

constexpr Picture xiangqi_picture{"xiangqi", scales, draw, xiangqi_glyph, 2};

}  // namespace chesses
