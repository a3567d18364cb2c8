#include "lab/inspector/json.hpp"

#include <nlohmann/json.hpp>

#include "lab/inspector/instruction.hpp"
#include "lab/page/page.hpp"
#include "lab/scene/plan_view.hpp"

namespace fibra {
namespace {

using Json = nlohmann::ordered_json;

static_assert(no_word == from_egg);
Json word_index(int word) { return word == no_word ? Json() : Json(word); }

Json estimate_json(const Estimate& estimate) { return {{"mean", estimate.mean}, {"error", estimate.error}}; }

Json reading_json(const Reading& reading) {
  Json words = Json::array();
  for (std::size_t i = 0; i < reading.size(); ++i) {
    const auto kind = static_cast<std::size_t>(reading.explanation.words[i].kind);
    words.push_back({{"bits", reading.sentence.words[i].text()},
                     {"offset", reading.offsets[i]},
                     {"verb", reading.lexicon.verb_name(reading.meanings[i])},
                     {"value", arguments_text(reading.lexicon, reading.meanings[i])},
                     {"status", std::array{"acted", "skipped", "silent"}.at(kind)},
                     {"effect", reading.effect(i)}});
  }
  Json parts = Json::array();
  for (const Part& part : reading.explanation.parts) {
    parts.push_back({{"kind", part.kind},
                     {"index", part.index},
                     {"name", part.name},
                     {"state", part.state},
                     {"word", word_index(part.word)},
                     {"shaped_by", part.shaped_by}});
  }
  return {{"bits", reading.genome.text()},
          {"summary", reading.explanation.summary},
          {"unit", reading.unit},
          {"words", std::move(words)},
          {"parts", std::move(parts)}};
}

Json contrast_json(const Contrast& contrast) {
  Json json = reading_json(contrast.other);
  json["alignment"] = json["changed_parts"] = Json::array();
  for (const auto& [kind, before, after] : contrast.words) {
    json["alignment"].push_back(
        {{"change", name_of(kind)}, {"before", word_index(before)}, {"after", word_index(after)}});
  }
  for (const auto& [kind, name, before, after] : contrast.parts) {
    json["changed_parts"].push_back(
        {{"change", name_of(kind)}, {"name", name}, {"before", before}, {"after", after}});
  }
  json["score_before"] = contrast.before.score;
  json["score_after"] = contrast.after.score;
  json["gain"] = estimate_json(gain(contrast.before, contrast.after));
  return json;
}

void add_knockout(Json& json, const Knockout& knockout) {
  json["score"] = knockout.whole.score;
  json["score_error"] = estimate(knockout.whole.scores).error;
  json["measures"] = Json::array();
  for (const auto& [name, unit, value] : knockout.whole.measures) {
    json["measures"].push_back({{"name", name}, {"unit", unit}, {"value", value}});
  }
  for (std::size_t i = 0; i < knockout.words.size(); ++i) {
    json["words"][i]["score_without"] = knockout.words[i].score_without;
    json["words"][i]["worth"] = estimate_json(knockout.words[i].worth);
  }
}

Json frequency_json(Json row, const Frequency& frequency) {
  row.update(
      {{"expected", frequency.expected}, {"observed", frequency.observed}, {"count", frequency.count}});
  return row;
}

void add_gait(Json& json, const Subject& subject, const Creature& creature) {
  const StoredForm form =
      subject.as_stored() ? subject.champion->form : creature.stored_form(held_out_seeds().front());
  json["figure"] = figure_json(form);
  if (json["figure"].is_null()) {
    json["plan_view"] = plan_view_svg(creature);
    return;
  }
  json["gait"] = {{"frames_per_second", form.recording.frames_per_second},
                  {"poses", millimetres(form.recording.values)}};
  json["muscles"] = std::get<Rows>(form.tables.at("brain.muscles"));
}

}  // namespace

Json to_json(const Inspection& inspection) {
  Json json = reading_json(inspection.reading);
  if (inspection.knockout) add_knockout(json, *inspection.knockout);
  if (const auto& minimised = inspection.minimised) {
    json["minimised"] = {{"bits_before", minimised->bits_before},
                         {"words_before", minimised->words_before},
                         {"score_before", minimised->before.score},
                         {"score_after", minimised->after.score}};
  }
  if (inspection.flipped) json["flip"] = contrast_json(*inspection.flipped);
  if (inspection.against) json["against"] = contrast_json(*inspection.against);
  return json;
}

Json to_json(const Lineage& lineage) {
  Json json{{"unit", lineage.unit}, {"ancestors", Json::array()}, {"parts", Json::array()}};
  for (const Ancestor& ancestor : lineage.ancestors) {
    const Individual& who = ancestor.individual;
    Json edits = Json::array();
    for (const auto& [kind, before, after, effect] : ancestor.edits) {
      edits.push_back({{"change", name_of(kind)}, {"before", before}, {"after", after}, {"effect", effect}});
    }
    Json& step = json["ancestors"].emplace_back(Json{{"id", who.id},
                                                     {"generation", who.generation},
                                                     {"score", who.score},
                                                     {"gain", ancestor.gain},
                                                     {"mate", who.mate == nobody ? Json() : Json(who.mate)},
                                                     {"summary", ancestor.summary},
                                                     {"changed_words", std::move(edits)},
                                                     {"added_parts", ancestor.added_parts},
                                                     {"removed_parts", ancestor.removed_parts}});
    for (const auto& [kind, verb, count] : ancestor.folded_edits)
      step["folded_words"].push_back({{"change", name_of(kind)}, {"verb", verb}, {"count", count}});
  }
  for (const auto& [name, ancestor] : lineage.parts) {
    const Individual& who = lineage.ancestors[ancestor].individual;
    json["parts"].push_back({{"name", name}, {"id", who.id}, {"generation", who.generation}});
  }
  return json;
}

Json to_json(const Census& census) {
  Json json{{"words", census.words},
            {"lengths", Json::array()},
            {"longer", frequency_json(Json::object(), census.longer)},
            {"verbs", Json::array()},
            {"flips", census.flips},
            {"unit", census.unit},
            {"codes", Json::array()}};
  for (int length = 0; length < census.lengths.size(); ++length) {
    json["lengths"].push_back(
        frequency_json({{"length", length}, {"possible", possible_words(length)}}, census.lengths[length]));
  }
  for (const auto& [name, row] : census.verbs) {
    json["verbs"].push_back(
        frequency_json({{"verb", name}, {"enrichment", row.observed / row.expected}}, row));
  }
  for (const FlipEffects& code : census.codes) {
    json["codes"].push_back({{"code", code.code},
                             {"words_changed", estimate_json(code.words)},
                             {"most_words_changed", code.most_words},
                             {"parts_changed", estimate_json(code.parts)},
                             {"no_part_changed", code.harmless},
                             {"score_before", code.score},
                             {"score_lost", estimate_json(code.cost)}});
  }
  return json;
}

std::string inspector_page(const Inspection& inspection, const Progress& progress) {
  Json data = to_json(inspection);
  data["verbs"] = Json::array();
  for (const Verb& verb : inspection.reading.lexicon.verbs()) data["verbs"].push_back(verb.name);
  add_gait(data, inspection.subject, *inspection.reading.creature);
  if (const auto lineage = trace_lineage(inspection.subject, Edits::Folded, progress))
    data["lineage"] = to_json(*lineage);
  return html_page("Genome", inspection.subject.name, data,
                   {"focus.js", "ribbon.js", "stage.js", "phase_wheel.js", "lineage.js", "inspector.js"});
}

}  // namespace fibra
