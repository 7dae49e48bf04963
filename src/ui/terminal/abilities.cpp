// What the terminal can show, as the locale and terminfo say.
#include "chesses/ui/terminal.h"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <term.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>

#include "chesses/base/text.h"
#include "ui/terminal/description.h"

namespace chesses::ui {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

// Whether the terminal reads UTF-8. Over SSH, LANG often names a locale that the server lacks, and it still
// says so. Either way, keys are then read as UTF-8.
bool choose_locale() {
  if (std::setlocale(LC_CTYPE, "") && std::string_view(nl_langinfo(CODESET)) == "UTF-8") return true;
  const bool have_one = std::setlocale(LC_CTYPE, "C.UTF-8");
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
    if (const std::string asked = lower(variable(name)); !asked.empty())
      return have_one && (contains(asked, "utf-8") || contains(asked, "utf8"));
  return false;
}

struct Abilities {
  int colours;
  bool direct;
  bool emulator;  // has a second screen, as consoles and real terminals have not
};

std::optional<Abilities> look_up_terminal() {
  int found = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &found) != OK) return {};
  const int colours = tigetnum("colors");
  const Abilities abilities{colours, tigetflag("RGB") > 0 && colours >= 1 << 24,
                            tigetstr("smcup") != nullptr};
  del_curterm(cur_term);
  return abilities;
}

// TERM is left naming a description that ncurses has.
Abilities describe_terminal() {
  // GNU screen passes COLORTERM on, but not the colours.
  const bool promised =
      (variable("COLORTERM") == "truecolor" || variable("COLORTERM") == "24bit") && variable("STY").empty();
  const std::optional<Abilities> known = look_up_terminal();
  const bool undersold = known && promised && known->colours == 256;
  if (known && !undersold) return *known;
  setenv("TERMINFO", built_in_description, 1);
  setenv("TERM", built_in_terminal, 1);
  return {256, promised, true};
}

}  // namespace

Look look_for(const DisplayOptions& display) {
  const bool insists = display.glyphs == true;
  Look look{.theme = display.theme, .figures = display.figures};
  if (!isatty(STDOUT_FILENO)) {
    look.unicode = look.glyphs = insists && !display.ascii;
    return look;
  }
  static const Abilities terminal = describe_terminal();
  const bool reads_utf8 = choose_locale();
  const bool antique = !terminal.emulator && terminal.colours < 8;
  look.unicode = !display.ascii && (insists || (reads_utf8 && !antique));
  // A console's font has lines and blocks, but no chess figures or Chinese.
  look.glyphs = look.unicode && display.glyphs.value_or(terminal.emulator);
  look.colour = terminal.colours >= 8 && variable("NO_COLOR").empty();
  look.ink_unknown = !look.colour && !insists;
  if (terminal.direct)
    look.palette = Palette::Direct;
  else if (terminal.colours != 256)
    look.palette = Palette::Eight;
  return look;
}

}  // namespace chesses::ui
