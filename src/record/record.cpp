#include "chesses/record/record.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses {

const Record::Tag* Record::find(std::string_view name) const {
  const auto alike = [](char a, char b) { return lower(a) == lower(b); };
  const auto last = std::find_if(tags.rbegin(), tags.rend(), [&](const Tag& tag) {
    return tag.name.size == name.size() && std::ranges::equal((*this)[tag.name], name, alike);
  });
  return last == tags.rend() ? nullptr : &*last;
}

void Record::clear() {
  arena_.clear();
  tags.clear();
  items.clear();
  result.clear();
  fault.reset();
  doubts.clear();
}

}  // namespace chesses
