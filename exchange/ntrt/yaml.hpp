// YAML values, read as the type that is wanted or refused with their line.
#pragma once

#include <yaml-cpp/yaml.h>

#include "base/settings.hpp"
#include "exchange/ntrt/file.hpp"

namespace fibra::ntrt {

inline constexpr double huge = 1e9;  // its cube still fits a float
inline constexpr Range any_number{-huge, huge};

// A value under its key, or in its row. The origin is the key's: an alias's value is somewhere else.
struct Entry {
  std::string key;
  YAML::Node value;
  Origin origin;
};

// The file's first document, which is all that NTRTsim reads.
[[nodiscard]] Entry load_yaml(const std::string& yaml, const std::filesystem::path& path);

// Of a mapping, in the order of the file. An empty value has none.
[[nodiscard]] std::vector<Entry> entries(const Entry& mapping);

[[nodiscard]] std::vector<Row> rows_of(const Entry& list);
[[nodiscard]] std::string text_of(const Entry& entry);
[[nodiscard]] double number_of(const Entry& entry, Range range = any_number);
[[nodiscard]] bool flag_of(const Entry& entry);
[[nodiscard]] Vector vector_of(const Entry& entry);

}  // namespace fibra::ntrt
