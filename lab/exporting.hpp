#pragma once

#include "lab/subject/subject.hpp"

namespace fibra {

struct Exported {
  std::string format;                // in words
  std::vector<std::string> notices;  // on what the format could not hold
};

// Writes the subject in the format that the path's ending names. Only a cut list takes a scale.
Exported export_subject(const Subject& subject, const std::filesystem::path& path,
                        std::optional<double> scale = {});

}  // namespace fibra
