#include "exchange/ntrt_import.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "embryology/body.hpp"
#include "exchange/ntrt/expansion.hpp"

namespace fibra {
namespace {

using ntrt::Builder;
using ntrt::Makes;

// A rod, box, sphere or cable, still in the file's units.
struct Item {
  const Builder* builder;
  ntrt::Pair pair;  // a sphere has its centre at both ends

  [[nodiscard]] Vector axis() const { return pair.ends[1] - pair.ends[0]; }
  [[nodiscard]] double radius() const {
    return builder->makes == Makes::Box ? builder->width : builder->radius;
  }
  [[nodiscard]] std::string name() const {
    return fmt::format("{}: [{}, {}]", pair.row.origin, excerpt(pair.row.ends[0]), excerpt(pair.row.ends[1]));
  }
};

// Gives each node and pair of an expansion to its builder, in the order in which NTRTsim builds them.
struct Items {
  Items(const ntrt::Expansion& expansion, std::vector<std::string>& notices) {
    collect(expansion.top, expansion.builders);
    for (const auto& [tags, origin] : unbuilt) {
      notices.push_back(
          fmt::format("{}: no builder matches '{}', so its pairs are left out", origin, excerpt(tags)));
    }
  }

  void collect(const ntrt::Assembly& assembly, const ntrt::Builders& builders) {
    for (const ntrt::Node& node : assembly.nodes) {
      if (const Builder* sphere = builders.match({node.name, assembly.name}, {Makes::Sphere})) {
        add_member({sphere, {{node.at, node.at}, {}, {{node.name, node.name}, node.origin}}});
      }
    }
    for (const ntrt::Pair& pair : assembly.pairs) {
      ntrt::Names tags = pair.tags;
      tags.push_back(assembly.name);
      if (const Builder* rigid = builders.match(tags, {Makes::Rod, Makes::Box})) {
        add_member(with_length({rigid, pair}));
      } else if (const Builder* cable = builders.match(tags, {Makes::Cable})) {
        cables.push_back(with_length({cable, pair}));
      } else {
        unbuilt.emplace(tags.front(), pair.row.origin);
      }
    }
    for (const ntrt::Assembly& child : assembly.children) collect(child, builders);
  }

  void add_member(Item member) {
    if (members.size() == max_bars_limit) {
      refuse("{}: the model has more than {} rods, boxes and spheres, which is the limit",
             member.pair.row.origin, max_bars_limit);
    }
    members.push_back(std::move(member));
  }

  static Item with_length(Item item) {
    if (ntrt::coincide(item.pair.ends[0], item.pair.ends[1])) {
      refuse("{} has no length, since its nodes are at one place; move one or remove the row", item.name());
    }
    return item;
  }

