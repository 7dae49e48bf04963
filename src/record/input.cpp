#include "chesses/record/input.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "chesses/base/descriptor.h"
#include "chesses/base/text.h"

namespace chesses {

constexpr size_t block = 65536;

ByteSource bytes_of_file(const std::string& path) {
  return [path, file = std::make_shared<Descriptor>()](std::span<char> buffer) {
    if (!*file)
      *file = Descriptor(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!*file) throw std::runtime_error(std::strerror(errno));
    for (;;) {
      if (const ssize_t got = read(file->get(), buffer.data(), buffer.size()); got >= 0) return size_t(got);
      if (errno != EINTR) throw std::runtime_error(std::strerror(errno));
    }
  };
}

ByteSource bytes_of_text(std::string text) {
  return [text = std::move(text), done = size_t{0}](std::span<char> buffer) mutable {
    const size_t got = text.copy(buffer.data(), buffer.size(), done);
    done += got;
    return got;
  };
}

Input::Input(ByteSource source, const std::string& encoding) : source_(std::move(source)) {
  if (!encoding.empty()) converter_.emplace(lower(encoding) == "latin-1" ? "LATIN1" : encoding);
}

void Input::fetch(size_t wanted) {
  while (!ended_ && raw_.size() < wanted) {
    const size_t held = raw_.size();
    raw_.resize(held + block);
    raw_.resize(held + source_({&raw_[held], block}));
    ended_ = raw_.size() == held;
  }
}

void Input::sniff() {
  fetch(1024);
  if (converter_) return;
  if (const std::string wide = wide_encoding(raw_); !wide.empty())
    converter_.emplace(wide);
  else if (const std::string format = binary_format(raw_); !format.empty())
    throw std::runtime_error(cat("this is a binary file, ", format, ": unpack it, or export it as PGN"));
}

// Text passes as UTF-8 until a byte shows that it is not. Then it is Chinese, or each such byte is
// Windows-1252.
void Input::decode(std::string_view& bytes, std::string& out) {
  while (!converter_) {
    const size_t valid = utf8_length(bytes);
    if (valid < bytes.size() && (ended_ || bytes.size() - valid >= 4) && !western_) {
      fetch(block);
      bytes = raw_;
      if (const std::string chinese = chinese_encoding(bytes); !chinese.empty())
        converter_.emplace(chinese);
      else
        western_.emplace("WINDOWS-1252");
      continue;
    }
    out += bytes.substr(0, valid);
    bytes.remove_prefix(valid);
    if (bytes.size() < (ended_ ? 1 : 4) || !western_) return;
    std::string_view stray = bytes.substr(0, 1);
    western_->convert(stray, out);
    bytes.remove_prefix(1);
  }
  converter_->convert(bytes, out);
}

void Input::mend_newlines(std::string& out, size_t from) {
  char* kept = &out[from];
  for (std::string_view rest = std::string_view(out).substr(from); !rest.empty();) {
    rest.remove_prefix(after_return_ && rest[0] == '\n');
    const size_t length = std::min(rest.find('\r'), rest.size());
    if (kept != rest.data()) std::memmove(kept, rest.data(), length);
    kept += length;
    if ((after_return_ = length < rest.size())) *kept++ = '\n';
    rest.remove_prefix(length + after_return_);
  }
  out.resize(kept - out.data());
}

bool Input::read(std::string& out) {
  if (!std::exchange(started_, true))
    sniff();
  else
    fetch(raw_.size() + 1);
  if (raw_.empty()) return false;
  const size_t from = out.size();
  std::string_view bytes = raw_;
  decode(bytes, out);
  if (ended_ && !bytes.empty()) append_character(out, replacement);
  raw_.erase(0, ended_ ? raw_.size() : raw_.size() - bytes.size());
  mend_newlines(out, from);
  return true;
}

}  // namespace chesses
