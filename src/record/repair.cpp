// Each single change up to the first illegal turn is tried, and the rest is played after it. If none gets to
// the end, those that get furthest are changed again. A repair's cost is the logarithm of the odds against
// it.
#include "chesses/record/repair.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "chesses/base/spelling.h"
#include "chesses/base/text.h"
#include "chesses/rules/common.h"

namespace chesses::record {
namespace {

using ChangeKind = Change::Kind;

constexpr size_t most_repairs = 10, most_changes = 3;
constexpr size_t beam = 12;              // of partial repairs that are changed again
constexpr size_t most_judged = 150;      // repairs whose spelling is compared, and then their sense
constexpr int64_t most_tries = 250'000;  // of words, for one game

constexpr double per_slip = 3;          // for each character that differs
constexpr double most_for_slips = 7.5;  // and so for any other turn
constexpr double per_omission = 5, per_surplus = 6, per_swap = 3;
constexpr double per_odd_spelling = 2.5;  // of a later word, such as an x that then takes nothing
constexpr double by_the_numbers = 4;  // in favour of a place where the move numbers show a gap or a surplus

// A record's main line with some changes made.
struct Draft {
  std::vector<std::string_view> words;
  Repair changes = {};
  std::vector<Turn> turns = {};  // as far as the words can be played
  double cost = 0;

  size_t words_left() const { return words.size() - turns.size(); }
};

std::vector<Turn> every_turn(const Game& game) {
  std::vector<Turn> all;
  for (const Weighted roll : game.rolls())
    for (const Turn choice : game.choices(roll.outcome)) {
      const Chances outcomes = game.outcomes(choice);
      if (outcomes.empty()) all.push_back(choice);
      for (const Weighted outcome : outcomes) all.push_back({choice.move, choice.roll, outcome.outcome});
    }
  return all;
}

// One byte for each character, without what only styles differ in.
std::string bare_spelling(std::string_view word) {
  constexpr size_t longest = 24;
  constexpr std::u32string_view variants = U"車俥馬傌砲包進帥將将象士卒",
                                usual = U"车车马马炮炮进帅帅帅相仕兵";
  const std::string plain = fold(without_marks(word.substr(0, longest)));
  const bool dash_only_joins = plain.size() >= 5;  // as in e2-e4, but not R1-2
  std::string out;
  for (std::string_view rest = plain; !rest.empty();) {
    char32_t c = take_character(rest);
    if (const size_t at = variants.find(c); at != variants.npos) c = usual[at];
    if (c != '-' || !dash_only_joins) out += char(c < 0x80 ? c : 0x80 + c % 127);
  }
  return out;
}

size_t slips(std::string_view written, std::string_view proper) {
  return edit_distance(bare_spelling(written), bare_spelling(proper));
}

class RepairSearch {
 public:
  RepairSearch(const Record& record, const Replayer& replayer)
      : assumed_(replayer.assumed()), seed_(replayer.seed()), game_(replayer.game().at(0)) {
    std::vector<size_t> items;
    int depth = 0;
    for (const Record::Item& item : record.items) {
      depth += (item.kind == Record::Kind::Open) - (item.kind == Record::Kind::Close);
      if (item.kind != Record::Kind::Word || depth > 0 || std::ssize(items) == assumed_.last_ply) continue;
      written_.words.push_back(keep(replayer.respelt(record[item.text])));
      items.push_back(&item - record.items.data());
    }
    for (const Record::Number& number : record.numbers)
      numbered_.push_back(std::ranges::lower_bound(items, number.item) - items.begin());
    play(written_.words);
    written_.turns = game_->turns();
    notation_ = closest_notation();
  }

  std::vector<Repair> run(const Implausibility& implausibility) {
    std::vector<Draft> partial{written_};
    for (size_t changes = 0; changes < most_changes && written_.words_left() > 0 && whole_.empty();
         ++changes) {
      for (const Draft& parent : partial) change_each_word(parent);
      if (changes == 1) add_or_drop_whole_moves();
      partial = furthest();
    }
    return ranked(implausibility);
  }

 private:
  using Words = std::span<const std::string_view>;

  std::string_view keep(std::string word) { return spellings_.emplace_back(std::move(word)); }

