// Screens of plain lines: the help, and a list to choose from.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/book.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

// How far a key moves through lines.
int scroll(char32_t pressed, int page) {
  if (const auto step = direction_of(pressed)) return step->y + page * step->x;
  switch (pressed) {
    case key::wheel_up: return -3;
    case key::wheel_down: return 3;
    case key::page_up:
    case 'b': return -page;
    case key::page_down:
    case ' ': return page;
    case key::home: return -(1 << 28);
    case key::end: return 1 << 28;
    default: return 0;
  }
}

class HelpScreen final : public Screen {
 public:
  HelpScreen(const Game& game, std::span<const KeyHelp> keys)
      : variant_(game.variant()), house_(game.house()), keys_(keys) {}

  void draw(Canvas& canvas) override {
    if (std::exchange(width_, canvas.size.width) != width_)
      compose({canvas.look.unicode, canvas.look.glyphs});
    const int page = canvas.size.height - 1;
    top_ = std::clamp(top_, 0, std::max(0, int(lines_.size()) - page));
    for (int y = 0; y < page && top_ + y < std::ssize(lines_); ++y)
      canvas.write(0, y, lines_[top_ + y], {.bold = !lines_[top_ + y].starts_with(' ')});
    draw_keys(canvas, {"Space more", "Arrows scroll", "Esc back"});
  }

  void press(Event event, App& app) override {
    if (event.key == key::escape || event.key == 'q' || event.key == '?' || event.key == key::enter)
      app.pop();
    top_ = std::clamp(top_ + scroll(event.key, app.size.height - 2), 0, int(lines_.size()));
  }

 private:
  void compose(Look look) {
    const int width = std::min(width_, 100);
    std::string text = "Keys\n";
    for (const KeyHelp& help : keys_)
      for (std::string label(help.keys); const std::string& line : wrap(help.does, width - 18))
        text += cat("  ", label, std::string(16 - label.size(), ' '), line, '\n'), label.clear();
    if (const std::string in_force = house_.text(); !in_force.empty())
      text += cat("\nHouse rules in this game\n  ", in_force, '\n');
    text += '\n' + book_text(variant_, width, look);
    lines_.clear();
    for (size_t at = 0, end = 0; (end = text.find('\n', at)) != text.npos; at = end + 1)
      lines_.push_back(text.substr(at, end - at));
  }

  const Variant& variant_;
  House house_;
  std::span<const KeyHelp> keys_;
  std::vector<std::string> lines_;
  int width_ = 0, top_ = 0;
};

class ListScreen final : public Screen {
 public:
  ListScreen(std::string title, std::vector<std::string> lines, size_t at, std::function<void(size_t)> chosen)
      : title_(std::move(title)), lines_(std::move(lines)), at_(int(at)), chosen_(std::move(chosen)) {}

  void draw(Canvas& canvas) override {
    const int page = canvas.size.height - 2, top = at_ / page * page;
    canvas.write(0, 0, title_, {.bold = true});
    for (int i = top; i < top + page && i < std::ssize(lines_); ++i)
      canvas.write(0, 1 + i - top, (i == at_ ? "> " : "  ") + lines_[i], {.reverse = i == at_});
    draw_keys(canvas, {"Arrows move", "Enter choose", "Esc back"});
  }

  void press(Event event, App& app) override {
    const int page = app.size.height - 2;
    at_ = std::clamp(
        event.key == key::click ? at_ / page * page + event.at.y - 1 : at_ + scroll(event.key, page), 0,
        int(lines_.size()) - 1);
    const bool chooses = event.key == key::enter || event.key == key::click;
    if (chooses) chosen_(at_);
    if (chooses || event.key == key::escape || event.key == 'q') app.pop();
  }

 private:
  std::string title_;
  std::vector<std::string> lines_;
  int at_;
  std::function<void(size_t)> chosen_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(const Game& game, std::span<const KeyHelp> keys) {
  return std::make_unique<HelpScreen>(game, keys);
}

std::unique_ptr<Screen> list_screen(std::string title, std::vector<std::string> lines, size_t at,
                                    std::function<void(size_t)> chosen) {
  return std::make_unique<ListScreen>(std::move(title), std::move(lines), at, std::move(chosen));
}

}  // namespace chesses
