#include "chesses/store/record_writer.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/store/fingerprint.h"
#include "chesses/store/library.h"
#include "chesses/store/record_file.h"

namespace chesses::store {
namespace {

std::string warning(std::string_view what, const Path& path, std::error_code error) {
  return cat("warning: cannot write ", what, " to ", printable(path.string()), ": ", error.message());
}

}  // namespace

void RecordWriter::resume(const table::Table& table) {
  if (!options_.record && table.recorded)
    options_.record = std::make_shared<RecordFile>(table.recorded->file, RecordFile::Earlier::Keep);
  if (options_.record) recorded_ = options_.record->find(table);
  game_ = table.games;
}

void RecordWriter::begin(const table::Table& table) {
  if (game_ == table.games) return;
  game_ = table.games;
  record_lacks_a_game_ |= finished_ && record_failing_;
  recorded_.reset();
  kept_.reset();
}

void RecordWriter::write(const table::Table& table, const std::string& id) {
  begin(table);
  finished_ = bool(table.ending());
  if (kept_ && kept_->fingerprint != fingerprint(table.record())) take_out_of_library();
  if (!options_.record && !finished_) return;
  const std::string text = table.record();
  if (options_.record) update_record(options_.record->text_of(table));
  if (finished_ && options_.autosave && table.ending().reason != Reason::Aborted)
    keep_finished(table, text, id);
}

// The end was taken back, and a game counts once.
void RecordWriter::take_out_of_library() {
  remove_from_library(kept_->id);
  kept_.reset();
}

void RecordWriter::update_record(const std::string& text) {
  if (recorded_ == fingerprint(text) && !record_failing_) return;
  const std::error_code error = options_.record->write(text, recorded_);
  if (error && !record_failing_) alerts_.push_back(warning("the record", options_.record->path(), error));
  record_failing_ = bool(error);
  if (!error) recorded_ = fingerprint(text);
}

void RecordWriter::keep_finished(const table::Table& table, const std::string& text, const std::string& id) {
  if (kept_) return;
  const bool failed_before = std::erase(unkept_, text) > 0;
  if (const std::error_code error = add_to_library(table, id)) {
    if (!failed_before) alerts_.push_back(warning("the finished game", library_folder(), error));
    unkept_.push_back(text);
  } else {
    kept_ = {id, fingerprint(text)};
  }
  const std::error_code error = write_last_game(text);
  if (error && !last_failing_) alerts_.push_back(warning("the finished game", last_game_path(), error));
  last_failing_ = bool(error);
}

std::optional<table::RecordPlace> RecordWriter::place() const {
  if (!options_.record) return {};
  // A pipe or a device is for this run alone.
  std::error_code ignored;
  if (std::filesystem::is_other(options_.record->path(), ignored)) return {};
  return table::RecordPlace{options_.record->path(), recorded_.value_or(0)};
}

bool RecordWriter::has_kept(const table::Table& table) const {
  if (table.ending().reason == Reason::Aborted) return true;
  return table.ending() && !record_failing_ && kept_ && kept_->fingerprint == fingerprint(table.record());
}

std::string RecordWriter::last_words(const table::Table& table) const {
  const bool failed =
      !unkept_.empty() || last_failing_ || record_lacks_a_game_ || (finished_ && record_failing_);
  if (failed && options_.on_write_failure) options_.on_write_failure();
  std::vector<std::string> parts;
  if (table.ending()) {
    std::string words = capitalised(table.game().announce(table.ending())) + '.';
    if (!failed && !options_.record && kept_)
      words += " The record is in " + printable(last_game_path().string());
    else if (failed && unkept_.empty())
      words += " A file could not be written, but chesses games has the record.";
    parts.push_back(words);
  }
  for (const std::string& text : unkept_)
    parts.push_back(cat("A finished game could not be put in the library. Its record:\n", trim(text)));
  return join(parts, "\n");
}

}  // namespace chesses::store
