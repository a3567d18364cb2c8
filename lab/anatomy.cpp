#include "lab/anatomy.hpp"

#include <nlohmann/json.hpp>

namespace fibra {
namespace {

using Json = nlohmann::ordered_json;

Json word_json(int word) { return word == from_egg ? Json() : Json(word); }

void add_shapes(const Body& body, Json& json) {
  const Structure& structure = body.structure;
  for (std::size_t index = 0; index < structure.bodies.size(); ++index) {
    for (const Shape& shape : structure.bodies[index].shapes) {
      Json item{{"ends", {shape.from, shape.to}},
                {"span", widen(structure.span(shape))},
                {"mass", widen(shape.mass)},
                {"radius", widen(shape.radius)},
                {"body", index}};
      if (shape.is_rod()) item["word"] = word_json(body.bar_words[json["bars"].size()]);
      if (shape.kind == ShapeKind::Box)
        item.update({{"half_height", widen(shape.half_height)}, {"side", shape.side}});
      json[shape.is_rod() ? "bars" : shape.kind == ShapeKind::Box ? "boxes" : "spheres"].push_back(item);
    }
  }
}

}  // namespace

Json body_json(const Tensegrity& creature) {
  const Body& body = creature.body();
  const Structure& structure = body.structure;
  Json json;
  for (const char* list : {"joints", "bars", "cables", "boxes", "spheres"}) json[list] = Json::array();
  for (const Joint& joint : structure.joints)
    json["joints"].push_back({widen(joint.at.x), widen(joint.at.y), widen(joint.at.z)});
  add_shapes(body, json);
  for (std::size_t i = 0; i < structure.cables.size(); ++i) {
    const Cable& cable = structure.cables[i];
    const Muscle& muscle = creature.brain().muscles[i];
    Json& item = json["cables"].emplace_back(Json{{"ends", {cable.from, cable.to}},
                                                  {"length", widen(structure.length(cable))},
                                                  {"rest_length", widen(cable.rest_length)},
                                                  {"stiffness", widen(cable.stiffness)},
                                                  {"damping", widen(cable.damping)},
                                                  {"tension", widen(structure.tension(cable))},
                                                  {"muscle", muscle.active()},
                                                  {"word", word_json(body.cable_words[i])}});
    if (muscle.active())
      item.update({{"phasor", {widen(muscle.cosine), widen(muscle.sine)}}, {"muscle_word", muscle.word}});
  }
  json["tempo"] = widen(creature.brain().tempo);
  json["failure"] = body.failure.empty() ? Json() : Json(body.failure);
  return json;
}

std::string body_text(const Tensegrity& creature) {
  const Explanation explanation = creature.explain();
  std::string text = explanation.summary + "\n\n";
  for (const Part& part : explanation.parts) {
    text += fmt::format("{:<22} {:<10} {}\n", part.name,
                        part.word == from_egg ? "egg" : fmt::format("word {}", part.word), part.state);
  }
  return text;
}

}  // namespace fibra
