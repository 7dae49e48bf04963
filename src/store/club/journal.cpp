#include "store/club/journal.h"

#include "chesses/base/text.h"

namespace chesses::store {
namespace {

std::optional<table::TableId> take_id(std::string_view& text) {
  return to_number(take_word(text), 1, INT32_MAX - 1);
}

// From the text after "table". Its count of bytes is not believed: the next entry says where this one ends.
JournalEntry read_heading(std::string_view text, int64_t last_stamp) {
  JournalEntry entry{.stamp = to_number<int64_t>(take_word(text), 0, int64_t{1} << 50).value_or(last_stamp)};
  take_word(text);
  entry.listing = table::read_listing(text);
  entry.id = take_id(text);
  return entry;
}

class JournalReader {
 public:
  Journal read(std::string_view text) {
    for (const std::string_view line : lines_between_zeros(text)) take_line(line);
    if (entry_)
      entry_->is_torn = !text.ends_with('\n') || (!entry_->saved.empty() && !text.ends_with("*\n\n"));
    end_entry();
    return std::move(journal_);
  }

 private:
  void take_line(std::string_view line) {
    std::string_view rest = line;
    const std::string_view word = take_word(rest);
    const bool begins_another_game = word == "[Event" && (!entry_ || contains(entry_->saved, "[Result"));
    if (!is_listed(word, "table gone last alive") && !begins_another_game) {
      // A heading whose first word is damaged still shows itself by its listing.
      if (contains(rest, " ; ") && !line.starts_with('[')) return begin_entry(rest);
      if (entry_) entry_->saved += cat(line, '\n');
      return;
    }
    if (word == "table") return begin_entry(rest);
    end_entry();
    if (begins_another_game) entry_ = {.stamp = journal_.last_stamp, .saved = cat(line, '\n')};
    if (word == "alive")
      journal_.last_stamp = to_number<int64_t>(rest, 0, int64_t{1} << 50).value_or(journal_.last_stamp);
    if (word == "last") note_id(take_id(rest).value_or(0));
    if (word == "gone") journal_.tables.erase(take_id(rest).value_or(0));
  }

  void begin_entry(std::string_view heading) {
    end_entry();
    entry_ = read_heading(heading, journal_.last_stamp);
    journal_.last_stamp = entry_->stamp;
  }

  void end_entry() {
    if (!entry_) return;
    note_id(entry_->id.value_or(0));
    if (entry_->id)
      journal_.tables[*entry_->id].push_back(std::move(*entry_));
    else
      journal_.strays.push_back(std::move(*entry_));
    entry_.reset();
  }

  void note_id(table::TableId id) { journal_.last_id = std::max(journal_.last_id, id); }

  Journal journal_;
  std::optional<JournalEntry> entry_;
};

}  // namespace

Journal read_journal(std::string_view text) { return JournalReader().read(text); }

std::vector<std::string_view> lines_between_zeros(std::string_view text) {
  using namespace std::string_view_literals;
  return split(text, "\r\n\0"sv);
}

std::string_view tag_in(std::string_view record, std::string_view name) {
  const std::string opening = cat('[', name, " \"");
  const size_t start = record.find(opening);
  if (start == record.npos) return "";
  record.remove_prefix(start + opening.size());
  return record.substr(0, record.find_first_of("\"\n"));
}

}  // namespace chesses::store