  std::vector<Item> members;
  std::vector<Item> cables;
  std::map<std::string, ntrt::Origin> unbuilt;  // by first tag
};

// Makes the structure: members that share a place fuse into one body, and cables are tied to them.
class Construction {
 public:
  Construction(const std::vector<Item>& members, double unit) : members_(members), unit_(unit) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      ends_.push_back({add_end(members[i].pair.ends[0], i), add_end(members[i].pair.ends[1], i)});
    }
    std::vector<int> bodies(members.size(), -1);
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (bodies[i] < 0) add_body(i, bodies);
    }
    for (std::size_t i = 0; i < members.size(); ++i) add_shape(members[i], ends_[i], bodies[i]);
  }

  void add_cable(const Item& cable) {
    const std::array anchors{anchor(cable, 0), anchor(cable, 1)};
    const Builder& builder = *cable.builder;
    const double span = norm(anchors[1].at - anchors[0].at);
    const double rest_length = span - builder.pretension / builder.stiffness;
    if (rest_length <= least_rest_length_) {
      least_rest_length_ = rest_length;
      overstretched_ = fmt::format(
          "{} gets a rest length of {:.3f}: its pretension stretches it by more than its length of {:.3f}",
          cable.name(), rest_length, span);
    }
    structure_.cables.push_back({anchors[0].joint, anchors[1].joint, metres(rest_length),
                                 static_cast<float>(builder.stiffness), static_cast<float>(builder.damping)});
  }

  // It names the worst cable, since that one shows how far the pretension must come down.
  [[nodiscard]] const Structure& finished() const {
    if (!overstretched_.empty()) refuse("{}; lower the pretension or raise the stiffness", overstretched_);
    return structure_;
  }

 private:
  // Where members end. The structure's first joints are these places, in the same order.
  struct Place {
    Vector at;
    std::vector<std::size_t> members;
  };
  struct Anchor {
    Vector at;
    int joint;
  };

  [[nodiscard]] float metres(double length) const { return static_cast<float>(length * unit_); }

  int add_joint(Vector at, int body) {
    structure_.joints.push_back({to_point(from_y_up(at) * unit_), body});
    return static_cast<int>(structure_.joints.size()) - 1;
  }

  [[nodiscard]] std::size_t find_place(Vector at) const {
    return std::ranges::find_if(places_, [&](const Place& place) { return ntrt::coincide(place.at, at); }) -
           places_.begin();
  }

  int add_end(Vector at, std::size_t member) {
    const std::size_t place = find_place(at);
    if (place == places_.size()) {
      places_.push_back({at, {}});
      add_joint(at, 0);
    }
    places_[place].members.push_back(member);
    return static_cast<int>(place);
  }

  // Floods from one member through the places that it shares.
  void add_body(std::size_t first, std::vector<int>& bodies) {
    const int body = static_cast<int>(structure_.bodies.size());
    structure_.bodies.emplace_back();
    bodies[first] = body;
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const std::array ends = ends_[open.back()];
      open.pop_back();
      for (const int end : ends) {
        structure_.joints[end].body = body;
        for (const std::size_t member : places_[end].members) {
          if (std::exchange(bodies[member], body) < 0) open.push_back(member);
        }
      }
    }
  }

  static ShapeKind kind_of(const Item& member) {
    if (member.builder->makes == Makes::Box) return ShapeKind::Box;
    if (member.builder->makes == Makes::Sphere) return ShapeKind::Sphere;
    return std::ranges::count(member.pair.tags, ntrt::bar_tag) > 0 ? ShapeKind::Bar : ShapeKind::Cylinder;
  }

  void add_shape(const Item& member, std::array<int, 2> ends, int body) {
    const Builder& builder = *member.builder;
    Shape shape{kind_of(member), ends[0], ends[1], metres(member.radius())};
    const double volume = ntrt::volume(shape.kind, norm(member.axis()), member.radius(), builder.height);
    shape.mass = static_cast<float>(builder.density * volume);
    if (shape.kind == ShapeKind::Box) {
      const Vector width = shortest_arc({0, 1, 0}, member.axis(), {1, 0, 0}).x * builder.width;
      shape.side = add_joint(member.pair.ends[0] + width, body);
      shape.half_height = metres(builder.height);
    }
    RigidBody& whole = structure_.bodies[body];
    whole.shapes.push_back(shape);
    whole.friction = static_cast<float>(builder.friction);  // the last member's holds
    whole.restitution = static_cast<float>(builder.restitution);
  }

  Anchor anchor(const Item& cable, int end) {
    const Vector node = cable.pair.ends[end];
    const std::size_t place = find_place(node);
    if (place == places_.size()) {
      refuse("{} is a cable, and no rod, box or sphere ends at its {} node; add one, or give it a builder",
             cable.name(), end == 0 ? "first" : "second");
    }
    if (!cable.builder->to_edge[end]) return {node, static_cast<int>(place)};
    const Item* member = nullptr;
    for (const std::size_t i : places_[place].members) {
      if (member == nullptr || ntrt::takes_anchor(norm(members_[i].axis()), norm(member->axis())))
        member = &members_[i];
    }
    const Vector direction =
        ntrt::edge_direction(member->axis(), cable.pair.ends[1 - end] - node, cable.builder->rotation);
    const Vector at = node + direction * member->radius();
    return {at, add_joint(at, structure_.joints[place].body)};
  }

  const std::vector<Item>& members_;
  double unit_;
  std::vector<Place> places_;
  std::vector<std::array<int, 2>> ends_;  // each member's places
  Structure structure_;
  double least_rest_length_ = 0;
  std::string overstretched_;
};

}  // namespace

NtrtModel import_ntrt(const std::filesystem::path& path, double metres_per_unit) {
  const ntrt::Expansion expansion = ntrt::expand(path);
  NtrtModel model{.notices = expansion.notices};
  const Items items(expansion, model.notices);
  Construction construction(items.members, metres_per_unit);
  for (const Item& cable : items.cables) construction.add_cable(cable);
  model.structure = construction.finished();
  return model;
}

}  // namespace fibra
