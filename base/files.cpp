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
#include "base/hash.hpp"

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

// Named by a hash, since the file's own name may already be as long as a name can be.
fs::path draft_of(const fs::path& path) {
  return path.parent_path() /
         fmt::format(".{}.{}.part", Digest().add(path.filename().string()).hex(), getpid());
}

// Only trying tells: access() says yes to root in /proc, and on some network folders. A full disk is not the
// user's fault, and is left for the write to report.
bool can_create(const fs::path& draft) {
  if (!File(std::fopen(draft.c_str(), "wb"))) return errno == ENOSPC || errno == EDQUOT;
  std::remove(draft.c_str());
  return true;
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
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

void check_writable(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::status_known(status)) refuse("{}: cannot write it: {}", path.string(), error.message());
  if (path.filename().empty() || fs::is_directory(status)) refuse("'{}' is not a file name", path.string());
  const bool in_place = fs::is_other(status) || (fs::exists(status) && fs::is_symlink(path));
  if (in_place ? access(path.c_str(), W_OK) == 0 : can_create(draft_of(path))) return;
  const std::string cause = std::strerror(errno);
  refuse("{}: cannot write in {}: {}", path.string(), fs::absolute(path).parent_path().string(), cause);
}

void write_file(const fs::path& path, std::string_view bytes) {
  check_writable(path);
  const auto failure = [&] { return std::system_error(errno, std::generic_category(), path.string()); };
  // A rename would replace a pipe, a device or a link, where the user means what is behind it.
  if (fs::is_other(path) || fs::is_symlink(path)) {
    if (!write_all(File(std::fopen(path.c_str(), "wb")), bytes)) throw failure();
    return;
  }
  const fs::path draft = draft_of(path);
  const File file(std::fopen(draft.c_str(), "wb"));
  if (!write_all(file, bytes) || fsync(fileno(file.get())) != 0) {
    const std::system_error error = failure();
    std::remove(draft.c_str());
    throw std::system_error(error);
  }
  fs::rename(draft, path);
}

}  // namespace fibra
