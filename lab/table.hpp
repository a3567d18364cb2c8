#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fibra {

// Columns of text for a terminal. Cells may hold UTF-8 and colour codes.
class Table {
 public:
  // `alignment` has a letter for each column: '<' for left, '>' for right.
  Table(std::vector<std::string> headings, std::string_view alignment)
      : alignment_(alignment), rows_{std::move(headings)} {}

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  [[nodiscard]] std::string text() const;

 private:
  std::string alignment_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace fibra
