#include "cli/reading.h"

#include <algorithm>

#include "chesses/record/foreign.h"
#include "chesses/table/luck.h"
#include "cli/output.h"

namespace chesses::cli {

namespace {

// A position that no game can reach is wrong usage, not an empty answer.
void check_reachable(const std::string& text, const record::Assumptions& assumed) {
  if (trim(text).empty()) throw UsageError("--reaches needs a position, or turns from the start");
  const auto is_of = [&](const Variant* variant) {
    return bool(record::game_reaching(text, {variant}, assumed));
  };
  const auto assumed_game = record::game_reaching(text, assumed.setup, assumed);
  if (assumed_game || std::ranges::any_of(variants(), is_of)) return;
  throw UsageError(cat("--reaches ", quote(text), ": ", assumed_game.error().message));
}

// So are pieces that no game has.
void check_pieces(std::string_view option, const std::string& text, const CommonOptions& common,
                  auto read_counts) {
  const auto counts = read_counts(**new_game({common.setup().variant}), text);
  const auto is_of = [&](const Variant* variant) { return bool(read_counts(**new_game({variant}), text)); };
  if (counts || (!common.variant && std::ranges::any_of(variants(), is_of))) return;
  throw UsageError(cat(option, ' ', quote(text), ": ", counts.error().message));
}

record::GameTest read_game_test(const std::string& text) {
  return or_usage_error(record::GameTest::read(text));
}

void report_passed_over(int files) {
  report(cat("chesses: passed over ", counted(files, "file"),
             " not named as records are (.pgn, .txt, .xqf and so on)"));
}

}  // namespace

void declare_where(Options& options, std::vector<record::GameTest>& tests) {
  options.list("where", "TEST", tests, "Only the games that pass, such as player~ann; may be repeated",
               read_game_test);
}

void declare_letters(Options& options, const record::PieceLetters*& letters) {
  const auto read = [](const std::string& given) -> const record::PieceLetters* {
    std::vector<std::string> known;
    for (const record::PieceLetters& language : record::piece_letters()) {
      if (lower(given) == language.language) return &language;
      known.emplace_back(language.language);
    }
    if (lower(given) == "en") return nullptr;
    throw BadValue(listed(known, "or"), given);
  };
  options.add("letters", "LANGUAGE", letters, "Read chess pieces by this language's letters", read)
      .offering("de fr es it nl pt pl ru");
}

void ReadingOptions::declare(Options& options) {
  options.add("game", "LIST", game, "Only these games of each file, such as 3-7,9",
              [](const std::string& given) {
                if (std::optional<record::GameList> list = record::GameList::read(given)) return *list;
                throw BadValue("whole numbers from 1 and rising ranges, such as 3-7,9", given);
              });
  options.number("ply", "N", ply, 0, INT32_MAX, "Stop after this many turns");
  options.text("encoding", "NAME", encoding, "The files' encoding, in place of detecting it");
  declare_letters(options, letters);
}

void ReadingOptions::declare_query(Options& options) {
  declare_where(options, query.tests);
  options.list("any", "TEST", query.alternatives, "As --where, but one of those given is enough",
               read_game_test);
  options.list("reaches", "POSITION", query.reaches,
               "Only the games that reach this position, or that of these turns");
  options.list("material", "TEXT", query.materials,
               "Only the games that come to just these pieces, such as KRP*vKR");
  options.list("pattern", "PIECES", query.patterns,
               "Only the games where these stand together, such as 'Bh7 kg8'");
  options.flag("unique", query.unique, "Drop each game that repeats an earlier one");
  options.flag("openings", openings, "Give each game the Opening and ECO tags that it lacks");
  options.flag("strict", strict, "Count warnings, wrong marks and play after a draw as errors");
}

record::Assumptions ReadingOptions::assumptions(const CommonOptions& common) const {
  // A rule or a position that fits no game is wrong usage, not a bad game.
  const Setup setup = common.setup();
  const auto fits = [&](const Variant* variant) {
    return bool(new_game({variant, setup.house, setup.position}));
  };
  if (common.variant || std::ranges::none_of(variants(), fits)) common.game();
  if (encoding) record::Input(record::bytes_of_text(""), *encoding);
  record::Assumptions assumed{.setup = setup,
                              .variant_given = common.variant != nullptr,
                              .seed = common.seed,
                              .outcome = table::seeded_outcome,
                              .strict = strict,
                              .letters = letters};
  if (ply) assumed.last_ply = *ply;
  for (const std::string& text : query.reaches) check_reachable(text, assumed);
  for (const std::string& text : query.materials)
    check_pieces("--material", text, common, record::material_counts);
  for (const std::string& text : query.patterns)
    check_pieces("--pattern", text, common, record::pattern_counts);
  return assumed;
}

record::Visit ReadingOptions::visit(const record::Assumptions& assumed, bool& all_read) const {
  const auto complain = [&all_read](std::string_view file, const std::string& cause) {
    report(cat("chesses: ", file, ": ", cause));
    all_read = false;
  };
  return {.encoding = encoding,
          .games = game,
          .assumed = &assumed,
          .on_failure = complain,
          .on_pause = flush_output,
          .on_passed_over = report_passed_over};
}

std::vector<std::string> files_of(const Command& command) {
  record::RecordFiles files = record::record_files(command.arguments);
  if (files.passed_over > 0) report_passed_over(files.passed_over);
  return std::move(files.paths);
}

std::string fault_text(std::string_view file, int64_t game, const record::Fault& fault, bool warning) {
  std::string text = cat(file, ':', fault.at.line, ':', fault.at.column, ": game ", game);
  const bool at_a_move = fault.move_number > 0;
  if (at_a_move) text += cat(", move ", fault.move_number);
  text += warning ? ": warning: " : ": ";
  if (at_a_move && fault.refusal.rule != unreadable) text += quote(fault.word) + ": ";
  return cat(text, fault.refusal.message, " (", fault.refusal.rule, ')');
}

}  // namespace chesses::cli
