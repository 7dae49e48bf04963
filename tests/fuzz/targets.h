// One function for each parser. It takes any bytes, and aborts if the parser breaks a promise.
#pragma once

#include <string>
#include <vector>

#include "chesses/base/text.h"
#include "chesses/table/table.h"
#include "parts.h"

namespace chesses::fuzz {

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
};
std::vector<Target> game_targets();
std::vector<Target> record_targets();
std::vector<Target> table_targets();
std::vector<Target> settings_targets();
std::vector<Target> study_targets();
std::vector<Target> all_targets();

void promise(bool kept, const std::string& what);
std::string_view take_line(std::string_view& text);
void draw(const Table& table);

}  // namespace chesses::fuzz
