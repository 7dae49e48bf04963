// A file as a stream of UTF-8 with plain newlines, whatever it was saved as.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "chesses/record/encoding.h"

namespace chesses {

// Fills some of a buffer and says how much; 0 at the end. Throws if it cannot read.
using ByteSource = std::function<size_t(std::span<char>)>;
ByteSource bytes_of_file(const std::string& path);  // "-" is standard input
ByteSource bytes_of_text(std::string text);

class Input {
 public:
  // An empty `encoding` is detected.
  explicit Input(ByteSource source, const std::string& encoding = "");
  // Appends the next part. False at the end. Throws if the file is not text.
  bool read(std::string& out);

 private:
  void fetch(size_t wanted);
  void sniff();
  void decode(std::string_view& bytes, std::string& out);
  void mend_newlines(std::string& out, size_t from);

  ByteSource source_;
  std::string raw_;
  std::optional<Converter> converter_, western_;
  bool started_ = false, ended_ = false, after_return_ = false;
};

}  // namespace chesses
