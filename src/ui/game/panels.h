// What stands round the board. Each panel is made for the width inside its frame.
#pragma once

#include "chesses/ui/game_view.h"

namespace chesses::ui {

// Who sits there, what they have taken or brought home, and their clock.
TextLine seat_line(const GameView& view, Seat seat, int width, const Look& look, bool with_clock);
// Three rows high, at the right of the area.
void draw_large_clock(Canvas& canvas, Rect area, const GameView& view, Seat seat);

// The list turns by half pages, since scrolling it at every move would mean sending all of it.
int first_row_shown(int current, int height);
Panel moves_panel(const GameView& view, Size room);
std::optional<Panel> piece_panel(const GameView& view, int width, const Look& look);
std::optional<Panel> brain_panel(const GameView& view, int width, const Look& look);
std::optional<Panel> dice_panel(const GameView& view, int width, const Look& look, bool large);
std::optional<Panel> legend_panel(const GameView& view, int width, const Look& look);
std::optional<Panel> talk_panel(const GameView& view, int width);
std::optional<Panel> aside_panel(const GameView& view, int width);
std::optional<Panel> end_panel(const GameView& view, int width, const Look& look);

// The same in a few lines with no frames, the most needed first, for a narrow screen.
std::vector<TextLine> dice_lines(const GameView& view, int width);
std::vector<TextLine> brief_lines(const GameView& view, int width, const Look& look);

}  // namespace chesses::ui