  void go_to(const Draft& draft, size_t ply) {
    const std::vector<Turn>& now = game_->turns();
    const auto wanted = std::span(draft.turns).first(ply);
    const size_t shared = std::ranges::mismatch(now, wanted).in1 - now.begin();
    while (now.size() > shared) game_->undo();
    for (const Turn turn : wanted.subspan(shared)) game_->play(turn);
  }

  void back_to(size_t ply) {
    while (game_->turns().size() > ply) game_->undo();
  }

  // False if it stopped at one that cannot be played.
  bool play(Words words) {
    for (const std::string_view word : words) {
      --tries_left_;
      if (game_->play_at_sight(word)) continue;
      std::optional<Turn> turn = game_->try_read(word);
      if (!turn) return false;
      if (!game_->complete(*turn)) {
        if (!seed_ || !assumed_.outcome) return false;
        turn->outcome = assumed_.outcome(*seed_, *game_, *turn);
      }
      game_->play(*turn);
    }
    return true;
  }

  // The one in which the record is written, as far as its first turns show.
  Notation closest_notation() {
    const auto misfit = [&](Notation notation) {
      size_t sum = 0;
      for (size_t ply = 0; ply < std::min<size_t>(written_.turns.size(), 6); ++ply) {
        go_to(written_, ply);
        sum += slips(written_.words[ply], game_->text(written_.turns[ply], notation));
      }
      return sum;
    };
    constexpr std::array notations{Notation::People, Notation::Coord, Notation::Chinese};
    return *std::ranges::min_element(notations, {}, misfit);
  }

  // The game stands after `fresh`, which takes the place of `dropped` words from `ply` on.
  void follow_up(const Draft& parent, size_t ply, size_t dropped, std::span<const Turn> fresh,
                 auto describe) {
    const Words rest = Words(parent.words).subspan(ply + dropped);
    const bool whole = play(rest);
    const size_t left = rest.size() - (game_->turns().size() - ply - fresh.size());
    // One more word may be legal by chance, and the turn that replaces a wrong one always is.
    constexpr size_t real_progress = 3;
    if (whole || (whole_.empty() && left + real_progress <= parent.words_left())) {
      Draft draft{{parent.words.begin(), parent.words.begin() + ptrdiff_t(ply)},
                  parent.changes,
                  game_->turns(),
                  parent.cost};
      back_to(ply);
      for (const Turn turn : fresh) {
        draft.words.push_back(keep(game_->text(turn, notation_)));
        game_->play(turn);
      }
      draft.words.insert(draft.words.end(), rest.begin(), rest.end());
      back_to(ply);
      describe(draft);
      (whole ? whole_ : partial_).push_back(std::move(draft));
    }
    back_to(ply);
  }

  // The game stands before `ply`.
  void note(Draft& draft, ChangeKind kind, size_t ply, std::string_view written, double cost) const {
    const std::string_view text = kind == ChangeKind::Delete ? written : draft.words[ply];
    draft.changes.push_back({kind, int(ply) + 1, game_->move_number(), printable(written), printable(text)});
    draft.cost += cost;
  }

  // How many words more than usual stand under the move number of this ply.
  int surplus_at(size_t ply) const {
    if (game_->variant().has_chance || numbered_.size() < 3) return 0;
    const auto next = std::ranges::upper_bound(numbered_, ply);
    if (next == numbered_.begin() || next == numbered_.end()) return 0;
    return int(*next - next[-1]) - 2;
  }

  void change_each_word(const Draft& parent) {
    const size_t earliest = parent.changes.empty() ? 0 : size_t(parent.changes.back().ply - 1);
    for (size_t ply = parent.turns.size() + 1; ply-- > earliest && tries_left_ > 0;) {
      go_to(parent, ply);
      try_new_turns(parent, ply);
      const std::string_view word = parent.words[ply];
      const bool is_doubled = ply > 0 && word == parent.words[ply - 1];
      const bool expected = is_doubled || surplus_at(ply) > 0;
      follow_up(parent, ply, 1, {}, [&](Draft& draft) {
        note(draft, ChangeKind::Delete, ply, word, expected ? 0 : per_surplus);
      });
      for (const size_t other : {ply + 1, ply + 2})
        if (other < parent.words.size()) try_swap(parent, ply, other);
    }
  }

