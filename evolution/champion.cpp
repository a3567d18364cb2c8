#include "evolution/champion.hpp"

#include <algorithm>
#include <cereal/archives/json.hpp>
#include <cereal/archives/portable_binary.hpp>
#include <cereal/external/base64.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "evolution/experiment.hpp"

namespace fibra {
namespace {

using cereal::make_nvp;

constexpr std::string_view champion_kind = "fibra champion";
constexpr double largest_sample = 65535;

// JSON has one kind of number, and tools rewrite 3 as 3.0, so whole numbers are read as doubles.
template <class Archive, class Whole>
void whole(Archive& archive, const char* name, Whole& value) {
  if constexpr (Archive::is_loading::value) {
    double number = 0;
    archive(make_nvp(name, number));
    if (!(number >= 0 && number < static_cast<double>(std::numeric_limits<Whole>::max())) ||
        number != std::floor(number)) {
      throw cereal::Exception(fmt::format("'{}' is not a whole number", name));
    }
    value = static_cast<Whole>(number);
  } else {
    archive(make_nvp(name, value));
  }
}

// What a champion file holds, field by field. One description serves saving, loading and the checksum.
struct ArgumentFields {
  Argument argument;
  std::string stage;  // of a trait

  template <class Archive>
  void serialize(Archive& archive) {
    archive(make_nvp("name", argument.name), make_nvp("stage", stage));
    whole(archive, "count", argument.count);
    archive(make_nvp("names", argument.names), make_nvp("low", argument.low), make_nvp("high", argument.high),
            make_nvp("cyclic", argument.cyclic), make_nvp("unit", argument.unit));
  }
};

struct VerbFields {
  std::string verb;
  std::string prefix;
  std::string stage;
  std::vector<ArgumentFields> arguments;
  std::vector<ArgumentFields> traits;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(CEREAL_NVP(verb), CEREAL_NVP(prefix), CEREAL_NVP(stage), CEREAL_NVP(arguments),
            CEREAL_NVP(traits));
  }
};

// A JSON object whose names are the keys.
struct SettingsFields {
  Settings values;

  void save(cereal::JSONOutputArchive& archive) const {
    for (const auto& [key, value] : values) {
      std::visit([&, name = key.c_str()](const auto& held) { archive(make_nvp(name, held)); }, value);
    }
  }

  void load(cereal::JSONInputArchive& archive) {
    while (const char* name = archive.getNodeName()) {
      Value& value = values[name];
      // cereal cannot be asked a value's type. A wrong guess throws, and leaves the archive where it was.
      if (!load_as<bool>(archive, value) && !load_as<double>(archive, value) &&
          !load_as<std::string>(archive, value)) {
        archive(value.emplace<Rows>());
      }
    }
  }

  void save(cereal::PortableBinaryOutputArchive& archive) const {
    for (const auto& [key, value] : values) {
      const auto* integer = std::get_if<std::int64_t>(&value);
      archive(key, to_text(integer != nullptr ? Value(static_cast<double>(*integer)) : value));
    }
  }

  template <class Type>
  static bool load_as(cereal::JSONInputArchive& archive, Value& value) {
    try {
      archive.loadValue(value.emplace<Type>());
      return true;
    } catch (const cereal::RapidJSONException&) {
      return false;
    }
  }
};

struct ScoresFields {
  TrialScores trials;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(make_nvp("score", trials.mean));
    if constexpr (Archive::is_loading::value) {
      std::vector<double> seeds;
      archive(CEREAL_NVP(seeds));
      for (const double seed : seeds)
        trials.seeds.push_back(static_cast<std::uint64_t>(std::clamp(seed, 0.0, 0x1p53)));
    } else {
      archive(make_nvp("seeds", trials.seeds));
    }
    archive(make_nvp("trials", trials.scores));
  }
};

// Each value is low + step × a little-endian 16-bit sample.
struct RecordingFields {
  int frames_per_second = 0;
  int channels = 0;
  double low = 0;
  double step = 0;
  std::string samples;  // base64

  template <class Archive>
  void serialize(Archive& archive) {
    whole(archive, "frames_per_second", frames_per_second);
    whole(archive, "channels", channels);
    archive(CEREAL_NVP(low), CEREAL_NVP(step), CEREAL_NVP(samples));
  }
};

struct ChampionFields {
  std::string physics;
  Id id = nobody;
  int generation = 0;
  std::string unit;
  ScoresFields held_out;
  ScoresFields record;
  std::string genome;
  SettingsFields settings;
  std::vector<VerbFields> lexicon;
  SettingsFields creature;
  RecordingFields recording;

  template <class Archive>
  void visit(Archive& archive) {
    archive(CEREAL_NVP(physics));
    whole(archive, "id", id);
    whole(archive, "generation", generation);
    archive(CEREAL_NVP(unit), CEREAL_NVP(held_out), CEREAL_NVP(record), CEREAL_NVP(genome),
            CEREAL_NVP(settings), CEREAL_NVP(lexicon), CEREAL_NVP(creature), CEREAL_NVP(recording));
  }

  // Of the values, so that the file's layout and line ends do not count.
  std::string checksum() {
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive archive(bytes);
    visit(archive);
    return Digest().add(bytes.str()).hex();
  }
};

std::string stage_name(Stage stage) { return stage == Stage::Body ? "body" : "brain"; }
Stage stage_named(const std::string& name) { return name == "body" ? Stage::Body : Stage::Brain; }

VerbFields to_fields(const Verb& verb) {
  VerbFields fields{verb.name, verb.prefix.text(), stage_name(verb.stage)};
  for (const Argument& argument : verb.arguments) fields.arguments.push_back({argument, fields.stage});
  for (const Trait& trait : verb.traits) fields.traits.push_back({trait.value, stage_name(trait.stage)});
  return fields;
}

