#include "chesses/store/record_file.h"

#include <sys/file.h>

#include "chesses/base/descriptor.h"
#include "chesses/base/text.h"
#include "chesses/store/fingerprint.h"

namespace chesses::store {
namespace {

// The last game in a file's text that has the fingerprint.
std::optional<std::string_view> game_with(uint64_t wanted, std::string_view games) {
  constexpr std::string_view xiangqi_tag = "[Game \"Chinese Chess\"]\n";  // it comes before Event
  while (!games.empty()) {
    const size_t before = games.rfind("\n[Event ");
    size_t start = before == games.npos ? 0 : before + 1;
    if (games.substr(0, start).ends_with(xiangqi_tag)) start -= xiangqi_tag.size();
    if (fingerprint(games.substr(start)) == wanted) return games.substr(start);
    games = games.substr(0, start);
  }
  return {};
}

// Programs that share a file take turns. Its folder is locked, since each write makes the file anew.
Descriptor lock_folder(const Path& folder) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (lock) flock(lock.get(), LOCK_EX);
  return lock;
}

}  // namespace

RecordFile::RecordFile(const Path& path, Earlier earlier, std::optional<Notation> notation)
    : path_(std::filesystem::absolute(path)), earlier_(earlier), notation_(notation) {
  remove_stale_drafts(path_.parent_path(), path_.filename().string());
}

std::optional<uint64_t> RecordFile::find(const table::Table& table) const {
  std::error_code ignored;
  std::string games;
  if (!std::filesystem::is_regular_file(path_, ignored) || read_file(path_, games)) return {};
  // A game is saved before it is recorded, so a kill can leave the file one step behind.
  const uint64_t present = fingerprint(text_of(table));
  if (game_with(present, games)) return present;
  if (table.recorded && game_with(table.recorded->fingerprint, games)) return table.recorded->fingerprint;
  return {};
}

std::error_code RecordFile::write(const std::string& text, std::optional<uint64_t> replaced) {
  const Descriptor lock = lock_folder(path_.parent_path());
  std::error_code ignored;
  const bool is_stream = std::filesystem::is_other(path_, ignored);
  std::string games = streamed_;
  if (!is_stream && (earlier_ == Earlier::Keep || replaced)) {
    const std::error_code error = read_file(path_, games);
    if (error && error != std::errc::no_such_file_or_directory) return error;
  }
  if (const auto old = replaced ? game_with(*replaced, games) : std::nullopt) {
    games.replace(old->data() - games.data(), old->size(), text);
  } else {
    while (!games.empty() && !games.ends_with("\n\n")) games += '\n';
    games += text;
  }
  if (const std::error_code error = write_atomically(path_, games, public_file)) return error;
  earlier_ = Earlier::Keep;
  if (is_stream) streamed_ = std::move(games);
  return {};
}

}  // namespace chesses::store
