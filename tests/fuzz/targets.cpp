#include "fuzz/targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "chesses/ui/game_view.h"

namespace chesses::fuzz {

void promise(bool kept, const std::string& what) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what.c_str());
  std::abort();
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

void draw(const Table& table) {
  Canvas canvas({80, 24}, {true, true, true});
  draw_game_view(canvas, {table, table.game(), scene_of(table, table.game(), 0)});
}

std::vector<Target> all_targets() {
  std::vector<Target> all;
  for (const auto& some :
       {game_targets(), record_targets(), table_targets(), settings_targets(), study_targets()})
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

}  // namespace chesses::fuzz
