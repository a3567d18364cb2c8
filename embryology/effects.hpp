#pragma once

#include <fmt/core.h>

#include <utility>

#include "embryology/explanation.hpp"

namespace fibra {

template <class... Args>
[[nodiscard]] WordEffect acted(fmt::format_string<Args...> what, Args&&... args) {
  return {WordEffect::Kind::Acted, fmt::format(what, std::forward<Args>(args)...)};
}

template <class... Args>
[[nodiscard]] WordEffect skipped(fmt::format_string<Args...> why, Args&&... args) {
  return {WordEffect::Kind::Skipped, fmt::format(why, std::forward<Args>(args)...)};
}

}  // namespace fibra
