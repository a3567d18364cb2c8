#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace fibra {

inline constexpr std::size_t max_genome_bits = std::size_t{1} << 20;

// A packed string of bits: a genome, or one word of it.
class Bits {
 public:
  Bits() = default;

  // Skips white space, and refuses any other character but 0 and 1 with its line and column in `source`.
  [[nodiscard]] static Bits parse(std::string_view text, std::string_view source = "bits");
  [[nodiscard]] static Bits from_bytes(std::string_view bytes, std::size_t size);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool operator[](std::size_t at) const { return ((bytes_[at / 8] >> (at % 8)) & 1) != 0; }
  [[nodiscard]] bool starts_with(const Bits& prefix) const;
  [[nodiscard]] Bits slice(std::size_t from, std::size_t to) const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const std::string& bytes() const { return bytes_; }  // the first bit is the lowest

  void flip(std::size_t at) { bytes_[at / 8] = static_cast<char>(bytes_[at / 8] ^ (1 << (at % 8))); }
  void push_back(bool bit) {
    if (size_ % 8 == 0) bytes_.push_back(0);
    if (bit) flip(size_);
    ++size_;
  }
  void append(const Bits& more);

  bool operator==(const Bits&) const = default;

 private:
  std::string bytes_;  // a string, because it holds a word's few bytes without the heap
  std::size_t size_ = 0;
};

// The bits with those in [from, to) replaced.
[[nodiscard]] Bits splice(const Bits& bits, std::size_t from, std::size_t to, const Bits& replacement);

}  // namespace fibra
