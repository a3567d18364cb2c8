#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace fibra {

using ::testing::HasSubstr;

// A new empty folder, removed with all in it at the end of its scope.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }
  std::string write(const std::string& name, const std::string& text) const;  // returns its path

 private:
  std::filesystem::path path_;
};

// A file of the checkout, such as "tests/fixtures/champion-v1.json".
[[nodiscard]] std::string source_path(const std::string& relative);

// The message of the InputError that `action` throws. The test fails if it throws none.
[[nodiscard]] std::string refusal(const std::function<void()>& action);

struct Finished {
  int exit_code = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
};

// A child process, started with an argument list and no shell. It is killed if nobody waits for it.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command);
  Process(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  Finished wait();

 private:
  Scratch output_;
  pid_t pid_ = 0;
};

// The built program with these arguments, as a command for Process.
[[nodiscard]] std::vector<std::string> fibra_command(std::vector<std::string> arguments);
Finished run_fibra(std::vector<std::string> arguments);

}  // namespace fibra
