#include "genome/bits.hpp"

#include <algorithm>
#include <cctype>

#include "base/error.hpp"

namespace fibra {

Bits Bits::parse(std::string_view text, std::string_view source) {
  Bits bits;
  std::size_t line = 1;
  std::size_t line_start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto c = static_cast<unsigned char>(text[at]);
    if (c == '0' || c == '1') {
      if (bits.size() == max_genome_bits)
        refuse("{}: a genome may have at most {} bits", source, bits.size());
      bits.push_back(c == '1');
    } else if (c == '\n') {
      ++line;
      line_start = at + 1;
    } else if (!std::isspace(c)) {
      const std::string found =
          std::isprint(c) ? fmt::format("'{}'", text[at]) : fmt::format("byte 0x{:02X}", c);
      refuse("{}:{}:{}: found {} at position {} of a genome; it may hold only 0, 1 and white space", source,
             line, at - line_start + 1, found, at + 1);
    }
  }
  return bits;
}

Bits Bits::from_bytes(std::string_view bytes, std::size_t size) {
  Bits all;
  all.bytes_ = bytes;
  all.size_ = bytes.size() * 8;
  return all.slice(0, std::min(size, all.size_));
}

bool Bits::starts_with(const Bits& prefix) const {
  if (prefix.size() > size_) return false;
  for (std::size_t at = 0; at < prefix.size(); ++at) {
    if ((*this)[at] != prefix[at]) return false;
  }
  return true;
}

Bits Bits::slice(std::size_t from, std::size_t to) const {
  Bits part;
  for (std::size_t at = from; at < to; ++at) part.push_back((*this)[at]);
  return part;
}

std::string Bits::text() const {
  std::string text(size_, '0');
  for (std::size_t at = 0; at < size_; ++at) text[at] = (*this)[at] ? '1' : '0';
  return text;
}

void Bits::append(const Bits& more) {
  for (std::size_t at = 0, end = more.size(); at < end; ++at) push_back(more[at]);
}

Bits splice(const Bits& bits, std::size_t from, std::size_t to, const Bits& replacement) {
  Bits result = bits.slice(0, from);
  result.append(replacement);
  result.append(bits.slice(to, bits.size()));
  return result;
}

}  // namespace fibra
