#include "chesses/net/club/collector.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/store/fingerprint.h"

namespace chesses::net {

Path GameCollector::mark_file() const {
  const ClubAddress& address = client_.address();
  std::error_code ignored;
  const std::string place =
      address.remote() ? address.place : std::filesystem::canonical(address.place, ignored).string();
  return state_folder() / "clubs" / cat(client_.lobby().me, '-', store::fingerprint(place));
}

bool GameCollector::busy() const {
  return client_.link() == table::Session::Link::Live && !library_failed_ &&
         (fetching_ || client_.awaits_answers());
}

// A board puts its game in the library as it opens. One that cannot open is damaged, and is passed over.
void GameCollector::keep_fetched_game() {
  library_failed_ = !fetching_->alerts.empty();
  fetching_.reset();
  if (library_failed_) return;
  collected_ = fetching_order_;
  make_folder_for(mark_file());
  write_atomically(mark_file(), cat(*collected_, '\n'), private_file);
}

void GameCollector::pump() {
  client_.pump();
  if (client_.link() != table::Session::Link::Live) return asked_at_.reset();
  const Lobby& lobby = client_.lobby();
  if (!table::is_member_name(lobby.me)) return;
  if (!collected_) {
    std::string text;
    read_file(mark_file(), text);
    collected_ = to_number<int64_t>(trim(text), 0, INT64_MAX).value_or(0);
  }
  if (fetching_ && fetching_->link() != table::Session::Link::Joining) keep_fetched_game();
  if (busy() || library_failed_) return;

  const auto next =
      std::ranges::find_if(lobby.finished, [&](const auto& game) { return game.order > *collected_; });
  if (next != lobby.finished.end()) {
    fetching_order_ = next->order;
    fetching_ = client_.open(next->id, Notation::People, {});
    return;
  }
  const auto latest = std::ranges::find_if(
      lobby.results, [&](const table::Listing& result) { return result.seats(lobby.me); });
  const std::pair present(*collected_, latest == lobby.results.end() ? 0 : latest->id);
  if (asked_at_ != present) client_.ask_for_finished(*collected_);
  asked_at_ = present;
}

}  // namespace chesses::net
