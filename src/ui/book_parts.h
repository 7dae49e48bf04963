// What the rule book as text and as a man page share.
#pragma once

#include "chesses/ui/book.h"

namespace chesses::ui {

std::string indented(std::string_view text, int width, int depth = 2);
// "Here e4 is legal: ..."
std::string verdict_text(const book::Example& example);
// A whole book would be too long with every picture. It keeps the first, and the refusals that need a
// position.
bool illustrated(const book::Topic& topic, const book::Topic& first);
// Where the columns do not fit, each row becomes a sentence.
std::string table_text(std::string_view table, int width);
// "chain=off|on"
std::string values_of(const HouseRule& rule);

}  // namespace chesses::ui
