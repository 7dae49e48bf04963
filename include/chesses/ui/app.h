// A stack of screens. It takes keys and gives cells, and knows of no terminal.
#pragma once

#include <functional>
#include <memory>

#include "chesses/store/local_session.h"
#include "chesses/ui/canvas.h"

namespace chesses::ui {

class App;

class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Canvas& canvas) = 0;
  virtual void press(const Event& event, App& app) = 0;
  // A screen keeps running while another covers it.
  virtual void prepare(Wait&) const {}
  virtual void pump(App&) {}
  // Whether a game that is begun from the pages above it comes back to it.
  virtual bool is_home() const { return false; }
  // Gives any last words, for the shell's screen.
  virtual std::string leave() { return ""; }
};

constexpr Size least_size{40, 20};

class App {
 public:
  void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  // These take effect once the key has been handled. `next` opens over the screens that are kept.
  void keep_only(size_t kept, std::unique_ptr<Screen> next = nullptr);
  void pop() { keep_only(screens_.size() - 1); }
  void replace(std::unique_ptr<Screen> next) { keep_only(screens_.size() - 1, std::move(next)); }
  void open_over(const Screen& kept, std::unique_ptr<Screen> next);
  void open_over_home(std::unique_ptr<Screen> next);
  void quit() { keep_only(0); }
  bool running() const { return !screens_.empty(); }
  bool at_bottom() const { return screens_.size() == 1; }
  bool on_top(const Screen& screen) const { return screens_.back().get() == &screen; }

  void press(const Event& event);
  // The event that is being handled goes once more to whichever screen is then on top.
  void press_again() { pressing_again_ = true; }
  void prepare(Wait& wait) const;
  void pump();
  Canvas draw();
  void leave_all();

  // These change a preference, and save it.
  void change_theme(int step);
  void change_pieces(const Variant* shown = nullptr);
  void toggle_bell();
  void toggle_typing();

  void ring() { ringing_ = bell; }
  bool take_bell();

  Size size{80, 24};
  Look look;
  store::SessionOptions session_options;
  bool bell = true;           // when a friend joins, moves or talks
  bool keeps_typing = false;  // the line for typing turns opens by itself
  // Saves a preference, or says why not.
  std::function<std::string(std::string_view key, std::string_view value)> remember;
  // For a game that was not begun from the menu.
  std::function<std::unique_ptr<Screen>()> make_menu;
  std::string farewell, warning;

 private:
  bool too_small() const { return size.width < least_size.width || size.height < least_size.height; }
  void close_screens();
  void save(std::string_view key, std::string_view value);

  std::vector<std::unique_ptr<Screen>> screens_;
  std::optional<size_t> kept_;
  std::unique_ptr<Screen> next_;
  bool ringing_ = false, pressing_again_ = false;
};

}  // namespace chesses::ui
