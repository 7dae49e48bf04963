#include "chesses/ui/app.h"

#include "chesses/base/text.h"
#include "chesses/ui/theme.h"

namespace chesses {

void App::close_screens() {
  for (; closing_ > 0 && running(); --closing_) {
    if (std::string words = screens_.back()->leave(); !words.empty()) farewell = std::move(words);
    screens_.pop_back();
  }
}

void App::leave_all() {
  quit();
  close_screens();
}

void App::press(Event event) {
  // A key must not play a turn on a board that cannot be seen.
  if (size.width < least_size.width || size.height < least_size.height)
    closing_ = event.key == 'q' ? screens_.size() : 0;
  else if (running())
    screens_.back()->press(event, *this);
  close_screens();
}

void App::prepare(Wait& wait) const {
  for (const auto& screen : screens_) screen->prepare(wait);
}

void App::pump() {
  // NOLINTNEXTLINE(modernize-loop-convert): a screen may push another
  for (size_t i = 0; i < screens_.size(); ++i) screens_[i]->pump(*this);
  close_screens();
}

Canvas App::draw() {
  Canvas canvas(size, look);
  if (size.width < least_size.width || size.height < least_size.height) {
    const std::string message = cat("Too small: chesses needs ", least_size.width, 'x', least_size.height,
                                    ", and this window is ", size.width, 'x', size.height, '.');
    for (int y = 0; const std::string& line : wrap(message, std::max(size.width, 2)))
      canvas.write(0, y++, line);
  } else if (running()) {
    screens_.back()->draw(canvas);
  }
  return canvas;
}

bool App::restyle(char32_t pressed) {
  if (pressed == 'T')
    look.theme = (look.theme + 1) % int(theme_names.size());
  else if (pressed == 'P' && look.unicode)
    look.glyphs = !look.glyphs;
  else
    return false;
  // Figures are the usual guess. Saved as a wish, they would be forced on terminals that lack them.
  if (remember)
    warning = pressed == 'T' ? remember("theme", theme_names[look.theme])
                             : remember("pieces", look.glyphs ? "" : "letters");
  return true;
}

}  // namespace chesses