  void try_new_turns(const Draft& parent, size_t ply) {
    const std::string_view word = parent.words[ply];
    const bool has_gap = surplus_at(ply) < 0 || (ply > 0 && surplus_at(ply - 1) < 0);
    for (const Turn turn : every_turn(*game_)) {
      game_->play(turn);
      follow_up(parent, ply, 0, {&turn, 1}, [&](Draft& draft) {
        note(draft, ChangeKind::Insert, ply, "", per_omission - by_the_numbers * has_gap);
      });
      if (ply < parent.turns.size() && turn == parent.turns[ply]) continue;
      game_->play(turn);
      follow_up(parent, ply, 1, {&turn, 1}, [&](Draft& draft) {
        note(draft, ChangeKind::Replace, ply, word, cost_of_slip(word, draft.words[ply]));
      });
    }
  }

  double cost_of_slip(std::string_view written, std::string_view proper) const {
    const size_t differences = slips(written, proper);
    // A word that is merely ambiguous, as Rd1 for Rad1, is the commonest slip of all.
    const bool only_lacks_source = differences == 1 && proper.size() > written.size() &&
                                   proper[0] == written[0] && proper.ends_with(written.substr(1));
    if (only_lacks_source) return per_slip / 2;
    const bool mirrors = game_->variant().has_chessmen && slips(mirrored(written), proper) == 0;
    const bool loses_its_check = among(written.back(), "+#") && proper.back() != written.back();
    const double for_letters = mirrors ? per_slip : std::min(per_slip * double(differences), most_for_slips);
    return for_letters + (loses_its_check ? per_odd_spelling : 0);
  }

  // As the squares look from the other side of the board.
  static std::string mirrored(std::string_view word) {
    std::string out(word);
    for (char& c : out) {
      if (c >= 'a' && c <= 'h') c = char('a' + 'h' - c);
      if (c >= '1' && c <= '8') c = char('1' + '8' - c);
    }
    return out;
  }

  void try_swap(const Draft& parent, size_t ply, size_t other) {
    std::vector<std::string_view> words(parent.words.begin() + ptrdiff_t(ply),
                                        parent.words.begin() + ptrdiff_t(other) + 1);
    if (words.front() == words.back()) return;
    std::swap(words.front(), words.back());
    if (!play(words)) return back_to(ply);
    const std::vector<Turn> turns(game_->turns().begin() + ptrdiff_t(ply), game_->turns().end());
    follow_up(parent, ply, turns.size(), turns, [&](Draft& draft) {
      note(draft, ChangeKind::Swap, ply, parent.words[ply], per_swap);
      draft.changes.back().other_ply = int(other) + 1;
    });
  }

  // A line of the scoresheet was skipped, or written twice. Neither half of that gets anywhere by itself.
  void add_or_drop_whole_moves() {
    for (size_t ply = written_.turns.size() + 1; ply-- > 0;) {
      if (ply + 2 > written_.words.size()) continue;
      go_to(written_, ply);
      follow_up(written_, ply, 2, {}, [&](Draft& draft) {
        for (const size_t word : {ply, ply + 1})
          note(draft, ChangeKind::Delete, ply, written_.words[word], per_surplus / 2);
      });
    }
    for (size_t ply = written_.turns.size() + 1;
         ply-- > 0 && tries_left_ > 0 && whole_.size() < most_judged;) {
      go_to(written_, ply);
      for (const Turn first : every_turn(*game_)) add_with_each_reply(ply, first);
    }
  }

  void add_with_each_reply(size_t ply, Turn first) {
    game_->play(first);
    const std::vector<Turn> replies = every_turn(*game_);
    back_to(ply);
    for (const Turn reply : replies) {
      if (tries_left_ <= 0) return;
      const std::array pair{first, reply};
      for (const Turn turn : pair) game_->play(turn);
      follow_up(written_, ply, 0, pair, [&](Draft& draft) {
        note(draft, ChangeKind::Insert, ply, "", per_omission);
        game_->play(first);
        note(draft, ChangeKind::Insert, ply + 1, "", 0);
      });
    }
  }

  std::vector<Draft> furthest() {
    std::vector<Draft> best = std::exchange(partial_, {});
    std::erase_if(best, [](const Draft& draft) { return draft.changes.size() >= most_changes; });
    std::ranges::stable_sort(best, {},
                             [](const Draft& draft) { return std::pair(draft.words_left(), draft.cost); });
    best.resize(std::min(best.size(), beam));
    return best;
  }

