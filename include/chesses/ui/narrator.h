// What a player is told, in the same words on the screen and under --plain.
#pragma once

#include "chesses/table/session.h"

namespace chesses {

// Whose turn it is, how the game ended, or what it waits for: one or two sentences.
std::string situation(const Session& session);
std::string prompt_for(const Table& table, Ask ask);
std::string draw_question(const Session& session);
std::string hint_text(const Table& table, Turn turn);
// Empty unless the turn would lose by repeating, at once or after one reply.
std::string warning_about(const Game& game, Turn turn);
// Why the cursor can do nothing on a spot.
std::string why_nothing_fits(const Game& game, Chance roll, std::optional<Spot> picked, Spot at);

}  // namespace chesses
