#include "chesses/record/scanner.h"

#include "chesses/base/text.h"

namespace chesses {

constexpr size_t window = 2 * size_t{limit::tag};  // always in view, so that no word or tag is cut by a read

bool Scanner::fill() {
  if (rest().size() >= window || drained_) return !rest().empty();
  const size_t used = at_ - buffer_.data();
  buffer_.erase(0, used);
  passed_ += used;
  line_start_ -= int64_t(used);
  at_ = buffer_.data();
  while (!drained_ && buffer_.size() < window) drained_ = !input_.read(buffer_);
  at_ = buffer_.data();
  return !buffer_.empty();
}

void Scanner::advance(size_t bytes) {
  for (const char* const end = at_ + bytes; at_ != end; ++at_) {
    line_start_ += is_continuation(*at_);
    if (*at_ != '\n') continue;
    ++line_;
    line_start_ = at_ + 1 - buffer_.data();
  }
}

void Scanner::skip_line() {
  while (fill() && *at_ != '\n') advance(line().size());
}

}  // namespace chesses
