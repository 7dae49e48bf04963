// Where each game's topics are kept. Only registry.cpp puts them together.
#pragma once

#include "chesses/book/topics.h"

namespace chesses::book::chapters {

using Chapter = std::span<const Topic>;

// Later chapters of a book supply only the ids that earlier ones lack, so a variant restates what it changes.
Chapter chess(), chess960(), dice(), multidice(), duel(), tumble(), star(), wild();
Chapter chess_pieces(), chess_endings(), dead_position(), chess_at_a_board(), conduct(), hand_and_brain();
Chapter xiangqi(), xiangqi_at_a_board(), banqi(), aeroplane();

}  // namespace chesses::book::chapters
