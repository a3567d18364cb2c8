#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace fibra {

// A fault that the user can mend. Its message names the place, the cause and the fix; the program exits 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace fibra
