#include "exchange/ntrt/file.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "base/text.hpp"
#include "exchange/ntrt/yaml.hpp"

namespace fibra::ntrt {
namespace {

constexpr std::size_t most_tags = 16;
constexpr Range not_negative{0, huge};
constexpr Range positive{1 / huge, huge};

struct Parameter {
  Range range = not_negative;
  double Builder::*field = nullptr;  // none for those that Fibra checks and does not use
  int edge_flag = -1;                // or the cable end that it moves to the edge
};
using Parameters = std::map<std::string, Parameter>;

struct BuilderClass {
  Makes makes;
  Parameters parameters;
};

std::map<std::string, BuilderClass> builder_classes() {
  const auto with = [](Parameters common, const Parameters& more) {
    common.insert(more.begin(), more.end());
    return common;
  };
  const Parameters rigid{{"density", {not_negative, &Builder::density}},
                         {"friction", {not_negative, &Builder::friction}},
                         {"restitution", {{0, 1}, &Builder::restitution}},
                         {"roll_friction", {}}};
  const Parameters round = with(rigid, {{"radius", {positive, &Builder::radius}}});
  const Parameters box =
      with(rigid, {{"width", {positive, &Builder::width}}, {"height", {positive, &Builder::height}}});
  const Parameters cable{{"stiffness", {positive, &Builder::stiffness}},
                         {"damping", {not_negative, &Builder::damping}},
                         {"pretension", {any_number, &Builder::pretension}},
                         {"rotation", {{-2 * std::numbers::pi, 2 * std::numbers::pi}, &Builder::rotation}},
                         {"max_tension", {{0, HUGE_VAL}}},
                         {"target_velocity", {{0, HUGE_VAL}}},
                         {"min_actual_length", {}},
                         {"min_rest_length", {}},
                         {"history", {any_number}}};
  const auto with_flags = [&](int first, int second) {
    return with(cable, {{"moveCablePointAToEdge", {.edge_flag = first}},
                        {"moveCablePointBToEdge", {.edge_flag = second}}});
  };
  const Parameters spool =
      with(cable, {{"radius", {}}, {"motor_friction", {}}, {"motor_inertia", {}}, {"back_drivable", {}}});
  return {{"tgRodInfo", {Makes::Rod, round}},
          {"tgBoxInfo", {Makes::Box, box}},
          {"tgSphereInfo", {Makes::Sphere, round}},
          {"tgBasicActuatorInfo", {Makes::Cable, with_flags(0, 1)}},
          {"tgBasicContactCableInfo", {Makes::Cable, with_flags(0, 1)}},
          {"tgKinematicActuatorInfo", {Makes::Cable, spool}},
          {"tgKinematicContactCableInfo", {Makes::Cable, spool}}};
}

template <class Map>
Names keys_of(const Map& map) {
  Names keys;
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

void expect_one_of(const std::string& name, const Names& known, std::string_view what, const Origin& origin) {
  if (std::ranges::find(known, name) != known.end()) return;
  refuse("{}: unknown {} '{}'; use {}", origin, what, excerpt(name), one_of(known));
}

Names tags_of(const Entry& entry) {
  Names tags = split_at(entry.key, ' ');
  if (tags.size() > most_tags)
    refuse("{}: '{}' has more than {} tags, which is the limit", entry.origin, excerpt(entry.key), most_tags);
  return tags;
}

class Parser {
 public:
  explicit Parser(std::filesystem::path path) : path_(std::move(path)) {}

  File parse(const std::string& yaml) {
    std::map<std::string, std::vector<Entry>> sections{
        {"substructures", {}}, {"builders", {}}, {"nodes", {}}, {"pair_groups", {}}, {"bond_groups", {}}};
    for (const Entry& section : entries(load(yaml))) {
      expect_one_of(section.key, keys_of(sections), "section", section.origin);
      sections[section.key] = entries(section);
    }
    for (const Entry& entry : sections["substructures"]) add_substructure(entry);
    for (const Entry& entry : sections["builders"]) add_builder(entry);
    for (const Entry& entry : sections["nodes"])
      file_.nodes.push_back({entry.key, vector_of(entry), entry.origin});
    for (const Entry& entry : sections["pair_groups"]) {
      file_.groups.push_back({Link::Pair, tags_of(entry), {}, rows(entry), entry.origin});
    }
    for (const Entry& outer : sections["bond_groups"]) {
      for (const Entry& inner : entries(outer)) add_bond(outer, inner);
    }
    return std::move(file_);
  }

 private:
  Entry load(const std::string& yaml) {
    Entry document = load_yaml(yaml, path_);
    if (document.value.IsNull())
      refuse("{}: the file is empty; a model needs nodes or substructures", document.origin);
    if (const std::size_t end = yaml.find("\n%"); end != std::string::npos) {
      file_.notices.push_back(
          fmt::format("{}:{}: a line that starts with % ends the file; comments start with #", path_.string(),
                      std::count(&yaml[0], &yaml[end], '\n') + 2));
    }
    return document;
  }

  std::vector<Row> rows(const Entry& list) {
    std::vector<Row> all = rows_of(list);
    items_.add(list.origin, all.size());
    return all;
  }

  void note_ignored(const Entry& entry, std::string_view known) {
    items_.add(entry.origin);
    file_.notices.push_back(
        fmt::format("{}: '{}' is ignored: only {} count here", entry.origin, excerpt(entry.key), known));
  }

  std::optional<Turn> turn_of(const Entry& rotation) {
    std::optional<Vector> axis;
    std::optional<double> degrees;
    std::optional<Vector> reference;
    for (const Entry& entry : entries(rotation)) {
      if (entry.key == "axis") {
        axis = vector_of(entry);
      } else if (entry.key == "angle") {
        degrees = number_of(entry);
      } else if (entry.key == "reference") {
        reference = vector_of(entry);
      } else {
        note_ignored(entry, "axis, angle and reference");
      }
    }
    if (!axis || !degrees || *degrees == 0) return {};
    if (norm(*axis) == 0) refuse("{}: the rotation's axis has no direction; give one", rotation.origin);
    return Turn{*axis, *degrees, reference};
  }

  void add_substructure(const Entry& group) {
    Substructure part{.names = split_at(group.key, '/'), .origin = group.origin};
    for (const Entry& entry : entries(group)) {
      expect_one_of(entry.key, {"path", "rotation", "scale", "offset", "translation"}, "attribute",
                    entry.origin);
      if (entry.key == "rotation") part.turn = turn_of(entry);
      if (entry.key == "scale") part.scale = number_of(entry);
      if (entry.key == "offset") part.offset = vector_of(entry);
      if (entry.key == "translation") part.translation = vector_of(entry);
      if (entry.key == "path") {
        part.path = path_.parent_path() / text_of(entry);
        part.origin = entry.origin;
      }
    }
    items_.add(group.origin, part.names.size());
    file_.substructures.push_back(std::move(part));
  }

  void add_builder(const Entry& tags) {
    static const std::map<std::string, BuilderClass> classes = builder_classes();
    std::string name;
    std::vector<Entry> parameters;
    for (const Entry& entry : entries(tags)) {
      if (entry.key == "class") {
        name = text_of(entry);
        expect_one_of(name, keys_of(classes), "class", entry.origin);
      } else if (entry.key == "parameters") {
        parameters = entries(entry);
      } else {
        note_ignored(entry, "class and parameters");
      }
    }
    if (name.empty()) {
      refuse("{}: builder '{}' has no class; add one, such as 'class: tgRodInfo'", tags.origin,
             excerpt(tags.key));
    }
    const BuilderClass& kind = classes.at(name);
    Builder builder{.tags = tags_of(tags), .makes = kind.makes};
    for (const Entry& entry : parameters) {
      expect_one_of(entry.key, keys_of(kind.parameters), name + " parameter", entry.origin);
      const Parameter& parameter = kind.parameters.at(entry.key);
      if (parameter.edge_flag >= 0) {
        builder.to_edge.at(parameter.edge_flag) = flag_of(entry) || name == "tgBasicContactCableInfo";
      } else if (const double number = number_of(entry, parameter.range); parameter.field != nullptr) {
        builder.*parameter.field = number;
      }
    }
    file_.builders.push_back(std::move(builder));
  }

  void add_bond(const Entry& outer, const Entry& inner) {
    const auto is_chain = [](const Entry& entry) { return entry.key.find('/') != std::string::npos; };
    if (is_chain(outer) == is_chain(inner)) {
      refuse("{}: '{}' is inside '{}'; one must be a tag, and the other a chain such as a/b/node_node",
             inner.origin, excerpt(inner.key), excerpt(outer.key));
    }
    const Entry& chain = is_chain(outer) ? outer : inner;
    Group bond{.tags = tags_of(is_chain(outer) ? inner : outer),
               .chain = split_at(chain.key, '/'),
               .rows = rows(inner),
               .origin = chain.origin};
    if (bond.chain.size() < 3) {
      refuse("{}: '{}' must name two substructures or more and then a bond type, as a/b/node_node does",
             chain.origin, excerpt(chain.key));
    }
    expect_one_of(bond.chain.back(), {"node_node", "node_edge"}, "bond type", chain.origin);
    bond.link = bond.chain.back() == "node_node" ? Link::NodeNode : Link::NodeEdge;
    bond.chain.pop_back();
    items_.add(bond.origin, bond.chain.size());
    file_.groups.push_back(std::move(bond));
  }

  std::filesystem::path path_;
  File file_;
  ItemCount items_;
};

}  // namespace

void ItemCount::add(const Origin& origin, std::size_t count) {
  count_ += count;
  if (count_ <= max_items) return;
  refuse("{}: the model has more than {} nodes, pairs, builders and substructures, which is the limit",
         origin, max_items);
}

File parse_file(const std::string& yaml, const std::filesystem::path& path) {
  return Parser(path).parse(yaml);
}

Names split_at(std::string_view text, char separator) {
  Names pieces;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t to = std::min(text.find(separator, from), text.size());
    if (to > from) pieces.emplace_back(text.substr(from, to - from));
    from = to + 1;
  }
  return pieces;
}

}  // namespace fibra::ntrt
