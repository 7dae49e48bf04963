#include "chesses/record/game_filter.h"

#include <algorithm>
#include <utility>

#include "chesses/base/text.h"
#include "chesses/record/foreign.h"
#include "chesses/record/words.h"

namespace chesses::record {
namespace {

MaybeRefusal play_words(Game& game, const std::vector<std::string>& words, const Assumptions& assumed) {
  for (const std::string& word : words) {
    const Expected<Turn> turn =
        game.read(assumed.letters ? in_english(word, *assumed.letters, game.variant()) : word);
    if (!turn) return turn.error();
    if (!game.complete(*turn)) return missing_outcome(game, *turn, word);
    game.play(*turn);
  }
  return {};
}

Key mix_text(Key key, std::string_view text) { return mix(key, std::hash<std::string_view>()(text)); }

bool has_targets(const Query& query) {
  return !query.reaches.empty() || !query.materials.empty() || !query.patterns.empty();
}

bool only_about_tags(std::span<const GameTest> tests) {
  return std::ranges::all_of(tests, &GameTest::is_about_tags);
}

bool asks_of_moves(const Query& query) {
  return has_targets(query) || query.unique || !only_about_tags(query.tests) ||
         !only_about_tags(query.alternatives);
}

Assumptions without_writing(Assumptions assumed) {
  assumed.rewrite.reset();
  return assumed;
}

}  // namespace

Expected<std::unique_ptr<Game>> game_reaching(std::string_view text, Setup setup,
                                              const Assumptions& assumed) {
  Expected<std::unique_ptr<Game>> game = new_game(setup);
  if (!game) return game;
  const std::vector<std::string> words = turn_words({cat(text)});
  const MaybeRefusal as_turns = play_words(**game, words, assumed);
  if (!as_turns && !words.empty()) return game;
  const bool began_as_turns = (*game)->plies() > 0;
  const MaybeRefusal as_position = (*game)->reset(text);
  if (!as_position) return game;
  if (!as_turns || among('/', text)) return *as_position;
  if (began_as_turns) return *as_turns;
  return Refusal{bad_position, cat("as turns, ", as_turns->message, "; and it is a ", as_position->message)};
}

GameFilter::GameFilter(const Query& query, Assumptions assumed)
    : query_(query), replayer_(asks_of_moves(query) ? without_writing(assumed) : assumed) {
  if (assumed.rewrite && asks_of_moves(query)) writer_.emplace(std::move(assumed));
}

Replayer& GameFilter::writer(const Record& record) {
  if (!writer_) return replayer_;
  writer_->judge(record);
  return *writer_;
}

const Ruling* GameFilter::judge_if_wanted(const Record& record) {
  const auto tag_passes = [&](const GameTest& test) { return test.is_about_tags() && test.passes(record); };
  const auto tag_fails = [&](const GameTest& test) { return test.is_about_tags() && !test.passes(record); };
  if (std::ranges::any_of(query_.tests, tag_fails)) return nullptr;
  const bool has_alternative =
      query_.alternatives.empty() || std::ranges::any_of(query_.alternatives, tag_passes);
  if (!has_alternative && only_about_tags(query_.alternatives)) return nullptr;

  const Ruling& ruling = replayer_.judge(record);
  if (!has_alternative || !only_about_tags(query_.tests)) {
    const GameFacts facts = facts_of(record, ruling);
    const auto board_passes = [&](const GameTest& test) {
      return !test.is_about_tags() && test.passes(facts);
    };
    const auto board_fails = [&](const GameTest& test) {
      return !test.is_about_tags() && !test.passes(facts);
    };
    if (std::ranges::any_of(query_.tests, board_fails)) return nullptr;
    if (!has_alternative && std::ranges::none_of(query_.alternatives, board_passes)) return nullptr;
  }
  if (has_targets(query_) && !(ruling.start && meets_targets())) return nullptr;
  return &ruling;
}

GameFacts GameFilter::facts_of(const Record& record, const Ruling& ruling) const {
  GameFacts facts{.ok = !ruling.error};
  if (const Expected<const Variant*> variant = variant_of(record, replayer_.assumed()))
    facts.variant = *variant;
  else
    facts.tags = tags_of(record);
  if (ruling.start) facts.plies = replayer_.game().plies();
  if (facts.ok && ruling.ending)
    facts.reason = id_of(ruling.ending.reason);
  else if (facts.ok && record.find("Reason"))
    facts.reason = record.tag("Reason");
  return facts;
}

const GameFilter::Targets& GameFilter::targets() {
  const Game& game = replayer_.game();
  const Assumptions& assumed = replayer_.assumed();
  const auto [entry, is_new] =
      targets_.try_emplace({&game.variant(), game.house().text(), game.colour(Seat::First)});
  Targets& made = entry->second;
  if (!is_new) return made;

  const auto keep = [&made](auto target, auto& list) {
    made.possible &= bool(target);
    if (target) list.push_back(std::move(*target));
  };
  Setup setup{&game.variant(), game.house().text(), assumed.setup.position};
  if (!new_game(setup)) setup.position.clear();
  for (const std::string& text : query_.reaches) keep(game_reaching(text, setup, assumed), made.positions);
  for (const std::string& text : query_.materials) keep(material_counts(game, text), made.pieces);
  for (const std::string& text : query_.patterns) keep(pattern_counts(game, text), made.pieces);
  return made;
}

bool GameFilter::meets_targets() {
  const Game& game = replayer_.game();
  const Targets& wanted = targets();
  reached_ = 0;
  for (const std::unique_ptr<Game>& position : wanted.positions) {
    const std::optional<int> ply = game.first_ply_like(*position);
    if (!ply) return false;
    reached_ = std::max(reached_, *ply);
  }
  return wanted.possible &&
         std::ranges::all_of(wanted.pieces, [&](const auto& counts) { return game.ever_had(counts); });
}

std::optional<Key> GameFilter::identity(const Record& record, const Ruling& ruling) const {
  if (!ruling.start || record.fault) return {};
  const Game& game = replayer_.game();
  Key key = mix_text(mix_text(*ruling.start, game.variant().name), game.house().text());
  for (const Turn turn : game.turns())
    key = mix(key, uint64_t(turn.move) << 32 | uint64_t(turn.roll) << 16 | uint64_t(turn.outcome));
  if (game.plies() == 0) {
    key = mix_text(key, record.tag("White"));  // which some files of other games have too
    for (const std::string_view seat : split(game.variant().seats))
      key = mix_text(key, trim(record.tag(seat)));
  }
  // A bad game goes on past the turns that could be played.
  if (ruling.error)
    for (const Record::Item& item : record.items)
      if (item.kind == Record::Kind::Word) key = mix_text(key, record[item.text]);
  return key;
}

}  // namespace chesses::record
