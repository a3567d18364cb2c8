#include "base/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

#include "base/error.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_all(const File& file, std::string_view bytes) {
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0;
}

}  // namespace

std::string read_file(const fs::path& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && !std::feof(file.get()) && !std::ferror(file.get())) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (bytes.size() > max_input_bytes) refuse("{}: larger than the limit of 64 MiB", path.string());
  }
  if (!file || std::ferror(file.get())) refuse("{}: cannot read it: {}", path.string(), std::strerror(errno));
  return bytes;
}

std::string read_text(const fs::path& path) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = read_file(path);
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

void check_writable(const fs::path& path) {
  if (path.filename().empty() || fs::is_directory(path)) refuse("'{}' is not a file name", path.string());
  const fs::path folder = fs::absolute(path).parent_path();
  if (access((fs::is_other(path) ? path : folder / "").c_str(), W_OK) != 0) {
    refuse("{}: cannot write in {}: {}", path.string(), folder.string(), std::strerror(errno));
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  check_writable(path);
  const auto failure = [&] { return std::system_error(errno, std::generic_category(), path.string()); };
  // A rename would replace a pipe, a device or a link, where the user means what is behind it.
  if (fs::is_other(path) || fs::is_symlink(path)) {
    if (!write_all(File(std::fopen(path.c_str(), "wb")), bytes)) throw failure();
    return;
  }
  const fs::path draft = path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), getpid());
  const File file(std::fopen(draft.c_str(), "wb"));
  if (!write_all(file, bytes) || fsync(fileno(file.get())) != 0) {
    const std::system_error error = failure();
    std::remove(draft.c_str());
    throw std::system_error(error);
  }
  fs::rename(draft, path);
}

}  // namespace fibra
