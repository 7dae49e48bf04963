#include "chesses/record/replayer.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/record/words.h"

namespace chesses {

using Kind = Record::Kind;

Refusal missing_outcome(const Game& game, Turn turn, std::string_view word) {
  const std::string_view lack = game.hiding_place(turn) ? "what it showed" : "what chance decided";
  turn.outcome = game.outcomes(turn)[0].outcome;
  return {no_outcome, cat(quote(word), " does not say ", lack, ": add that, as in ", game.text(turn),
                          ", or give a --seed")};
}

const Variant* Replayer::guess_variant(const Record& record) const {
  if (const std::string_view named = record.tag("Game"); !named.empty())
    if (const auto variant = find_variant(named)) return *variant;
  // A tag for the first seat tells too, unless the command line names a game with such a seat.
  const auto seated = [&](const Variant* variant) {
    return variant->claims && record.find(variant->seat_name(Seat::First));
  };
  const Variant* const assumed = assumed_.setup.variant;
  if (assumed_.variant_given && record.find(assumed->seat_name(Seat::First))) return assumed;
  if (const auto found = std::ranges::find_if(variants(), seated); found != variants().end()) return *found;
  if (assumed_.variant_given) return assumed;
  const auto first = std::ranges::find(record.items, Kind::Word, &Record::Item::kind);
  const std::string_view position = record.find("FEN") ? record.tag("FEN") : assumed_.setup.position;
  for (const Variant* variant : variants())
    if (variant->claims &&
        (variant->claims(position) || (first != record.items.end() && variant->claims(record[first->text]))))
      return variant;
  return assumed;
}

std::optional<Fault> Replayer::set_up(const Record& record) {
  const auto at_tag = [&](std::string_view name, Refusal refusal) {
    return Fault{record.find(name) ? record.find(name)->at : record.start, printable(record.tag(name)),
                 std::move(refusal)};
  };
  const std::string_view named = trim(record.tag("Variant"));
  const Expected<const Variant*> variant =
      named.empty() || named == "?" ? guess_variant(record) : find_variant(named);
  if (!variant) return at_tag("Variant", variant.error());
  guessed_ = named.empty() && !assumed_.variant_given;
  // The command line's rules and position are for its own game, not for another that a tag names.
  Setup wanted = *variant == assumed_.setup.variant || !assumed_.variant_given ? assumed_.setup : Setup{};
  wanted.variant = *variant;
  if (record.find("Rules")) wanted.house = record.tag("Rules");
  if (const std::string_view position = trim(record.tag("FEN")); !position.empty())
    wanted.position = position;
  if (!game_ || wanted.variant != setup_.variant || wanted.house != setup_.house) {
    auto game = new_game({wanted.variant, wanted.house});
    if (!game) return at_tag("Rules", game.error());
    game_ = std::move(*game);
  }
  setup_ = std::move(wanted);
  if (MaybeRefusal wrong = game_->reset(setup_.position)) return at_tag("FEN", *wrong);
  seed_ = record.find("Seed") ? to_number<uint64_t>(record.tag("Seed"), 0, UINT64_MAX) : assumed_.seed;
  return {};
}

MaybeRefusal Replayer::play_word(std::string_view word, bool in_variation) {
  Expected<Turn> turn =
      ranks_from_one_ ? game_->read(setup_.variant->shift_ranks(word, -1)) : game_->read(word);
  if (!turn && is_null_move(word) && game_->dice().empty()) {
    if (!in_variation) return Refusal{"record.null-move", "a null move may stand only in a variation"};
    if (!game_->skip()) return Refusal{"record.null-move", "a null move cannot answer a check"};
    game_->undo();
    if (assumed_.rewrite) moves_.turn(*game_, {}, *assumed_.rewrite);
    game_->skip();
    return {};
  }
  if (!turn) return turn.error();
  if (!game_->complete(*turn)) {
    if (!seed_ || !assumed_.outcome) return missing_outcome(*game_, *turn, word);
    turn->outcome = assumed_.outcome(*seed_, *game_, *turn);
  }
  if (assumed_.rewrite) moves_.turn(*game_, *turn, *assumed_.rewrite);
  game_->play(*turn);
  return {};
}

// Stops at the end of the line, or on the word at fault.
std::optional<Fault> Replayer::play_line(const Record& record, Items& item, int depth) {
  const int start = game_->plies();
  for (; item != record.items.end() && item->kind != Kind::Close; ++item) {
    const std::string_view text = record[item->text];
    if (item->kind == Kind::Word) {
      if (depth == 0 && game_->plies() == assumed_.last_ply) break;
      if (!assumed_.rewrite && game_->play_at_sight(text)) continue;
      if (MaybeRefusal wrong = play_word(text, depth > 0))
        return Fault{item->at, printable(text), std::move(*wrong), game_->move_number()};
    } else if (item->kind == Kind::Open) {
      play_variation(record, item, depth + 1, game_->plies() > start);
      if (item == record.items.end()) break;
    } else if (item->kind == Kind::Comment) {
      if (assumed_.rewrite) moves_.comment(text);
      if (assumed_.keep_comments && depth == 0) ruling_.comments[game_->plies()] += printable(text) + ' ';
    } else if (assumed_.rewrite && game_->plies() > start) {
      moves_.word(text);
    }
  }
  return {};
}

// What cannot be played is kept as a comment, so that nothing is lost and other programs accept the rest.
void Replayer::play_variation(const Record& record, Items& item, int depth, bool after_a_turn) {
  const Place opening = item++->at;
  const auto first = std::find_if(item, record.items.end(), [](const Record::Item& other) {
    return other.kind != Kind::Comment && other.kind != Kind::Glyph;
  });
  const int resume = game_->plies();
  const Turn replaced = after_a_turn ? game_->turns().back() : Turn{};
  bool opened = false;
  std::optional<Fault> fault;
  if (first != record.items.end() && first->kind == Kind::Word && after_a_turn) {
    game_->undo();
    const MoveText before = assumed_.rewrite && !game_->read(record[first->text]) ? moves_ : MoveText();
    const Items start = item;
    moves_.open();
    fault = play_line(record, item, depth);
    opened = game_->plies() >= resume;
    if (!opened) {
      moves_ = before;
      item = start;
    }
    while (game_->plies() >= resume) game_->undo();
    if (replaced != Turn{} || !game_->skip()) game_->play(replaced);
  } else if (first != record.items.end() && first->kind != Kind::Close) {
    fault = Fault{opening, "(", {"record.variation", "it follows no turn that it could replace"}};
  }
  if (fault) {
    fault->refusal.message = "in a variation, " + fault->refusal.message;
    ruling_.warnings.push_back(*fault);
  }
  std::string unplayed;
  for (int inner = 0; item != record.items.end() && (item->kind != Kind::Close || inner > 0); ++item) {
    if (item->kind == Kind::Open) {
      ++inner;
      unplayed += "( ";
    } else if (item->kind == Kind::Close) {
      --inner;
      unplayed += ") ";
    } else {
      unplayed += cat(record[item->text], ' ');
    }
  }
  if (!assumed_.rewrite) return;
  moves_.comment(unplayed);
  if (opened) moves_.close();
}

std::optional<Fault> Replayer::play_main_line(const Record& record) {
  moves_.clear();
  ruling_.warnings.clear();
  ruling_.comments.clear();
  auto item = record.items.begin();
  return play_line(record, item, 0);
}

void Replayer::suggest_variant(const Record& record, Fault& fault) const {
  std::vector<std::string> flags;
  int furthest = game_->plies();
  for (const Variant* variant : variants()) {
    Replayer other({.setup = {variant}, .variant_given = true});
    if (other.set_up(record) || other.setup_.variant != variant || variant == setup_.variant) continue;
    // An illegal move may happen to be legal in another game. That is worth saying only if all the rest is
    // too.
    if (other.play_main_line(record) && fault.refusal.rule != unreadable) continue;
    if (other.game_->plies() > furthest) flags.clear();
    if (other.game_->plies() > game_->plies() && other.game_->plies() >= furthest)
      flags.push_back(cat("-v ", variant->name));
    furthest = std::max(furthest, other.game_->plies());
  }
  if (!flags.empty()) fault.refusal.message += cat("; if this is another game, try ", listed(flags, "or"));
}

void Replayer::settle_result(const Record& record) {
  const std::string tagged = result_of(trim(record.tag("Result")));
  const auto warn = [&](std::string message) {
    ruling_.warnings.push_back({record.end, ruling_.recorded, {"record.result", std::move(message)}});
  };
  ruling_.recorded = tagged.empty() ? "*" : tagged;
  if (!record.result.empty() && record.result != "*") ruling_.recorded = record.result;
  ruling_.ending = game_->ending();
  if (ruling_.recorded == "*") return;
  if (!tagged.empty() && tagged != "*" && tagged != ruling_.recorded)
    warn(cat("the Result tag says ", tagged, ", but the moves end with ", ruling_.recorded));
  if (ruling_.ending && game_->plies() != assumed_.last_ply &&
      game_->variant().result(ruling_.ending) != ruling_.recorded)
    warn(cat("the record's result is ", ruling_.recorded, ", but on the board it is ",
             game_->variant().result(ruling_.ending), ": ", game_->announce(ruling_.ending)));
}

const Ruling& Replayer::judge(const Record& record) {
  ruling_.warnings.clear();
  ranks_from_one_ = false;
  ruling_.error = set_up(record);
  if (ruling_.error) return ruling_;
  ruling_.error = play_main_line(record);
  if (ruling_.error && guessed_) suggest_variant(record, *ruling_.error);
  if (ruling_.error && setup_.variant->shift_ranks &&
      std::ranges::count_if(ruling_.error->word, is_digit) >= 2) {
    const int reached = game_->plies();
    ranks_from_one_ = !game_->reset(setup_.position);
    std::optional<Fault> shifted = play_main_line(record);
    if (game_->plies() > reached && (!shifted || game_->plies() > reached + 3))
      ruling_.error = std::move(shifted);
    if (!ruling_.error)
      ruling_.warnings.push_back(
          {record.start,
           "",
           {"record.ranks",
            "its ranks were read as 1 to 10, since its moves are illegal with ranks 0 to 9"}});
  }
  for (const Fault& doubt : record.doubts) ruling_.warnings.push_back(doubt);
  if (record.fault && (!ruling_.error || record.fault->refusal.rule.starts_with("limit.")))
    ruling_.error = record.fault;
  if (!ruling_.error) settle_result(record);
  return ruling_;
}

void Replayer::write(const Record& record, std::string& out) {
  Tags tags;
  tags.reserve(record.tags.size());
  const std::string_view first_seat = setup_.variant->seat_name(Seat::First);
  for (const Record::Tag& tag : record.tags) {
    const std::string_view name = record[tag.name];
    tags.emplace_back(name == "White" && !record.find(first_seat) ? first_seat : name, record[tag.value]);
  }
  const bool cut = game_->plies() == assumed_.last_ply &&
                   std::ranges::count(record.items, Kind::Word, &Record::Item::kind) > game_->plies();
  const std::string result =
      cut || ruling_.recorded == "*" ? setup_.variant->result(ruling_.ending) : ruling_.recorded;
  write_tags(*game_, tags, result, out);
  moves_.word(result);
  (out += moves_.text()) += "\n\n";
}

}  // namespace chesses
