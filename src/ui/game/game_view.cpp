// Where the parts of a game's screen go: board, players, panels, message and keys, as one centred block.
#include "chesses/ui/game_view.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "ui/game/panels.h"

namespace chesses::ui {
namespace {

constexpr int least_side = 28, most_side = 46, usual_side_height = 21, tall_side = 30;
constexpr int seat_rows = 2, footer_rows = 3;

struct Plan {
  Scale scale;
  Spot corner;        // of the board
  Rect side;          // for the panels
  Rect footer;        // the message, then the keys
  bool beside;        // the panels, or else they are below the board
  bool seats_beside;  // since the board leaves no rows for them
};

std::optional<Plan> plan_beside(const Scale& scale, Size size) {
  const Size board = scale.extent;
  const int spare = size.width - board.width;
  if (spare < least_side + 1 || board.height + footer_rows - 1 > size.height) return {};
  int gap = 1;
  if (spare > least_side + 4) gap = 2;
  if (spare > most_side) gap = 3;
  const int margins = spare > least_side + 6 ? 2 : 0;
  const int side_width = std::min(spare - gap - margins, most_side);
  const bool seats_beside = board.height + seat_rows + footer_rows > size.height;
  const int footer = std::min(footer_rows, size.height - board.height);
  const int height = std::min(std::max(board.height + seat_rows, usual_side_height), size.height - footer);
  const int air = height + footer < size.height;
  const Rect block =
      centred({board.width + gap + side_width, height + air + footer}, {0, 0, size.width, size.height});
  return Plan{scale,
              {block.x, block.y + (height - board.height) / 2},
              {block.x + board.width + gap, block.y, side_width, height},
              {block.x, block.y + height + air, size.width - block.x, footer},
              true,
              seats_beside};
}

Plan plan_below(const Scale& scale, Size size) {
  const Size board = scale.extent;
  const int used = board.height + seat_rows + footer_rows;
  const Size inner{std::min(size.width, std::max(board.width, 60)), std::min(size.height, used + 20)};
  const Rect block = centred(inner, {0, 0, size.width, size.height});
  return {scale,
          {centred(board, block).x, block.y + 1},
          {block.x, block.y + board.height + seat_rows, block.width, block.height - used},
          {block.x, block.y + block.height - footer_rows, size.width - block.x, footer_rows},
          false,
          false};
}

Plan plan_for(const Variant& variant, Size size, const Look& look) {
  std::vector<Scale> scales = picture_of(variant).scales(look);
  std::ranges::reverse(scales);
  for (const Scale& scale : scales) {
    if (const std::optional<Plan> plan = plan_beside(scale, size)) return *plan;
    const int rows_left = size.height - scale.extent.height - seat_rows - footer_rows;
    if (scale.extent.width <= size.width && rows_left >= (size.width < 60 ? 1 : 8))
      return plan_below(scale, size);
  }
  return plan_below(scales.back(), size);
}

// Two players face each other. More sit at the corners, each by their own hangar.
void draw_seats(Canvas& canvas, const GameView& view, Rect between, bool with_clocks) {
  const bool corners = picture_of(view.shown.variant()).seats_at_corners;
  const int width = corners ? between.width / 2 - 1 : between.width;
  for (const Seat seat : view.table.seats()) {
    const int corner = (number(seat) + max_seats - view.scene.turns % max_seats) % max_seats;
    const bool below = corners ? corner == 0 || corner == 3 : seat == view.near;
    const int x = corners && corner >= 2 ? between.x + between.width - width : between.x;
    draw_line(canvas, {x, below ? between.y + between.height : between.y - 1},
              seat_line(view, seat, width, canvas.look, with_clocks), width);
  }
}

Rect trimmed(Rect area, int rows) { return {area.x, area.y + rows, area.width, area.height - 2 * rows}; }

// The panels stand from the bottom up, the most needed first, and the moves take what is left.
void draw_panels(Canvas& canvas, const GameView& view, Rect area) {
  const int least_moves = view.panels.empty() ? 4 : 3;
  const int width = area.width - Panel::frame.width;
  const Look& look = canvas.look;
  std::vector<std::optional<Panel>> panels;
  for (const auto& make : view.panels) panels.emplace_back(make(width));
  panels.insert(panels.end(), {end_panel(view, width, look), aside_panel(view, width),
                               brain_panel(view, width, look), piece_panel(view, width, look),
                               dice_panel(view, width, look, area.height > usual_side_height + 2),
                               talk_panel(view, width), legend_panel(view, width, look)});
  for (const std::optional<Panel>& panel : panels) {
    if (!panel || panel->height() > area.height - least_moves) continue;
    area.height -= panel->height();
    draw_panel(canvas, {area.x, area.y + area.height, area.width, panel->height()}, *panel);
  }
  draw_panel(canvas, area, moves_panel(view, {width, area.height - Panel::frame.height}));
}

void draw_brief(Canvas& canvas, const GameView& view, Rect area) {
  const std::vector<TextLine> lines = brief_lines(view, area.width, canvas.look);
  for (int y = 0; y < area.height && y < std::ssize(lines); ++y)
    draw_line(canvas, {area.x, area.y + y}, lines[y], area.width);
}

// A long message takes the row of the keys. Beyond that it is cut short, unless it is vital.
void draw_footer(Canvas& canvas, const GameView& view, Rect area, int width) {
  const Style style{view.status_tone, Tone::None, view.status_tone != Tone::None};
  std::vector<TextLine> lines;
  if (view.status_is_vital) width = area.width;
  for (const std::string_view part : split(view.status, "\n"))
    std::ranges::move(paragraph(part, width, style), std::back_inserter(lines));
  const size_t most = view.status_is_vital ? 6 : area.height - !view.prompt.empty();
  if (lines.size() > most) {
    lines[most - 1][0].text = shortened(lines[most - 1][0].text + ' ' + lines[most][0].text, width);
    lines.resize(most);
  }
  if (!view.prompt.empty()) lines.push_back(view.prompt);
  if (std::ssize(lines) < area.height) {
    lines.resize(area.height - 1);
    lines.push_back(key_line(view.keys, std::min(width, area.width - 1)));
  }
  int y = std::min(area.y, canvas.size.height - int(lines.size()));
  for (const TextLine& line : lines) {
    canvas.fill({area.x, y, area.width, 1}, Tone::None);
    draw_line(canvas, {area.x, y++}, line, area.width);
  }
}

}  // namespace

// A finished game that was read back from its record has lost its times.
bool GameView::has_clocks() const {
  const auto has_time = [this](Seat seat) { return table.clocks.left(seat) > Millis(0); };
  return table.settings.clock && std::ranges::any_of(table.seats(), has_time);
}

std::string odds_text(const Fraction& fraction) {
  return cat("Chance of ", fraction.label, ": ", fraction.favourable, '/', fraction.total, " (",
             (200 * fraction.favourable + fraction.total) / (2 * fraction.total), "%)");
}

Scene scene_of(const table::Table& table, const Game& shown, int turns) {
  Scene scene{.board = shown.board(), .turns = turns};
  if (shown.plies() == 0) return scene;
  const Gesture& last = table.move_list()[shown.plies() - 1].gesture;
  if (!last.sources.empty()) scene.marks = {{last.sources.back(), Mark::Last}, {last.target, Mark::Last}};
  return scene;
}

Layout layout_of(const Variant& variant, const Scene& scene, Size size, const Look& look) {
  const Plan plan = plan_for(variant, size, look);
  return place_board(scene, plan.scale, plan.corner);
}

void draw_game_view(Canvas& canvas, const GameView& view) {
  const Picture& picture = picture_of(view.shown.variant());
  const Plan plan = plan_for(view.shown.variant(), canvas.size, canvas.look);
  const bool hidden = canvas.look.blindfold && !view.table.ending();
  picture.draw(canvas, place_board(view.scene, plan.scale, plan.corner),
               hidden ? view.scene.without_pieces() : view.scene);

  const Size board = plan.scale.extent;
  const bool large_clocks = view.has_clocks() && plan.beside && plan.side.height >= tall_side &&
                            canvas.look.unicode && !picture.seats_at_corners;
  Rect side = plan.side;
  if (plan.seats_beside) side = trimmed(side, 1);
  Rect between{plan.corner.x, plan.corner.y, board.width, board.height};
  if (plan.seats_beside) between = side;
  if (!plan.beside && picture.seats_at_corners) between = {side.x, between.y, side.width, between.height};
  if (view.with_seats) draw_seats(canvas, view, between, !large_clocks);
  if (large_clocks) {
    for (const Seat seat : view.table.seats())
      draw_large_clock(canvas, {side.x, seat == view.near ? side.y + side.height - 3 : side.y, side.width, 3},
                       view, seat);
    side = trimmed(side, 3);
  }
  if (plan.beside || side.height >= 14)
    draw_panels(canvas, view, side);
  else
    draw_brief(canvas, view, side);
  const int indent = plan.footer.width > 70 ? 2 : 0;
  const Rect footer{plan.footer.x + indent, plan.footer.y, plan.footer.width - indent, plan.footer.height};
  draw_footer(canvas, view, footer, side.x + side.width - footer.x);
}

}  // namespace chesses::ui
