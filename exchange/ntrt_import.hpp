#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exchange/ntrt/conventions.hpp"

namespace fibra {

struct NtrtModel {
  Structure structure;               // in metres with Z up, where its file places it
  std::vector<std::string> notices;  // on parts of the file that had no effect
};

// Reads an NTRTsim structure file and all that it includes. A fault is refused with its file and line.
[[nodiscard]] NtrtModel import_ntrt(const std::filesystem::path& path,
                                    double metres_per_unit = ntrt::decimetre);

}  // namespace fibra
