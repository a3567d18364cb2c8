// What `view` and `render` both take.
#pragma once

#include "cli/command.hpp"
#include "viewer/viewer.hpp"

namespace fibra {

// The subjects, which number as `count` says, and the flags that choose what is shown of them.
[[nodiscard]] std::vector<Option> showing_options(Option::Count count);

[[nodiscard]] viewer::Request read_request(const Arguments& arguments);
[[nodiscard]] viewer::Size read_size(const Arguments& arguments);

}  // namespace fibra
