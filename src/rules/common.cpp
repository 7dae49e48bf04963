#include "chesses/rules/common.h"

#include "chesses/base/text.h"

namespace chesses {

Refusal wrong_position(std::string cause) { return {bad_position, std::move(cause)}; }

MaybeRefusal read_ranks(std::string_view text, Grid grid,
                        const std::function<MaybeRefusal(Spot, std::string_view&)>& place) {
  const auto ranks = split(text, "/");
  if (std::ssize(ranks) != grid.height)
    return wrong_position(cat("it has ", counted(std::ssize(ranks), "rank"), ", not ", grid.height));
  for (int y = 0; y < grid.height; ++y) {
    std::string_view rest = ranks[y];
    int x = 0;
    while (!rest.empty() && x < grid.width) {
      if (rest[0] >= '1' && rest[0] <= '9') {
        x += rest[0] - '0';
        rest.remove_prefix(1);
      } else if (MaybeRefusal wrong = place({x++, y}, rest)) {
        return wrong;
      }
    }
    if (x != grid.width || !rest.empty())
      return wrong_position(cat("rank ", grid.height - 1 - y + grid.first_rank, ", ", quote(ranks[y]),
                                ", is too ", x < grid.width ? "short" : "long", " for ", grid.width,
                                " files"));
  }
  return {};
}

std::string write_ranks(Grid grid, const std::function<std::string(Spot)>& spell) {
  std::string out;
  for (int y = 0; y < grid.height; ++y) {
    if (y > 0) out += '/';
    for (int x = 0; x < grid.width; ++x) {
      if (const std::string piece = spell({x, y}); !piece.empty())
        out += piece;
      else if (x > 0 && is_digit(out.back()))
        ++out.back();
      else
        out += '1';
    }
  }
  return out;
}

MaybeRefusal read_counter(std::span<const std::string_view> fields, size_t index, std::string_view what,
                          int& counter) {
  if (index >= fields.size()) return {};
  const auto value = to_number(fields[index], 0, 999'999);
  if (!value)
    return wrong_position(cat(what, ' ', quote(fields[index]), " is not a number from 0 to 999999"));
  counter = *value;
  return {};
}

Refusal no_piece(std::string_view square) { return {"game.no-piece", cat("there is no piece on ", square)}; }

Refusal not_yours(std::string_view piece, Colour owner, Colour mover) {
  return {"game.not-yours", cat(piece, " is ", name(owner), "'s, and it is ", name(mover), "'s turn")};
}

Refusal cannot_reach(std::string_view rule, std::string_view piece, std::string_view target,
                     std::string_view cause) {
  return {rule, cat(piece, " cannot reach ", target, ": ", cause), cat(piece)};
}

std::string cannon_needs_a_screen(int pieces_between) {
  return cat("a cannon captures by jumping exactly one piece, and ",
             pieces_between ? cat(pieces_between, " stand") : "none stands", " between");
}

Refusal ambiguous(const std::vector<std::string>& turns) {
  return {"game.ambiguous", cat("more than one piece can make that move: write ", listed(turns, "or"))};
}

Refusal king_unsafe(std::string_view piece, std::string_view target, std::string_view king,
                    std::string_view attacker, bool king_moves, bool was_in_check) {
  if (king_moves)
    return {"game.into-check", cat(piece, " cannot go to ", target, ": ", attacker, " would attack it there"),
            cat(piece)};
  if (was_in_check)
    return {"game.still-in-check",
            cat(king, " is in check, and after ", piece, " goes to ", target, ", ", attacker,
                " would be attacking it"),
            cat(piece)};
  return {"game.pinned",
          cat(piece, " cannot go to ", target, ": that would let ", attacker, " attack ", king), cat(piece)};
}

void keep_likeliest(MaybeRefusal& kept, Refusal other) {
  const auto progress = [](std::string_view rule) {
    if (rule == "game.no-piece" || rule == "game.not-yours") return 0;
    if (rule == "game.shape") return 1;
    if (rule == "chess.double-step" || rule == "xiangqi.soldier") return 2;
    if (rule == "game.blocked") return 3;
    return rule.starts_with("game.") && rule != "game.own-piece" ? 5 : 4;
  };
  if (!kept || progress(other.rule) > progress(kept->rule)) kept = std::move(other);
}

std::span<const Topic> common_topics() {
  static constexpr Topic topics[] = {
      {"game.over", "The game is over",
       "Once a game has ended with no turn left, as after checkmate, nothing more can be played. Endings "
       "that come from counting, such as repetition, stop a live game, but a record may go on past them."},
      {"game.no-piece", "No such piece", "A turn must name a piece that is there."},
      {"game.not-yours", "Your own pieces only",
       "You may move your own pieces, and never those of another player."},
      {"game.shape", "Ways of moving",
       "Each kind of piece has its own way of moving, and may move in no other way."},
      {"game.blocked", "A blocked path",
       "A piece that slides along a line stops at the first piece in its way."},
      {"game.own-piece", "A friend on the target",
       "You cannot capture a piece of your own, so its square is closed to you."},
      {"game.ambiguous", "An ambiguous turn",
       "When two pieces could make the move that you wrote, say which: add its file or its rank, or give "
       "both squares."},
      {"game.pinned", "A pinned piece",
       "Where a king or general can be in check, no other piece may make a move that lets an enemy attack "
       "it."},
      {"game.into-check", "Moving into check",
       "A king or general that can be in check may not end its move where an enemy attacks it."},
      {"game.still-in-check", "Answering a check",
       "In check, your move must end the attack: move away, capture the attacker, or put something in its "
       "way."},
      {"game.unreadable", "Not a turn", "The word is not a turn in any of this game's notations."}};
  return topics;
}

}  // namespace chesses
