// The one file that knows ncurses. It sends what changed; keys are read and decoded apart from it.
#include "chesses/ui/terminal.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <sys/ioctl.h>
#include <term.h>
#undef tone

#include <algorithm>
#include <csignal>
#include <map>

#include "chesses/ui/signals.h"
#include "chesses/ui/theme.h"

namespace chesses {
namespace {

constexpr Size largest{1000, 500};

void report_clicks(bool on) {
  const char* const mouse = tigetstr("kmous");
  if (mouse && reinterpret_cast<intptr_t>(mouse) != -1)
    write_all(STDOUT_FILENO, on ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l");
}

void restore() {
  report_clicks(false);
  endwin();
}

// Each change of colour costs twenty bytes, so a blank takes the ink of what stands near it on the same
// paper.
Style cheapest_style(const Canvas& canvas, int x, int y) {
  const Style own = canvas.at(x, y).style;
  if (canvas.at(x, y).character != ' ' || own.paper == Tone::None) return own;
  for (const int step : {1, -1})
    for (int near = x + step; near >= 0 && near < canvas.size.width && std::abs(near - x) < 4 &&
                              canvas.at(near, y).style.paper == own.paper;
         near += step)
      if (canvas.at(near, y).character != ' ') return canvas.at(near, y).style;
  return {Tone::Black, own.paper};
}

class Curses {
 public:
  Curses() {
    for (int attempt = 0; !(screen_ = open()); ++attempt)
      if (!fall_back(attempt)) throw std::runtime_error("this terminal cannot be drawn on: try --plain");
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, true);
    if (has_colors() && start_color() == OK) use_default_colors();
    enter();
    for (const int fatal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
      std::signal(fatal, [](int signal) {
        std::signal(signal, SIG_DFL);
        restore();
        std::raise(signal);
      });
  }
  ~Curses() {
    restore();
    for (const int fatal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) std::signal(fatal, SIG_DFL);
    delscreen(screen_);
  }
  Curses(const Curses&) = delete;
  Curses& operator=(const Curses&) = delete;

  static void enter() {
    doupdate();
    curs_set(0);
    report_clicks(true);
  }

  static Size measure() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
      resize_term(std::min<int>(size.ws_row, largest.height), std::min<int>(size.ws_col, largest.width));
    clearok(curscr, true);
    return {COLS, LINES};
  }

  void show(const Canvas& canvas) {
    for (int y = 0; y < canvas.size.height; ++y)
      for (int x = 0; x < canvas.size.width; ++x) {
        const char32_t character = canvas.at(x, y).character;
        const Style style = cheapest_style(canvas, x, y);
        // The selector after a black pawn keeps terminals from drawing it as a wide emoji.
        const std::array<wchar_t, 3> text{wchar_t(character), character == U'♟' ? L'\ufe0e' : L'\0'};
        // Bold brightens one of eight colours. With more, it would only cost bytes.
        const bool bold = style.bold && (style.paper == Tone::None || COLORS < 256);
        cchar_t cell{};
        setcchar(&cell, text.data(), (bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0),
                 pair_for(style, canvas.look.theme), nullptr);
        if (character) mvwadd_wch(stdscr, y, x, &cell);
      }
    wrefresh(stdscr);
  }

 private:
  // A failed newterm leaks, so the terminal is looked up first.
  static SCREEN* open() {
    int found = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &found) != OK) return nullptr;
    del_curterm(cur_term);
    return newterm(nullptr, stdout, stdin);
  }

  short pair_for(Style style, int theme) {
    std::pair colours(shade(theme, style.ink, COLORS), shade(theme, style.paper, COLORS));
    if (colours == std::pair(-1, -1)) return 0;
    if (colours.first == colours.second && COLORS < 256 && style.ink < Tone::PaleRed)
      colours.first = COLOR_BLACK;
    const auto [known, fresh] = pairs_.try_emplace(colours, short(pairs_.size() + 1));
    if (fresh && init_pair(known->second, short(colours.first), short(colours.second)) != OK)
      known->second = 0;
    return known->second;
  }

  SCREEN* screen_ = nullptr;
  std::map<std::pair<int, int>, short> pairs_;
};

}  // namespace

int run_on_terminal(App& app) {
  const Signals signals{SIGINT,   SIGTERM, SIGHUP, SIGQUIT,
                        SIGWINCH, SIGTSTP, SIGCONT};  // first, so that ncurses installs none
  Curses curses;
  app.look.colour &= has_colors() && COLORS >= 8;
  app.size = Curses::measure();
  KeyDecoder keys;
  while (app.pump(), app.running()) {
    Wait wait;
    app.prepare(wait);
    curses.show(app.draw());
    wait.on(STDIN_FILENO);
    wait.on(signals.fd());
    if (const auto deadline = keys.deadline()) wait.until(*deadline);
    wait.block();
    while (const int signal = signals.take()) {
      if (signal == SIGINT) app.leave_all();
      if (signal == SIGTSTP) restore();
      if (signal == SIGTSTP)
        Signals::suspend();
      else if (signal != SIGWINCH && signal != SIGCONT)
        return signal;
      Curses::enter();
      app.size = Curses::measure();
    }
    if (wait.ready(STDIN_FILENO)) {
      std::array<char, 1024> bytes;
      const ssize_t got = read(STDIN_FILENO, bytes.data(), bytes.size());
      if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN)) return SIGHUP;
      keys.feed({bytes.data(), size_t(std::max<ssize_t>(got, 0))}, now());
    }
    while (const auto event = keys.next(now())) {
      if (event->key == key::redraw)
        app.size = Curses::measure();
      else
        app.press(*event);
    }
  }
  return 0;
}

}  // namespace chesses