  // Reading forgives a false x or +, and a source that need not be named. But the writer had a reason for
  // each.
  double cost_of_spellings(const Draft& draft, size_t first) {
    double cost = 0;
    go_to(draft, first);
    for (size_t ply = first; ply < draft.turns.size(); ++ply) {
      const std::string proper = game_->text(draft.turns[ply], notation_);
      const std::string_view word = draft.words[ply];
      const bool differs =
          proper != word && (slips(word, proper) > 0 || (marks_checks_ && proper.back() != word.back()));
      cost += differs ? per_odd_spelling : 0;
      game_->play(draft.turns[ply]);
    }
    return cost;
  }

  // A word that is replaced had its own chance of being played, so only the difference counts.
  void add_cost_of_sense(const Implausibility& implausibility) {
    std::map<std::pair<Key, size_t>, std::vector<Draft*>> by_position;
    for (Draft& draft : whole_)
      for (const Change& change : draft.changes) {
        if (change.kind != ChangeKind::Replace && change.kind != ChangeKind::Insert) continue;
        go_to(draft, size_t(change.ply - 1));
        by_position[{game_->key(), size_t(change.ply - 1)}].push_back(&draft);
      }
    for (const auto& [where, drafts] : by_position) {
      const size_t ply = where.second;
      std::vector<Turn> turns;
      for (const Draft* draft : drafts) turns.push_back(draft->turns[ply]);
      const bool was_legal = ply < written_.turns.size() && drafts[0]->changes.size() == 1;
      if (was_legal) turns.push_back(written_.turns[ply]);
      go_to(*drafts[0], ply);
      const std::vector<double> costs = implausibility(*game_, turns);
      for (size_t i = 0; i < drafts.size(); ++i) {
        const bool replaces = was_legal && drafts[i]->changes[0].kind == ChangeKind::Replace;
        drafts[i]->cost += costs[i] - (replaces ? costs.back() : 0);
      }
    }
  }

  void keep_cheapest(size_t most) {
    std::ranges::stable_sort(whole_, {},
                             [](const Draft& draft) { return std::pair(draft.changes.size(), draft.cost); });
    std::vector<Draft> kept;
    for (Draft& draft : whole_) {
      const bool fewest = kept.empty() || draft.changes.size() == kept[0].changes.size();
      if (fewest && kept.size() < most && std::ranges::count(kept, draft.turns, &Draft::turns) == 0)
        kept.push_back(std::move(draft));
    }
    whole_ = std::move(kept);
  }

  std::vector<Repair> ranked(const Implausibility& implausibility) {
    marks_checks_ =
        std::ranges::any_of(written_.words, [](std::string_view word) { return word.ends_with('+'); });
    keep_cheapest(most_judged);
    const bool spells_as_we_do =
        5 * cost_of_spellings(written_, 0) <= per_odd_spelling * double(written_.turns.size());
    if (spells_as_we_do)
      for (Draft& draft : whole_) draft.cost += cost_of_spellings(draft, size_t(draft.changes[0].ply - 1));
    if (whole_.size() > 1) add_cost_of_sense(implausibility);
    keep_cheapest(most_repairs);
    std::vector<Repair> repairs;
    for (Draft& draft : whole_) repairs.push_back(std::move(draft.changes));
    return repairs;
  }

  const Assumptions& assumed_;
  std::optional<uint64_t> seed_;
  std::unique_ptr<Game> game_;
  std::deque<std::string> spellings_;
  Draft written_;
  std::vector<size_t> numbered_;  // the words that follow a move number
  Notation notation_ = Notation::People;
  bool marks_checks_ = false;
  int64_t tries_left_ = most_tries;
  std::vector<Draft> whole_, partial_;
};

}  // namespace

std::string_view name(Change::Kind kind) {
  return std::array{"replace", "insert", "delete", "swap"}[number(kind)];
}

std::vector<Repair> find_repairs(const Record& record, const Replayer& replayer,
                                 const Implausibility& implausibility) {
  return RepairSearch(record, replayer).run(implausibility);
}

}  // namespace chesses::record
