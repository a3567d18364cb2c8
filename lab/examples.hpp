#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fibra {

// A file of examples/, built into the program: a champion or a listing. Its name is a SUBJECT.
struct Example {
  std::string name;       // "walker"
  std::string file_name;  // "walker.json"
  std::string_view text;
};

[[nodiscard]] const std::vector<Example>& examples();

}  // namespace fibra
