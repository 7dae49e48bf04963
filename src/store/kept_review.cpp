#include "chesses/store/kept_review.h"

#include <cmath>

#include "chesses/base/text.h"
#include "chesses/players/computer.h"
#include "chesses/store/fingerprint.h"
#include "chesses/store/user_database.h"
#include "chesses/study/puzzle.h"

namespace chesses::store {
namespace {

constexpr double millionth = 1e-6;
constexpr uint64_t hasty_nodes = study::analysis_nodes / 8;

// Each covers the whole game up to its turn, since repetition depends on that.
std::vector<int64_t> judgement_ids(const Game& game) {
  const auto line = game.at(0);
  Key id = fingerprint(cat(game.variant().name, ' ', game.house().text(), ' ', line->position()));
  std::vector<int64_t> ids;
  for (const Turn turn : game.turns()) {
    id = mix(id, fingerprint(line->text(turn, Notation::Coord)));
    ids.push_back(int64_t(id));
    line->play(turn);
  }
  return ids;
}

// Its chance in millionths, its centipawns, its mate or "-", and its turns.
std::string write_scored_line(const Game& game, const players::ScoredLine& line) {
  const players::Score& score = line.score;
  return cat(std::lround(score.chance / millionth), ' ', score.centipawns, ' ',
             score.mate ? cat(*score.mate) : "-", ' ', study::write_line(game, line.turns));
}

std::optional<players::ScoredLine> read_scored_line(const Game& game, std::string_view text) {
  const auto next_number = [&text] { return to_number(take_word(text), INT32_MIN, INT32_MAX); };
  players::Score score;
  score.chance = next_number().value_or(0) * millionth;
  score.centipawns = next_number().value_or(0);
  score.mate = next_number();
  const Expected<std::vector<Turn>> turns = study::read_line(game, text);
  if (!turns || turns->empty()) return {};
  return players::ScoredLine{score, *turns};
}

std::optional<study::Judgement> read_judgement(const Rows& row, const Game& game, Turn turn) {
  const std::optional<players::ScoredLine> best = read_scored_line(game, row.text(0));
  const std::optional<players::ScoredLine> played = read_scored_line(game, row.text(1));
  const Expected<std::vector<Turn>> quoted = study::read_line(game, row.text(6));
  if (!best || !played || !quoted) return {};
  study::Judgement judgement{game.mover(), *best, *played, game.choices(turn.roll).size() == 1};
  judgement.in_book = row.integer(2) != 0;
  if (game.rolls().size() > 1) judgement.roll_luck = row.real(3);
  if (turn.outcome != Chance::None) judgement.outcome_luck = row.real(4);
  judgement.remark = {study::Remark::Kind(row.integer(5)), *quoted, study::read_tactics(row.text(7)),
                      int(row.integer(8))};
  if (quoted->empty() && judgement.grade() != study::Grade::Sound) return {};
  return judgement;
}

}  // namespace

int review_threads() { return std::clamp(int(std::thread::hardware_concurrency()) - 1, 1, 4); }

KeptReview::KeptReview(const Game& game, study::ReviewOptions options, Care care)
    : ids_(judgement_ids(game)) {
  study::Judgements known;
  try {
    database_.emplace(open_user_database());
    known = recall(game, options.first_ply);
  } catch (const DatabaseError&) {
    database_.reset();
  }
  if (care == Care::Hasty) {
    database_.reset();
    options.pace = study::Pace::Prompt;
    options.make_analyst = [&variant = game.variant()](const std::atomic<bool>* stop) {
      return study::Analyst(players::make_computer(variant), {.nodes = hasty_nodes, .stop = stop});
    };
  }
  review_.emplace(game, std::move(options), std::move(known));
}

study::Judgements KeptReview::recall(const Game& game, int first_ply) {
  study::Judgements known(game.plies());
  const auto before = game.at(first_ply);
  for (int ply = before->plies(); ply < game.plies(); ++ply) {
    Rows row = database_->query(
        "SELECT best, played, in_book, roll_luck, outcome_luck, remark, remark_line, tactics, moves_to_win"
        " FROM judgements WHERE id = ?",
        {ids_[ply]});
    if (row.next()) known[ply] = read_judgement(row, *before, game.turns()[ply]);
    before->play(game.turns()[ply]);
  }
  return known;
}

void KeptReview::keep(int ply) {
  const study::Judgement& judgement = *review_->judgements()[ply];
  const study::Remark& remark = judgement.remark;
  const auto before = review_->game().at(ply);
  database_->run(
      "INSERT OR REPLACE INTO judgements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {ids_[ply], write_scored_line(*before, judgement.best), write_scored_line(*before, judgement.played),
       judgement.in_book, judgement.roll_luck.value_or(0), judgement.outcome_luck.value_or(0),
       number(remark.kind), study::write_line(*before, remark.line), study::write_tactics(remark.tactics),
       remark.moves_to_win});
}

void KeptReview::collect() {
  const std::vector<int> judged = review_->collect();
  if (!database_ || judged.empty()) return;
  try {
    database_->begin();
    for (const int ply : judged) keep(ply);
    database_->commit();
  } catch (const DatabaseError&) {
    database_.reset();
  }
}

void KeptReview::finish(const std::atomic<bool>* stop) {
  constexpr Millis between_looks{20};
  while (!review_->done() && !(stop && *stop)) {
    Wait wait;
    review_->prepare(wait);
    if (stop) wait.until(now() + between_looks);
    wait.block();
    collect();
  }
}

}  // namespace chesses::store
