#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

namespace fibra {
namespace {

constexpr int bar_cells = 20;
constexpr std::chrono::seconds between_plain_lines{10};

StopFlag signalled;
std::string typed_program_name = "fibra";

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

// A path may hold bytes that are not UTF-8, and JSON may not.
void print_json(const nlohmann::ordered_json& object) {
  fmt::print("{}\n", object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void tell(std::string_view line) { write_error(fmt::format("{}\n", line)); }

bool output_takes_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

const std::string& program_name() { return typed_program_name; }
void set_program_name(std::string_view typed) { typed_program_name = shell_word(typed); }

const StopFlag& stop_on_signals() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int /*number*/) { signalled.raise(); });
  // SIGXFSZ too: past a file size limit, a write should fail as it does on a full disk.
  for (const int number : {SIGHUP, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
  return signalled;
}

void ProgressBar::show(double share, std::string_view text) {
  share = std::clamp(share, 0.0, 1.0);
  if (isatty(STDERR_FILENO) != 0) {
    const auto filled = static_cast<int>(share * bar_cells);
    const std::string bar =
        share > 0 ? fmt::format("[{:#<{}}{:-<{}}] ", "", filled, "", bar_cells - filled) : "";
    // A line that wrapped could not be drawn over.
    write_error(fmt::format("\r{}\x1b[K", fmt::format("{}{}", bar, text).substr(0, terminal_columns() - 1)));
    drawn_ = true;
  } else if (const auto now = std::chrono::steady_clock::now(); now - last_line_ >= between_plain_lines) {
    fibra::tell(text);
    last_line_ = now;
  }
}

void ProgressBar::tell(std::string_view line) {
  clear();
  fibra::tell(line);
}

void ProgressBar::clear() {
  if (std::exchange(drawn_, false)) write_error("\r\x1b[K");
}

}  // namespace fibra
