// A stack of screens. It takes keys and gives cells, and knows of no terminal.
#pragma once

#include <functional>
#include <memory>

#include "chesses/table/local.h"
#include "chesses/ui/canvas.h"
#include "chesses/ui/keys.h"

namespace chesses {

class App;

class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Canvas& canvas) = 0;
  virtual void press(Event event, App& app) = 0;
  // A screen keeps running while another covers it.
  virtual void prepare(Wait&) const {}
  virtual void pump(App&) {}
  // Gives any last words, for the shell's screen.
  virtual std::string leave() { return ""; }
};

constexpr Size least_size{40, 20};

class App {
 public:
  void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  // These take effect once the key has been handled.
  void pop() { closing_ = 1; }
  void quit() { closing_ = screens_.size(); }
  bool running() const { return !screens_.empty(); }
  bool at_bottom() const { return screens_.size() == 1; }

  void press(Event event);
  void prepare(Wait& wait) const;
  void pump();
  Canvas draw();
  void leave_all();
  // The keys that change the look, in any game's screen. False for any other.
  bool restyle(char32_t pressed);

  Size size{80, 24};
  Look look;
  Conduct conduct;
  // Saves a preference, or says why not.
  std::function<std::string(std::string_view key, std::string_view value)> remember;
  std::string farewell, warning;

 private:
  void close_screens();

  std::vector<std::unique_ptr<Screen>> screens_;
  size_t closing_ = 0;
};

}  // namespace chesses
