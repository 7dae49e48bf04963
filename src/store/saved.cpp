#include "chesses/store/saved.h"

#include "chesses/base/text.h"
#include "chesses/record/reader.h"
#include "chesses/record/replayer.h"
#include "chesses/table/events.h"
#include "store/saved_format_1.h"

namespace chesses::store {
namespace {

// "Save01". Tags are written in the order of their names.
std::string event_tag(size_t index) { return cat(index < 9 ? "Save0" : "Save", index + 1); }

Expected<table::Table> read_events(const record::Record& record, const record::Replayer& replayer) {
  table::Table table({.date = printable(record.tag("Date"))}, replayer.game());
  table.note_times(replayer.tree());
  const std::optional<size_t> count = to_number<size_t>(record.tag("SaveEvents"), 1, record.tags.size());
  if (!count) return damaged_save("it does not say how many events it has");
  for (size_t i = 0; i < *count; ++i) {
    if (!record.find(event_tag(i))) return damaged_save(cat("it lacks the tag ", event_tag(i)));
    if (const MaybeRefusal wrong = apply_event(table, record.tag(event_tag(i)), table::Audience::Store))
      return damaged_save(wrong->message);
  }
  if (const MaybeRefusal wrong = reopen(table)) return damaged_save(wrong->message);
  return table;
}

}  // namespace

std::string write_saved(const table::Table& table) {
  const table::Events events = facts_of(table);
  record::Tags tags{{"SaveFormat", cat(save_format)}, {"SaveEvents", cat(events.size())}};
  for (size_t i = 0; i < events.size(); ++i) tags.emplace_back(event_tag(i), events[i]);
  return table.record(tags, Notation::People);
}

Expected<table::Table> read_saved(record::ByteSource source) {
  record::Record record;
  try {
    record::Reader(std::move(source)).next(record);
  } catch (const std::runtime_error& unreadable) {
    return damaged_save(unreadable.what());
  }
  if (!record.find("SaveFormat")) return damaged_save("it has no SaveFormat tag");
  const std::optional<int> format = to_number(record.tag("SaveFormat"), 1, save_format);
  if (!format)
    return Refusal{"save.format", cat("the game was saved in format ", quote(record.tag("SaveFormat")),
                                      ", which needs a later release")};
  record::Replayer replayer({.keeps_annotations = true});
  if (const auto& error = replayer.judge(record).error)
    return damaged_save(cat("line ", error->at.line, ": ", error->refusal.message));
  if (record.result.empty()) return damaged_save("it is cut short");
  return format == 1 ? read_format_1(record, replayer.game()) : read_events(record, replayer);
}

}  // namespace chesses::store
