// The chess board: coloured squares where the terminal has them, and a ruled grid where it has not.
#include "chesses/base/text.h"
#include "chesses/ui/svg.h"
#include "ui/pictures/brushes.h"

namespace chesses::ui {
namespace {

constexpr std::string_view chequered_letters = "KQRBNP";

char32_t outline_figure(char letter) { return U'♔' + char32_t(chequered_letters.find(letter)); }
char32_t solid_figure(char letter) { return U'♚' + char32_t(chequered_letters.find(letter)); }

// In colour both sides get the solid figure, which shows its ink best.
char32_t glyph(char letter, Colour colour, const Look& look) {
  const bool white = colour == Colour::White;
  const bool as_figure = look.glyphs && !look.ink_unknown && among(letter, chequered_letters);
  if (!as_figure) return white ? letter : lower(letter);
  return white && !look.colour ? outline_figure(letter) : solid_figure(letter);
}

// Among eight colours no two squares suit both sides, so White's pieces bring a dark ground of their own.
Style ink_of(const Piece& piece, const Look& look) {
  const bool white = piece.colour == Colour::White;
  return {tone_of(piece.colour), white && look.palette == Palette::Eight ? Tone::Back : Tone::None, white};
}

Span chequered_chip(const Piece& piece, const Look& look) {
  Style style = ink_of(piece, look);
  if (style.paper == Tone::None) style.paper = Tone::Light;
  return {utf8(glyph(piece.letter, piece.colour, look)) + ' ', style};
}

bool ruled(const Look& look) { return !look.colour || !look.unicode; }

std::vector<Scale> chequered_scales(const Look& look) {
  std::vector<Scale> all{{{4, 1}, {35, 9}, {3, 0}}};
  if (ruled(look)) {
    for (const Size pitch : {Size{6, 2}, Size{8, 4}, Size{10, 5}, Size{12, 6}})
      all.push_back({pitch, {8 * pitch.width + 3, 8 * pitch.height + 2}, {3, 1}});
    return all;
  }
  all.push_back({{5, 2}, {42, 18}, {2, 1}});
  for (const Size pitch : {Size{7, 3}, Size{9, 4}, Size{11, 5}, Size{13, 6}})
    all.push_back({pitch, {8 * pitch.width + 2, 8 * pitch.height + 1}, {2, 0}});
  return all;
}

// The largest at which so many figures stand side by side in a square.
std::optional<FigureSize> figure_size(Rect cell, int abreast, const Look& look) {
  if (!look.glyphs) return {};
  for (const FigureSize size : {FigureSize::Large, FigureSize::Medium, FigureSize::Small}) {
    const Size extent = figure_extent(size);
    if (abreast * extent.width <= 2 * cell.width && extent.height < 2 * cell.height) return size;
  }
  return {};
}

void draw_figures(Canvas& canvas, Rect cell, const Piece& piece, std::string_view members, FigureSize size) {
  const Size extent = figure_extent(size);
  const int count = int(members.size()), width = extent.width / 2;
  const int step = count * (width + 1) - 1 <= cell.width ? width + 1 : width;
  const int drop = (2 * cell.height - extent.height) / 2;
  const bool hollow = !canvas.look.colour && piece.colour == Colour::Black;
  int left = cell.x + (cell.width - (count - 1) * step - width) / 2;
  for (const char member : members) {
    const std::vector<std::u32string> rows = figure_rows(member, size, drop, hollow);
    for (int y = 0; y < std::ssize(rows); ++y)
      for (int x = 0; x < width; ++x)
        canvas.put(left + x, cell.y + y, rows[y][x], ink_of(piece, canvas.look));
    left += step;
  }
  // Solid is white only on a dark terminal, so the corner says whose it is.
  if (!canvas.look.colour) canvas.put(cell.x, cell.y, piece.colour == Colour::White ? 'w' : 'b');
}

// A pair reads "R+P", the carrier first, or "R=P" where either may carry.
void draw_glyphs(Canvas& canvas, Rect cell, Spot centre, const Piece& piece, std::string_view members) {
  std::u32string text;
  for (const char member : members) text += glyph(member, piece.colour, canvas.look);
  if (text.size() == 2 && cell.width > 4) text.insert(1, 1, piece.either_carries ? '=' : '+');
  int x = centre.x - (text.size() == 3);
  const Style style = ink_of(piece, canvas.look);
  if (style.paper != Tone::None) canvas.fill({centre.x - 1, centre.y, 3, 1}, style.paper);
  for (const char32_t character : text) canvas.put(x++, centre.y, character, style);
}

void draw_piece(Canvas& canvas, Rect cell, Spot centre, const Piece& piece) {
  const std::string members = piece.letter + piece.passengers;
  if (const auto size = figure_size(cell, int(members.size()), canvas.look))
    return draw_figures(canvas, cell, piece, members, *size);
  // With no room for them all, the carrier is drawn and the others stand under it.
  const Rect above{cell.x, cell.y, cell.width, cell.height - 1};
  const std::optional<FigureSize> size = figure_size(above, 1, canvas.look);
  if (!size) return draw_glyphs(canvas, cell, centre, piece, members);
  draw_figures(canvas, above, piece, members.substr(0, 1), *size);
  draw_glyphs(canvas, cell, {centre.x, cell.y + above.height}, piece, piece.passengers);
}

void draw_rules(Canvas& canvas, const Layout& grid) {
  const std::u32string_view joints = canvas.look.unicode ? U"┌┬┐├┼┤└┴┘" : U"+++++++++";
  const int width = grid.spots.width * grid.pitch.width, height = grid.spots.height * grid.pitch.height;
  for (int y = 0; y <= height; ++y)
    for (int x = 0; x <= width; ++x) {
      const bool across = y % grid.pitch.height == 0, down = x % grid.pitch.width == 0;
      if (!across && !down) continue;
      char32_t part = across ? canvas.look.either(U'─', '-') : canvas.look.either(U'│', '|');
      if (across && down) part = joints[3 * ((y > 0) + (y == height)) + (x > 0) + (x == width)];
      canvas.put(grid.origin.x - 1 + x, grid.origin.y - 1 + y, part, faint);
    }
}

bool is_dark(Spot at) { return (at.x + at.y) % 2 == 1; }

Colour picked_colour(const Scene& scene) {
  for (const auto& [spot, mark] : scene.marks)
    if (const Piece* const piece = scene.board.piece_at(spot); piece && mark == Mark::Picked)
      return piece->colour;
  return Colour::None;
}

void draw_dot(Canvas& canvas, Rect cell, Spot centre) {
  const Style style{canvas.look.rich() ? Tone::PaleGreen : Tone::Black};
  if (!canvas.look.rich() || cell.height < 4)
    return canvas.put(centre.x, centre.y, canvas.look.either(U'●', '*'), style);
  const bool between_rows = cell.height % 2 == 0;
  canvas.write(centre.x - 1, centre.y, between_rows ? "▗▄▖" : "▐█▌", style);
  if (between_rows) canvas.write(centre.x - 1, centre.y + 1, "▝▀▘", style);
}

void draw_square(Canvas& canvas, const Layout& grid, const Scene& scene, Spot at, bool lines) {
  const Look& look = canvas.look;
  Rect cell = grid.cell(at);
  if (lines) cell = {cell.x, cell.y, cell.width - 1, cell.height - 1};
  const Spot centre{cell.x + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2};
  const Piece* const piece = scene.board.piece_at(at);
  const Tone plain = is_dark(at) ? Tone::Dark : Tone::Light;
  // Small squares that are many get a sign and no tint, which would be three rows to send for each.
  const bool movable = scene.mark(at) == Mark::Movable;
  const bool quiet_target =
      scene.mark(at) == Mark::Target && (!piece || piece->colour == picked_colour(scene));
  const bool sign_alone = look.rich() && cell.height == 2 && (movable || quiet_target);
  paint_square(canvas, cell, sign_alone && scene.cursor != at ? plain : square_tone(scene, at, plain));
  if (sign_alone && piece) canvas.put(cell.x, centre.y, movable ? U'▸' : U'•', ink_of(*piece, look));
  if (piece)
    draw_piece(canvas, cell, centre, *piece);
  else if (scene.mark(at) == Mark::Target)
    draw_dot(canvas, cell, centre);
  else if (!look.colour && (!lines || is_dark(at)))
    canvas.put(centre.x, centre.y, '.');
  if (look.rich()) return;
  const size_t members = piece ? 1 + piece->passengers.size() : 1;
  const bool tight = cell.width == 4 && members == 1 && !look.glyphs;
  const int right = cell.x + (tight ? 2 : cell.width - 1);
  const int left = cell.width == 4 && members == 3 ? right : cell.x;
  draw_brackets(canvas, scene, at, left, right, centre.y,
                piece && look.palette != Palette::Eight ? tone_of(piece->colour) : Tone::Black);
}

void draw_chequered(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const bool lines = ruled(canvas.look) && grid.pitch.height > 1;
  if (lines) draw_rules(canvas, grid);
  for (const Spot seen : grid.all_spots()) draw_square(canvas, grid, scene, grid.meant(seen), lines);
  draw_ranks(canvas, grid, 1, grid.origin.x - (lines || grid.pitch.height == 1 ? 3 : 2));
  draw_files(canvas, grid, grid.origin.y + grid.spots.height * grid.pitch.height);
}

void sketch_piece(Svg& svg, Spot centre, char letter, Colour colour, int size) {
  const bool white = colour == Colour::White;
  if (!svg.look.glyphs || !among(letter, chequered_letters))
    return svg.text(centre, cat(letter), {size * 2 / 3, true}, tone_of(colour));
  svg.text(centre, utf8(solid_figure(letter)) + "\ufe0e", {size}, tone_of(colour));
  if (white) svg.text(centre, utf8(outline_figure(letter)), {size}, Tone::Black);
}

void sketch_chequered(Svg& svg, const Layout& grid, const Scene& scene) {
  for (const Spot at : grid.all_spots()) svg.rect(grid.cell(at), is_dark(at) ? Tone::Dark : Tone::Light);
  for (const Piece& piece : scene.board.pieces) {
    const std::string members = piece.letter + piece.passengers;
    const int count = int(members.size()), step = grid.pitch.width / count;
    Spot centre{grid.cell(piece.at).x + step / 2, grid.centre(piece.at).y};
    for (const char member : members) {
      sketch_piece(svg, centre, member, piece.colour, std::array{54, 36, 26}[count - 1]);
      centre.x += step;
    }
  }
  sketch_labels(svg, grid, 1);
}

}  // namespace

constexpr Picture chequered_picture{chequered_scales, draw_chequered, sketch_chequered, chequered_chip, 2};

}  // namespace chesses::ui
