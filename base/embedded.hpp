#pragma once

#include <span>
#include <string_view>

namespace fibra {

// A file that `fibra_embed` in cmake/embed.cmake built into the program.
struct EmbeddedFile {
  std::string_view name;  // without its folder
  std::string_view bytes;
};

}  // namespace fibra
