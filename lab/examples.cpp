#include "lab/examples.hpp"

#include <filesystem>

#include "base/embedded.hpp"

namespace fibra {

std::span<const EmbeddedFile> example_files();

const std::vector<Example>& examples() {
  static const std::vector<Example> all = [] {
    std::vector<Example> list;
    for (const EmbeddedFile& file : example_files()) {
      list.push_back({std::filesystem::path(file.name).stem().string(), std::string(file.name), file.bytes});
    }
    return list;
  }();
  return all;
}

}  // namespace fibra
