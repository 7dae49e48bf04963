// Tells what kind of bytes a file holds, and turns them into UTF-8.
#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace chesses {

class Converter {
 public:
  // Throws if libc does not know the encoding.
  explicit Converter(const std::string& encoding);
  ~Converter() { iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  // Takes all of `bytes` but a last character that is cut short. Bad bytes become U+FFFD.
  void convert(std::string_view& bytes, std::string& out);

 private:
  iconv_t handle_;
};

// The length of the valid UTF-8 at the start of `bytes`.
size_t utf8_length(std::string_view bytes);
// "UTF-16LE" and its like, if a file starts so; else empty.
std::string wide_encoding(std::string_view start);
// What a file that starts so is, if it is not text; else empty.
std::string binary_format(std::string_view start);
// "GB18030" or "BIG5" if bytes that are not all UTF-8 read as Chinese; else empty.
std::string chinese_encoding(std::string_view bytes);

}  // namespace chesses
