// Short ways to ask what a file's bytes come to.
#pragma once

#include "chesses/record/reader.h"
#include "chesses/record/replayer.h"
#include "chesses/table/luck.h"
#include "support.h"

namespace chesses {

// Each game's moves in coordinates, or its error's place and rule, with any warnings.
inline std::string read(const std::string& bytes, Assumptions assumed = {}) {
  assumed.outcome = seeded_outcome;
  Reader reader(bytes_of_text(bytes), {}, &assumed);
  Replayer replayer(assumed);
  std::vector<std::string> games;
  for (Record record; reader.next(record);) {
    const Ruling& ruling = replayer.judge(record);
    std::vector<std::string> words;
    if (ruling.error)
      words.push_back(
          cat(ruling.error->at.line, ':', ruling.error->at.column, ' ', ruling.error->refusal.rule));
    for (int ply = 0; !ruling.error && ply < replayer.game().plies(); ++ply)
      words.push_back(replayer.game().at(ply)->text(replayer.game().turns()[ply], Notation::Coord));
    if (!ruling.error && ruling.recorded != "*") words.push_back(ruling.recorded);
    for (const Fault& warning : ruling.warnings) words.push_back(cat('!', warning.refusal.rule));
    games.push_back(join(words, " "));
  }
  return join(games, " | ");
}

inline std::string rewritten(const std::string& bytes, Notation notation = Notation::People) {
  Reader reader(bytes_of_text(bytes));
  Replayer replayer({.rewrite = notation});
  std::string out;
  for (Record record; reader.next(record);) {
    if (const auto& error = replayer.judge(record).error) FAIL(error->refusal.message);
    replayer.write(record, out);
  }
  return out;
}

inline std::string moves_of(const std::string& pgn) { return cat(trim(pgn.substr(pgn.find("\n\n")))); }

}  // namespace chesses
