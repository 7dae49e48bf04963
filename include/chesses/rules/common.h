// What the games on a grid of ranks say alike: the ranks of a position, and the common refusals.
#pragma once

#include <functional>
#include <span>

#include "chesses/rules/variant.h"
#include "chesses/rules/view.h"

namespace chesses {

// Reads ranks such as "4k3/8/...", top first. `place` gets the text from one piece on, and removes that
// piece.
struct Grid {
  int width, height, first_rank;
};
MaybeRefusal read_ranks(std::string_view text, Grid grid,
                        const std::function<MaybeRefusal(Spot, std::string_view&)>& place);
// `spell` gives the text of the piece on a spot, or nothing.
std::string write_ranks(Grid grid, const std::function<std::string(Spot)>& spell);
// Reads a position's counter, if `fields` goes on that far.
MaybeRefusal read_counter(std::span<const std::string_view> fields, size_t index, std::string_view what,
                          int& counter);
Refusal wrong_position(std::string cause);

// A `piece` is a phrase such as "the knight on g1".
Refusal no_piece(std::string_view square);
Refusal not_yours(std::string_view piece, Colour owner, Colour mover);
Refusal cannot_reach(std::string_view rule, std::string_view piece, std::string_view target,
                     std::string_view cause);
std::string cannon_needs_a_screen(int pieces_between);
Refusal ambiguous(const std::vector<std::string>& turns);
// A move that leaves `king` attacked by `attacker`.
Refusal king_unsafe(std::string_view piece, std::string_view target, std::string_view king,
                    std::string_view attacker, bool king_moves, bool was_in_check);
// Of the refusals of the pieces that a word might mean, keeps that of the piece that got furthest.
void keep_likeliest(MaybeRefusal& kept, Refusal other);

// The topic for each id that all games share.
std::span<const Topic> common_topics();

}  // namespace chesses
