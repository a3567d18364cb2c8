#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace fibra {

inline constexpr std::size_t max_input_bytes = std::size_t{64} << 20;

// Refuses a missing file, a folder, and anything past max_input_bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

// As read_file, less a UTF-8 byte-order mark, and with every line ending in \n alone.
[[nodiscard]] std::string read_text(const std::filesystem::path& path);

// Refuses a path that write_file could not write. Call it before long work whose result goes there.
void check_writable(const std::filesystem::path& path);

// Writes beside the path and renames, so that a reader or a kill never meets half a file.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace fibra
