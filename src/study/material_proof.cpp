#include "study/material_proof.h"

namespace chesses::study {
namespace {

constexpr int proof_nodes = 40'000, longest_proof = 16;
constexpr int greatest_swing = 20;  // of an exchange

}  // namespace

bool is_free_of_chance(const Game& game) {
  if (!game.variant().has_chance) return true;
  const auto is_complete = [&](Turn turn) { return game.complete(turn); };
  return game.dice().empty() && std::ranges::all_of(game.choices(Chance::None), is_complete);
}

MaterialProof::MaterialProof(const Game& start, Seat winner)
    : prices_(start),
      winner_(winner),
      colour_(start.colour(winner)),
      start_balance_(prices_.balance(start.board(), colour_)) {}

int MaterialProof::gain(const Game& game) const {
  return prices_.balance(game.board(), colour_) - start_balance_;
}

int MaterialProof::settled_gain(Game& game) {
  const int now = gain(game);
  if (game.ending() || !is_free_of_chance(game)) return now;
  int settled = now;
  while (settled < now + greatest_swing && forces(game, settled + 1, {})) ++settled;
  while (settled > now - greatest_swing && !forces(game, settled, {})) --settled;
  return settled;
}

bool MaterialProof::forces(Game& game, int goal, std::span<const Turn> line) {
  goal_ = goal;
  line_ = line;
  nodes_left_ = proof_nodes;
  return search(game, int(line.size()), 0);
}

// The greatest captures first.
std::vector<MaterialProof::Candidate> MaterialProof::candidates(const Game& game) const {
  std::vector<Candidate> all;
  for (const Turn turn : game.choices(Chance::None)) {
    const Gesture gesture = game.gesture(turn);
    const bool may_queen = std::ranges::count(gesture.answers, 'Q', &Answer::piece) > 0;
    all.push_back({turn, prices_.of(gesture.taken) + (may_queen ? prices_.of('Q') : 0)});
  }
  std::ranges::stable_sort(all, std::greater{}, &Candidate::takes);
  return all;
}

bool MaterialProof::search(Game& game, int depth, int ply) {
  if (const Ending ending = game.ending()) return ending.winner == winner_;
  --nodes_left_;
  if (nodes_left_ < 0 || !is_free_of_chance(game)) return false;
  if (ply == longest_proof) return gain(game) >= goal_;
  return game.mover() == winner_ ? winner_finds_a_way(game, depth, ply)
                                 : every_defence_fails(game, depth, ply);
}

bool MaterialProof::winner_finds_a_way(Game& game, int depth, int ply) {
  const int lacking = goal_ - gain(game);
  const bool in_check = game.in_check();
  if (lacking <= 0 && !in_check) return true;
  std::vector<Candidate> turns = candidates(game);
  const auto is_in_line = [&](const Candidate& one) {
    return depth > 0 && std::ranges::count(line_, one.turn) > 0;
  };
  std::stable_partition(turns.begin(), turns.end(), is_in_line);
  for (const Candidate& candidate : turns) {
    if (depth <= 0 && !in_check && candidate.takes < lacking) break;
    game.play(candidate.turn);
    const bool is_forcing = in_check || candidate.takes > 0 || is_in_line(candidate) || game.in_check();
    const bool works = is_forcing && search(game, depth - 1, ply + 1);
    game.undo();
    if (works) return true;
  }
  return false;
}

bool MaterialProof::every_defence_fails(Game& game, int depth, int ply) {
  const int spare = gain(game) - goal_;
  const bool may_rest = depth <= 0 && !game.in_check();
  if (may_rest && spare < 0) return false;
  for (const Candidate& candidate : candidates(game)) {
    if (may_rest && candidate.takes <= spare) break;
    game.play(candidate.turn);
    // A check or a capture must not push the loss out of sight.
    const bool delays = depth > 0 && (game.in_check() || candidate.takes > 0) && ply < longest_proof / 2;
    const bool fails = search(game, delays ? depth + 1 : depth - 1, ply + 1);
    game.undo();
    if (!fails) return false;
  }
  return true;
}

}  // namespace chesses::study
