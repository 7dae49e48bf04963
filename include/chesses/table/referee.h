// The judge of a table: it throws the dice, checks each request, and calls the flag.
#pragma once

#include "chesses/table/table.h"

namespace chesses {

constexpr int longest_chat = 200;  // characters

// Throws for the turn at hand and sets the right clock running. Call it on a new or resumed table.
void open_turn(Table& table);
// `turn` is one of the game's choices for the table's roll.
void play_turn(Table& table, Turn turn);
MaybeRefusal submit(Table& table, Seat seat, Ask ask, std::string_view text = "");
void call_flag(Table& table, Instant at = now());

}  // namespace chesses
