#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fibra {

// ASCII only: names and keywords are ASCII.
[[nodiscard]] std::string lower_case(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

// The candidate that the fewest edits turn `typed` into, for "did you mean" messages.
[[nodiscard]] std::string nearest(std::string_view typed, std::span<const std::string> candidates);

// "a, b or c"
[[nodiscard]] std::string one_of(std::span<const std::string> names);

// The user's text, cut short and with control characters escaped, to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

// "45 s", "12 min 05 s", "8 h 03 min"
[[nodiscard]] std::string duration_text(double seconds);

// One word of a POSIX shell command, quoted where it must be.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace fibra
