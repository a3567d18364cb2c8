#include "base/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace fibra {

Digest& Digest::add(std::string_view bytes) {
  state_ = XXH64(bytes.data(), bytes.size(), state_);
  return *this;
}

std::string Digest::hex() const { return fmt::format("{:016x}", state_); }

}  // namespace fibra
