// How a line of play changes who has what.
#pragma once

#include "chesses/book/prices.h"

namespace chesses::study {

using book::Prices;

// The letters of the pieces that one colour has on the first board, and no longer on the second.
std::string pieces_gone(const Board& before, const Board& after, Colour colour);

}  // namespace chesses::study
