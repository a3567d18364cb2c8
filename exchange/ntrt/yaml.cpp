#include "exchange/ntrt/yaml.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace fibra::ntrt {
namespace {

// YAML's own limit for a plain key. Aliases and includes copy a name many times over.
constexpr std::size_t longest_scalar = 1024;

Origin origin_at(std::string_view file, const YAML::Mark& mark) {
  return fmt::format("{}:{}", file, std::max(mark.line, 0) + 1);
}

Origin origin_within(const Entry& outer, const YAML::Node& inner) {
  return origin_at(std::string_view(outer.origin).substr(0, outer.origin.rfind(':')), inner.Mark());
}

}  // namespace

Entry load_yaml(const std::string& yaml, const std::filesystem::path& path) {
  try {
    return {"the file", YAML::Load(yaml), path.string() + ":1"};
  } catch (const YAML::Exception& error) {
    refuse("{}: not valid YAML ({}); check the brackets, and indent with plain spaces",
           origin_at(path.string(), error.mark), excerpt(error.msg));
  }
}

std::vector<Entry> entries(const Entry& mapping) {
  if (!mapping.value.IsMap() && !mapping.value.IsNull()) {
    refuse("{}: '{}' must hold lines of the form 'name: value'", mapping.origin, excerpt(mapping.key));
  }
  std::vector<Entry> all;
  std::set<std::string> seen;
  for (const auto& item : mapping.value) {
    const Origin origin = origin_within(mapping, item.first);
    const std::string key = text_of({mapping.key, item.first, origin});
    if (!seen.insert(key).second)
      refuse("{}: '{}' is given twice; remove or rename one", origin, excerpt(key));
    all.push_back({key, item.second, origin});
  }
  return all;
}

std::vector<Row> rows_of(const Entry& list) {
  constexpr std::string_view wanted = "needs rows of two names, each as '- [a, b]'";
  if (!list.value.IsSequence() && !list.value.IsNull()) {
    refuse("{}: '{}' {}", list.origin, excerpt(list.key), wanted);
  }
  std::vector<Row> all;
  for (const YAML::Node& row : list.value) {
    const Origin origin = origin_within(list, row);
    if (!row.IsSequence() || row.size() != 2) refuse("{}: '{}' {}", origin, excerpt(list.key), wanted);
    all.push_back({{text_of({list.key, row[0], origin}), text_of({list.key, row[1], origin})}, origin});
  }
  return all;
}

std::string text_of(const Entry& entry) {
  if (!entry.value.IsScalar()) refuse("{}: '{}' needs one name here", entry.origin, excerpt(entry.key));
  if (entry.value.Scalar().size() > longest_scalar) {
    refuse("{}: '{}' has more than {} characters, which is the limit", entry.origin,
           excerpt(entry.value.Scalar()), longest_scalar);
  }
  return entry.value.Scalar();
}

double number_of(const Entry& entry, Range range) {
  double number = 0;
  if (entry.value.Scalar().size() > longest_scalar || !YAML::convert<double>::decode(entry.value, number) ||
      !(number >= range.low && number <= range.high)) {
    refuse("{}: '{}' needs a number from {:g} to {:g}, not '{}'", entry.origin, excerpt(entry.key), range.low,
           range.high, excerpt(entry.value.Scalar()));
  }
  return number;
}

bool flag_of(const Entry& entry) {
  bool flag = false;
  if (!YAML::convert<bool>::decode(entry.value, flag)) {
    refuse("{}: '{}' must be true or false", entry.origin, entry.key);
  }
  return flag;
}

Vector vector_of(const Entry& entry) {
  if (!entry.value.IsSequence() || entry.value.size() != 3) {
    refuse("{}: '{}' needs three numbers, as [x, y, z]", entry.origin, excerpt(entry.key));
  }
  const auto part = [&](int i) { return number_of({entry.key, entry.value[i], entry.origin}); };
  return {part(0), part(1), part(2)};
}

}  // namespace fibra::ntrt
