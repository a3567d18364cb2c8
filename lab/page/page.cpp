#include "lab/page/page.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "embryology/stored_body.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {

std::span<const EmbeddedFile> page_files();

namespace {

using Json = nlohmann::ordered_json;

// The content policy makes the browser itself hold the page to loading nothing.
constexpr std::string_view frame = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>{title} · Fibra</title>
<style>
{style}</style>
</head>
<body>
<header><p class="kind">Fibra · {kind}</p><h1>{title}</h1></header>
<main><noscript>This page draws itself with JavaScript.</noscript></main>
<footer><details><summary>The charts use D3. Its licence</summary><pre>{licence}</pre></details></footer>
<script type="application/json" id="data">{data}</script>
{scripts}</body>
</html>
)";

std::string_view asset(std::string_view name) {
  const std::span<const EmbeddedFile> files = page_files();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end() && name.starts_with("d3")) {
    refuse(
        "this Fibra was built without D3, which pages need; install libjs-d3, or run `npm install --no-save "
        "d3@3.5.17` in its source folder, and build again");
  }
  if (found == files.end()) throw std::logic_error(fmt::format("{} is not built into the program", name));
  return found->bytes;
}

// For the text of an element, not for an attribute.
std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    escaped += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string_view(&letter, 1);
  }
  return escaped;
}

// Without a '<', no text in the data can end its script element.
std::string script_safe(const Json& data) {
  std::string safe;
  for (const char letter : data.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    safe += letter == '<' ? "\\u003c" : std::string_view(&letter, 1);
  }
  return safe;
}

}  // namespace

std::string html_page(std::string_view kind, std::string_view title, const Json& data,
                      std::initializer_list<std::string_view> scripts) {
  std::vector<std::string_view> names{"d3.min.js", "dom.js", "charts.js", "body.js"};
  names.insert(names.end(), scripts);
  std::string elements;
  for (const std::string_view name : names) elements += fmt::format("<script>\n{}</script>\n", asset(name));
  return fmt::format(frame, fmt::arg("kind", kind), fmt::arg("title", escape_html(title)),
                     fmt::arg("style", asset("page.css")),
                     fmt::arg("licence", escape_html(asset("d3-licence.txt"))),
                     fmt::arg("data", script_safe(data)), fmt::arg("scripts", elements));
}

double for_page(double number) { return std::strtod(fmt::format("{:.6g}", number).c_str(), nullptr); }

Json millimetres(std::span<const float> metres) {
  Json list = Json::array();
  for (const float coordinate : metres) list.push_back(std::lround(coordinate * 1000));
  return list;
}

Json figure_json(const StoredForm& form) {
  if (!form.tables.contains(stored_body_prefix + ".joints")) return {};
  const Structure structure = load_structure(form.tables, stored_body_prefix);
  std::vector<float> pose;
  for (const Joint& joint : structure.joints) pose.insert(pose.end(), {joint.at.x, joint.at.y, joint.at.z});
  Json figure{{"pose", millimetres(pose)},
              {"bars", Json::array()},
              {"boxes", Json::array()},
              {"spheres", Json::array()},
              {"cables", Json::array()}};
  for (const RigidBody& body : structure.bodies) {
    for (const Shape& shape : body.shapes) {
      Json row{shape.from, shape.to, std::lround(shape.radius * 1000)};
      if (shape.kind == ShapeKind::Box)
        row.insert(row.end(), {shape.side, std::lround(shape.half_height * 1000)});
      figure[shape.is_rod() ? "bars" : shape.kind == ShapeKind::Box ? "boxes" : "spheres"].push_back(row);
    }
  }
  for (const Cable& cable : structure.cables) figure["cables"].push_back({cable.from, cable.to});
  return figure;
}

}  // namespace fibra
