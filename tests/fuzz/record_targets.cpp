// Files of games, their repair, and the queries that pick among them.
#include "chesses/record/game_filter.h"
#include "chesses/record/pipeline.h"
#include "chesses/record/reader.h"
#include "chesses/record/repair.h"
#include "chesses/record/replayer.h"
#include "chesses/record/unseen_tags.h"
#include "chesses/table/luck.h"
#include "fuzz/targets.h"
#include "parts.h"
#include "record/formats/formats.h"

namespace chesses::fuzz {
namespace {

std::string rewritten(std::string_view text, bool must_be_good) {
  Reader reader(bytes_of_text(cat(text)), must_be_good ? "UTF-8" : "");
  Replayer replayer({.outcome = seeded_outcome, .rewrite = Notation::People});
  std::string out;
  for (Record record; reader.next(record);) {
    const auto& error = replayer.judge(record).error;
    promise(!error || !must_be_good,
            cat("what was written can be read:\n", text, error ? error->refusal.message : ""));
    if (!error) replayer.write(record, out);
  }
  return out;
}

void record(std::string_view input) {
  if (binary_format(input) && !is_xqf(input.substr(0, 1024))) return;
  const std::string once = rewritten(input, false), twice = rewritten(once, true);
  promise(once == twice, cat("writing is idempotent:\n", once, twice));
}

// The input is the tree of a file whose header is sound.
void xqf(std::string_view input) {
  std::string header = "XQ\x0a";
  header.resize(16);
  for (const int side : {0, 1})
    for (const int point : {0, 10, 20, 30, 40, 50, 60, 70, 80, 12, 72, 3, 23, 43, 63, 83})
      header += char(side == 0 ? point : 89 - point);
  header.resize(1024);
  record(cat(header, input));
}

void encoding(std::string_view input) {
  const auto decoded = [input](size_t step) {
    Input stream({[rest = input, step](std::span<char> buffer) mutable {
      const size_t size = rest.copy(buffer.data(), std::min(step, buffer.size()));
      rest.remove_prefix(size);
      return size;
    }});
    std::string out;
    while (stream.read(out)) {
    }
    return out;
  };
  try {
    for (const size_t step : {size_t{3}, input.size()}) {
      const std::string text = decoded(step);
      promise(utf8_length(text) == text.size() && !among('\r', text),
              "decoded text is UTF-8 with plain newlines");
    }
  } catch (const std::runtime_error& error) {
    promise(contains(error.what(), "binary"), error.what());
  }
}

// The input is a score sheet.
void repair(std::string_view input) {
  if (binary_format(input)) return;
  Reader reader(bytes_of_text(cat(input)), "UTF-8");
  Replayer replayer({.outcome = seeded_outcome});
  Record sheet;
  if (!reader.next(sheet)) return;
  const Ruling& ruling = replayer.judge(sheet);
  if (!ruling.start || !ruling.error || ruling.error->move_number == 0) return;
  const auto all_alike = [](const Game&, std::span<const Turn> turns) {
    return std::vector<double>(turns.size());
  };
  for (const Repair& changes : find_repairs(sheet, replayer, all_alike)) {
    promise(!changes.empty(), "a repair changes something");
    for (const Change& change : changes) {
      const std::string words = change.written + change.text;
      promise(change.ply > 0 && printable(words) == words, "a change has a place, and is plain text");
    }
  }
}

// Five lines are the values of --games, --where, --reaches, --material and --pattern. The rest is a file.
void query(std::string_view input) {
  if (const std::optional<GameList> games = GameList::read(take_line(input)))
    promise(games->has(games->last()), "a list of games has its last");
  Query wanted;
  if (const Expected<GameTest> test = GameTest::read(take_line(input)))
    wanted.tests.push_back(*test);
  else
    promise(printable(test.error().message) == test.error().message, "an error is plain text");
  for (std::vector<std::string>* values : {&wanted.reaches, &wanted.materials, &wanted.patterns})
    if (const std::string_view value = take_line(input); !value.empty()) values->emplace_back(value);
  if (binary_format(input)) return;

  GameFilter filter(wanted, {.outcome = seeded_outcome});
  Reader reader(bytes_of_text(cat(input)), "UTF-8");
  for (Record game; reader.next(game);) {
    for (const GameTest& test : wanted.tests)
      promise(!test.is_about_tags() || test.passes(game) == test.passes(GameFacts{tags_of(game)}),
              "a record and its tags pass the same tests");
    if (const Ruling* const ruling = filter.judge_if_wanted(game)) filter.identity(game, *ruling);
  }
  UnseenTags(wanted).hints();
}

}  // namespace

std::vector<Target> record_targets() {
  return {{"record", record}, {"xqf", xqf}, {"encoding", encoding}, {"repair", repair}, {"query", query}};
}

}  // namespace chesses::fuzz
