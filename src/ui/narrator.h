// What a player is told, on the screen and under --plain.
#pragma once

#include "chesses/table/session.h"

namespace chesses::ui {

// What one plays a game for.
std::string goal_of(const Variant& variant);

// Whose turn it is, how the game ended, or what it waits for: one or two sentences.
std::string situation(const table::Session& session);
// The same, spoken to the user where they have one seat alone.
std::string headline(const table::Session& session);
// The one turn that a roll with no move leaves.
std::optional<Turn> lost_turn(const table::Table& table);
std::optional<Seat> sole_local_seat(const table::Table& table);
// The last turn in words, after any capture or lost turn that `you` have not yet answered.
std::string recent_events(const table::Table& table, std::optional<Seat> you);
// Where the picture has captions, a turn as in "flies 4, jumps, hits Blue".
std::string caption_of(const Game& game, Seat seat, Turn turn, const Gesture& gesture);
// "Roll: PN (pawns or knights)."
std::string roll_sentence(const Game& game, Chance roll);
std::string prompt_for(const table::Table& table, table::Ask ask);
std::string draw_question(const table::Session& session);
std::string hint_text(const table::Table& table, Turn turn);
// Empty unless the turn would lose by repeating, at once or after one reply.
std::string warning_about(const Game& game, Turn turn);
// Why the cursor can do nothing on a spot.
Refusal why_nothing_fits(const Game& game, Chance roll, std::optional<Spot> picked, Spot at);

}  // namespace chesses::ui
