#include "chesses/record/encoding.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <stdexcept>

#include "chesses/base/text.h"

namespace chesses {
namespace {

using namespace std::string_view_literals;

// Both encodings keep their commonest characters in one block, and a run of those is unlikely in European
// text.
int likelihood(std::string_view bytes, const std::string& encoding, int low_lead, int high_lead,
               int low_trail) {
  int score = 0;
  bool after_common = false;
  for (size_t i = 0; i + 1 < bytes.size(); ++i) {
    const auto lead = uint8_t(bytes[i]), trail = uint8_t(bytes[i + 1]);
    const bool common = lead >= low_lead && lead <= high_lead && trail >= low_trail;
    score += common && after_common;
    after_common = common;
    i += lead >= 0x80;
  }
  if (score == 0) return 0;
  std::string text;
  Converter(encoding).convert(bytes, text);
  constexpr std::u32string_view telling = U"進进退平馬马車车炮兵卒帥帅將将仕士相象紅红黑方棋勝胜賽赛";
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t c = take_character(rest);
    score += c == replacement ? -1 : c >= 0x80 && telling.find(c) != telling.npos ? 3 : 0;
  }
  return score;
}

}  // namespace

Converter::Converter(const std::string& encoding) : handle_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<intptr_t>(handle_) == -1)
    throw std::runtime_error(cat("this system's iconv does not know the encoding ", quote(encoding)));
}

void Converter::convert(std::string_view& bytes, std::string& out) {
  std::array<char, 4096> block;
  while (!bytes.empty()) {
    char *from = const_cast<char*>(bytes.data()), *to = block.data();
    size_t left = bytes.size(), room = block.size();
    const int error = iconv(handle_, &from, &left, &to, &room) == size_t(-1) ? errno : 0;
    out.append(block.data(), to);
    bytes.remove_prefix(bytes.size() - left);
    if (error == EINVAL) return;
    if (error != EILSEQ) continue;
    append_character(out, replacement);
    bytes.remove_prefix(std::min<size_t>(1, left));
  }
}

size_t utf8_length(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!rest.empty()) {
    const size_t before = rest.size();
    if (before >= 64 && is_ascii(rest.substr(0, 64))) {
      rest.remove_prefix(64);
      continue;
    }
    while (!rest.empty() && before - rest.size() < 64)
      if (const size_t left = rest.size(); take_character(rest) == replacement && left - rest.size() == 1)
        return bytes.size() - left;
  }
  return bytes.size();
}

std::string wide_encoding(std::string_view start) {
  if (start.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (start.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (start.starts_with("\xff\xfe")) return "UTF-16LE";
  if (start.starts_with("\xfe\xff")) return "UTF-16BE";
  // With no mark, each ASCII character shows as a letter beside a zero.
  int little = 0, big = 0, controls = 0;
  const auto is_text = [](char c) { return uint8_t(c) >= ' ' || among(c, "\t\r\n"); };
  for (size_t i = 0; i + 1 < std::min<size_t>(start.size(), 1024); i += 2) {
    if (start[i] && start[i + 1]) continue;
    const char c = char(start[i] | start[i + 1]);
    ++(!is_text(c) ? controls : start[i] ? little : big);
  }
  return controls > 0 || std::max(little, big) < 2 ? "" : little > big ? "UTF-16LE" : "UTF-16BE";
}

std::string binary_format(std::string_view start) {
  constexpr std::pair<std::string_view, std::string_view> signatures[] = {
      {"\x1f\x8b", "compressed with gzip"},
      {"BZh9", "compressed with bzip2"},
      {"\xfd"
       "7zXZ",
       "compressed with xz"},
      {"\x28\xb5\x2f\xfd", "compressed with zstd"},
      {"PK\3\4", "a compressed zip archive"},
      {"7z\xbc\xaf", "a compressed 7-Zip archive"},
      {"Rar!", "a compressed RAR archive"},
      {"%PDF-", "a PDF document"},
      {"{\\rtf", "an RTF document"},
      {"Scid.", "a Scid database"},
      {"CCBridge", "a CCBridge record"},
      {"\0\0\x2c\0\x2e\1"sv, "a ChessBase database"},
      {"\0\0\x24\0\x2e\1"sv, "a ChessBase database"},
      {"\x08\0"sv, "a ChessBase archive"}};
  for (const auto& [signature, format] : signatures)
    if (start.starts_with(signature)) return cat(format);
  start = start.substr(0, 1024);
  // One stray zero, or zeros that pad a text out, do not make it binary.
  if (const size_t last = start.find_last_not_of('\0'); last != start.npos) start = start.substr(0, last + 1);
  if (std::ranges::count(start, '\0') < 2) return "";
  return start.starts_with("XQ") ? "in XQF format" : "full of zero bytes as ChessBase's are";
}

std::string chinese_encoding(std::string_view bytes) {
  int good = 0, bad = 0;
  for (std::string_view rest = bytes; !rest.empty();)
    if (const char32_t c = take_character(rest); c >= 0x80) ++(c == replacement ? bad : good);
  if (good > bad) return "";
  const int simplified = likelihood(bytes, "GB18030", 0xb0, 0xd7, 0xa1),
            traditional = likelihood(bytes, "BIG5", 0xa4, 0xc6, 0x40);
  if (std::max(simplified, traditional) * 20 <= bad) return "";
  return simplified >= traditional ? "GB18030" : "BIG5";
}

}  // namespace chesses
