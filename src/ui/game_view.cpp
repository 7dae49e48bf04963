#include "chesses/ui/game_view.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses {
namespace {

constexpr int footer = 3;  // two lines of status, and the keys
constexpr int least_panel = 27, most_panel = 44, least_strip = 2;

struct Plan {
  Scale scale;
  Spot corner;
  Rect panel;
  bool beside;
};

Plan plan_for(const Variant& variant, Size size, const Look& look) {
  const std::vector<Scale> scales = picture_of(variant).scales(look);
  const int height = size.height - footer;
  for (auto scale = scales.rbegin();; ++scale) {
    const Size board = scale->extent;
    if (board.width + 1 + least_panel <= size.width && board.height <= height) {
      const int panel = std::min(size.width - board.width - 2, most_panel),
                x = std::max(0, size.width - board.width - 2 - panel) / 2;
      const int tall = std::min(height, std::max(board.height, 20)), y = (height - tall) / 2;
      return {*scale, {x, y + (tall - board.height) / 2}, {x + board.width + 2, y, panel, tall}, true};
    }
    const bool last = scale + 1 == scales.rend(),
               narrow = scales[0].extent.width + 1 + least_panel > size.width;
    if (last || (board.width <= size.width && board.height + (narrow ? least_strip : 14) <= height))
      return {*scale,
              {std::max(0, size.width - board.width) / 2, 0},
              {0, board.height, size.width, height - board.height},
              false};
  }
}

std::string numbered(const GameView& view, size_t i) { return cat(i + 1, ' ', view.choices[i]); }

}  // namespace

std::string odds_text(const Fraction& fraction) {
  return cat("Chance of ", fraction.label, ": ", fraction.favourable, '/', fraction.total, " (",
             (200 * fraction.favourable + fraction.total) / (2 * fraction.total), "%)");
}

Scene scene_of(const Table& table, const Game& shown, int turns) {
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

void draw_keys(Canvas& canvas, const std::vector<std::string>& keys) {
  int x = 0;
  for (const std::string& entry : keys) {
    if (&entry != &keys.back() && x + columns(entry) + 2 + columns(keys.back()) > canvas.size.width) continue;
    const size_t space = entry.find(' ');
    x = canvas.write(x, canvas.size.height - 1, entry.substr(0, space), {.bold = true});
    x = canvas.write(x, canvas.size.height - 1, entry.substr(space)) + 2;
  }
}

std::optional<size_t> choice_at(const GameView& view, Size size, Spot at) {
  int x = 0;
  for (size_t i = 0; i < view.choices.size() && at.y == size.height - 2; ++i)
    if (at.x < (x += columns(numbered(view, i)) + 2)) return i;
  return {};
}

void draw_game_view(Canvas& canvas, const GameView& view) {
  const Variant& variant = view.shown.variant();
  const Plan plan = plan_for(variant, canvas.size, canvas.look);
  picture_of(variant).draw(canvas, place_board(view.scene, plan.scale, plan.corner), view.scene);
  (plan.beside || plan.panel.height >= 14 ? draw_panel : draw_strip)(canvas, view, plan.panel);

  // A long refusal grows upwards, over the panel. Other news is cut short, since it must never hide the
  // board.
  const bool asks = !view.choices.empty();
  std::vector<std::string> lines;
  for (const std::string_view part : split(view.status, "\n"))
    std::ranges::move(wrap(part, canvas.size.width), std::back_inserter(lines));
  const size_t most = asks ? 1 : view.status_tone == Tone::Warning ? 5 : 2;
  if (lines.size() > most)
    lines[most - 1] = shortened(lines[most - 1] + ' ' + lines[most], canvas.size.width);
  lines.resize(std::clamp<size_t>(lines.size(), 2 - asks, most));
  int y = canvas.size.height - 1 - asks - int(lines.size());
  for (const std::string& line : lines) {
    canvas.fill({0, y, canvas.size.width, 1}, Tone::None);
    canvas.write(0, y++, line, {view.status_tone, Tone::None, view.status_tone != Tone::None});
  }
  for (int x = 0; const std::string& choice : view.choices) {
    const auto i = size_t(&choice - view.choices.data());
    x = canvas.write(x, y, cat(i == view.chosen ? '[' : ' ', numbered(view, i), i == view.chosen ? ']' : ' '),
                     {.reverse = i == view.chosen});
  }
  draw_keys(canvas, view.keys);
}

}  // namespace chesses
