#include "exchange/ntrt/expansion.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "exchange/ntrt/node_edge.hpp"

namespace fibra::ntrt {
namespace {
namespace fs = std::filesystem;

constexpr std::size_t max_include_depth = 32;
constexpr std::size_t max_model_bytes = std::size_t{4} << 20;  // yaml-cpp takes up to 200 times as much

// Each use of a name may search or move all that its file includes. This limits uses times included items.
constexpr std::size_t max_search = 100'000'000;

std::size_t names_used(const File& file) {
  std::size_t uses = file.substructures.size() + file.groups.size();
  for (const Substructure& group : file.substructures) uses += group.names.size();
  for (const Group& group : file.groups)
    uses += (group.rows.size() + 1) * std::max<std::size_t>(group.chain.size(), 1);
  return uses;
}

class Expander {
 public:
  Expansion expand_top(const fs::path& path) {
    result_.top = include(path, path.string());
    return std::move(result_);
  }

 private:
  // Each file is parsed once, however often it is included.
  const File& parsed(const fs::path& path, const fs::path& identity) {
    auto found = files_.find(identity);
    if (found == files_.end()) {
      const std::string yaml = read_text(path);
      bytes_ += yaml.size();
      if (bytes_ > max_model_bytes) refuse("{}: a model's files may have 4 MiB in all", path.string());
      found = files_.emplace(identity, parse_file(yaml, path)).first;
      const Names& notices = found->second.notices;
      result_.notices.insert(result_.notices.end(), notices.begin(), notices.end());
    }
    return found->second;
  }

  void check_include(const fs::path& path, const Origin& origin) const {
    std::error_code unreadable;
    if (!fs::is_regular_file(path, unreadable)) {
      refuse("{}: the included file {} is missing; a path counts from the file that names it", origin,
             path.string());
    }
    if (std::ranges::count(open_, fs::weakly_canonical(path)) > 0) {
      refuse("{}: include cycle: {} comes to include itself; remove this substructure", origin,
             path.string());
    }
    if (open_.size() > max_include_depth) {
      refuse("{}: includes go more than {} deep, which is the limit", origin, max_include_depth);
    }
  }

  Assembly include(const fs::path& path, const Origin& origin) {
    items_.add(origin);
    open_.push_back(fs::weakly_canonical(path));
    const File& file = parsed(path, open_.back());
    const std::size_t items_before = items_.count();
    Assembly assembly;
    for (const Substructure& group : file.substructures) {
      if (!group.path || group.names.empty()) continue;
      check_include(*group.path, group.origin);
      for (const std::string& name : group.names) {
        assembly.children.push_back(include(*group.path, group.origin));
        assembly.children.back().name = name;
      }
    }
    open_.pop_back();
    search_ += names_used(file) * (items_.count() - items_before + 1);
    if (search_ > max_search) {
      refuse("{}: too many substructures and bonds side by side; group them in files of their own", origin);
    }
    place_substructures(assembly, file.substructures);
    for (const Builder& builder : file.builders) {
      items_.add(origin);
      result_.builders.add(builder);
    }
    for (const Node& node : file.nodes) {
      items_.add(node.origin);
      assembly.node_index[node.name] = assembly.nodes.size();
      assembly.nodes.push_back(node);
    }
    for (const Group& group : file.groups) add_group(assembly, group);
    return assembly;
  }

  void add_group(Assembly& parent, const Group& group) {
    if (group.link == Link::Pair) add_rows(parent, group.rows, {&parent, &parent}, group.tags);
    for (std::size_t i = 1; i < group.chain.size(); ++i) {
      const std::string& first = group.chain[i - 1];
      const std::string& second = group.chain[i];
      const std::array sides{&find_part(parent, first, group.origin),
                             &find_part(parent, second, group.origin)};
      if (group.link == Link::NodeEdge) {
        for (Pair& pair : bond_node_edge(group, sides, result_.builders)) add_pair(parent, std::move(pair));
      } else {
        Names tags = group.tags;
        tags.insert(tags.end(), {first, second, fmt::format("{}/{}", first, second)});
        add_rows(parent, group.rows, sides, tags);
      }
    }
  }

  void add_rows(Assembly& parent, const std::vector<Row>& rows, std::array<Assembly*, 2> sides,
                const Names& tags) {
    for (const Row& row : rows) {
      const auto end = [&](int side) { return find_node(*sides[side], row.ends[side], row.origin); };
      add_pair(parent, {{end(0), end(1)}, tags, row});
    }
  }

  void add_pair(Assembly& parent, Pair pair) {
    items_.add(pair.row.origin);
    parent.pairs.push_back(std::move(pair));
  }

  Expansion result_;
  std::map<fs::path, File> files_;
  std::vector<fs::path> open_;  // from the top file down to the one being read
  ItemCount items_;
  std::size_t bytes_ = 0;
  std::size_t search_ = 0;
};

}  // namespace

Expansion expand(const fs::path& path) { return Expander().expand_top(path); }

}  // namespace fibra::ntrt
