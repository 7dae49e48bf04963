// The screen of a game, as a pure function of what there is to show.
#pragma once

#include "chesses/table/table.h"
#include "chesses/ui/picture.h"

namespace chesses {

struct GameView {
  const Table& table;
  const Game& shown;  // the table's game, or an earlier point of it
  Scene scene;
  std::vector<std::string> lines = {};  // for the panel: an invitation, or a comment
  std::string status = {};
  Tone status_tone = Tone::None;
  std::vector<std::string> keys = {};  // "u undo": as many as fit, and always the last
  std::vector<std::string> choices = {};
  size_t chosen = 0;
};

// The board as `shown` has it, with the last move marked.
Scene scene_of(const Table& table, const Game& shown, int turns);
// The largest board that leaves room for the rest.
Layout layout_of(const Variant& variant, const Scene& scene, Size size, const Look& look);
void draw_game_view(Canvas& canvas, const GameView& view);
// The answer under a click, if any.
std::optional<size_t> choice_at(const GameView& view, Size size, Spot at);

void draw_keys(Canvas& canvas, const std::vector<std::string>& keys);
// "Chance of a move: 20/36 (56%)"
std::string odds_text(const Fraction& fraction);

// The parts beside the board, or below it on a narrow screen.
void draw_panel(Canvas& canvas, const GameView& view, Rect area);
void draw_strip(Canvas& canvas, const GameView& view, Rect area);

}  // namespace chesses