Verb from_fields(const VerbFields& fields) {
  Verb verb{fields.verb, Bits::parse(fields.prefix), stage_named(fields.stage)};
  for (const ArgumentFields& argument : fields.arguments) verb.arguments.push_back(argument.argument);
  for (const ArgumentFields& trait : fields.traits)
    verb.traits.push_back({trait.argument, stage_named(trait.stage)});
  return verb;
}

RecordingFields to_fields(const Recording& recording) {
  RecordingFields fields{recording.frames_per_second, recording.channels};
  if (recording.values.empty()) return fields;
  const auto [low, high] = std::ranges::minmax(recording.values);
  fields.low = low;
  fields.step = (static_cast<double>(high) - low) / largest_sample;
  std::vector<unsigned char> bytes;
  for (const float value : recording.values) {
    const long sample = fields.step > 0 ? std::lround((value - fields.low) / fields.step) : 0;
    bytes.insert(bytes.end(),
                 {static_cast<unsigned char>(sample & 0xFF), static_cast<unsigned char>(sample >> 8)});
  }
  fields.samples = cereal::base64::encode(bytes.data(), bytes.size());
  return fields;
}

Recording from_fields(const RecordingFields& fields) {
  Recording recording{fields.frames_per_second, fields.channels};
  const std::string bytes = cereal::base64::decode(fields.samples);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    recording.values.push_back(
        static_cast<float>(fields.low + fields.step * (byte(at) + 256 * byte(at + 1))));
  }
  return recording;
}

// The length of the number that the text starts with. RapidJSON 1.1 reads outside its table of powers for one
// near the ends of a double's range.
std::size_t check_number(std::string_view text) {
  constexpr std::size_t most_characters = 36;
  constexpr long greatest_exponent = 270;
  const std::string number(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  const std::size_t mark = number.find_first_of("eE");
  const long exponent = mark == std::string::npos ? 0 : std::strtol(&number[mark + 1], nullptr, 10);
  if (number.size() > most_characters || exponent > greatest_exponent || exponent < -greatest_exponent)
    throw cereal::Exception(fmt::format("the number {} is too long, large or small", excerpt(number)));
  return number.size();
}

// Keeps from cereal's parser what would crash it. It recurses, so deep nesting would overflow the stack.
void check_json(std::string_view json) {
  constexpr int deepest = 32;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (quoted && c == '\\') ++at;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c >= '0' && c <= '9') at += check_number(json.substr(at)) - 1;
    depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    if (depth > deepest) throw cereal::Exception("it is nested too deeply");
  }
}

ChampionFields load_fields(const std::string& json, const std::string& source) {
  check_json(json);
  std::istringstream stream(json);
  cereal::JSONInputArchive archive(stream);
  std::string kind;
  archive(CEREAL_NVP(kind));
  if (kind != champion_kind) throw cereal::Exception("its kind is not 'fibra champion'");
  int format = 0;
  whole(archive, "format", format);
  if (format > champion_format) {
    refuse("{}: this champion has format {}, and this Fibra reads up to {}; install a newer Fibra", source,
           format, champion_format);
  }
  if (format < 1) throw cereal::Exception("there is no format 0");
  ChampionFields fields;
  fields.visit(archive);
  std::string checksum;
  archive(CEREAL_NVP(checksum));
  if (checksum != fields.checksum()) {
    throw cereal::Exception(
        fmt::format("its values have the checksum {}, not {}; to try other settings, use --set",
                    fields.checksum(), excerpt(checksum)));
  }
  return fields;
}

}  // namespace

std::string champion_to_json(const Champion& champion) {
  ChampionFields fields{champion.physics,
                        champion.id,
                        champion.generation,
                        champion.unit,
                        {champion.held_out},
                        {champion.record},
                        champion.genome.text(),
                        {champion.recipe.settings},
                        {},
                        {champion.form.tables},
                        to_fields(champion.form.recording)};
  for (const Verb& verb : champion.recipe.lexicon.verbs()) fields.lexicon.push_back(to_fields(verb));
  std::ostringstream json;
  {
    using Options = cereal::JSONOutputArchive::Options;
    constexpr int all_decimal_places = 324;
    cereal::JSONOutputArchive archive(json, Options(all_decimal_places, Options::IndentChar::space, 1));
    archive(make_nvp("kind", std::string(champion_kind)), make_nvp("format", champion_format));
    fields.visit(archive);
    archive(make_nvp("checksum", fields.checksum()));
  }
  return json.str() + "\n";
}

Champion champion_from_json(const std::string& json, const std::string& source) {
  ChampionFields fields;
  try {
    fields = load_fields(json, source);
  } catch (const cereal::RapidJSONException&) {
    refuse("{}: damaged, or not a champion: it is not whole JSON, or a value has the wrong type", source);
  } catch (const cereal::Exception& error) {
    refuse("{}: damaged, or not a champion: {}", source, error.what());
  }
  Document document{.name = source,
                    .values = fields.settings.values,
                    .lexicon = std::vector<Verb>(),
                    .lexicon_origin = source};
  for (const VerbFields& verb : fields.lexicon) document.lexicon->push_back(from_fields(verb));
  for (const auto& [key, value] : document.values) document.origins[key] = source;
  return {fields.physics,
          fields.id,
          fields.generation,
          Bits::parse(fields.genome, source),
          resolve_experiment(document).recipe,
          fields.unit,
          fields.record.trials,
          fields.held_out.trials,
          {fields.creature.values, from_fields(fields.recording)}};
}

}  // namespace fibra
