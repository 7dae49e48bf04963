// A window that slides over a stream of text, and knows its line and column.
#pragma once

#include "chesses/record/input.h"
#include "chesses/record/record.h"

namespace chesses {

class Scanner {
 public:
  explicit Scanner(ByteSource source, const std::optional<std::string>& encoding = {})
      : input_(std::move(source), encoding) {}

 protected:
  // Brings enough into view for any word or tag. False at the end.
  bool fill();
  std::string_view rest() const { return {at_, size_t(buffer_.data() + buffer_.size() - at_)}; }
  std::string_view ahead() const { return rest().substr(0, limit::tag); }
  std::string_view line() const { return ahead().substr(0, ahead().find('\n')); }
  bool has_past() const { return at_ != buffer_.data(); }
  Place here() const { return {line_, at_ - buffer_.data() - line_start_ + 1}; }
  void advance(size_t bytes);
  void skip_line();
  // The next warning about how the text so far was decoded.
  std::optional<std::string> take_doubt() { return input_.take_doubt(passed_ + (at_ - buffer_.data())); }
  void forget_column() { ++line_start_; }  // for a character that takes none

 private:
  Input input_;
  std::string buffer_;
  int64_t line_ = 1, line_start_ = 0;  // the start moves on with each extra byte of a character
  size_t passed_ = 0;                  // bytes before the buffer
  bool drained_ = false;

 protected:
  const char* at_ = buffer_.data();  // may be moved directly over ASCII within a line
};

}  // namespace chesses
