#include "lab/inspector/census.hpp"

#include <algorithm>

#include "evolution/run_reader.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

constexpr std::size_t sampled_founders = 100;
constexpr std::size_t sampled_survivors = 10;

Census expectations(const Lexicon& lexicon) {
  Census census{.longer = {.expected = 1}};
  for (int length = 0; length <= longest_counted_word; ++length) {
    census.lengths.push_back({possible_words(length) * word_probability(length)});
    census.longer.expected -= census.lengths.back().expected;
  }
  double silence = 1;
  for (int verb = 0; verb < lexicon.verbs().size(); ++verb) {
    census.verbs.emplace_back(lexicon.verbs()[verb].name, Frequency{lexicon.share(verb)});
    silence -= lexicon.share(verb);
  }
  census.verbs.emplace_back("silent", Frequency{silence});
  return census;
}

}  // namespace

Population random_population(const Recipe& recipe, std::uint64_t seed) {
  Random random(seed);
  Population population{
      fmt::format("{} random bits", max_genome_bits), recipe, {random_bits(max_genome_bits, random)}};
  const std::unique_ptr<Species> species = make_species(recipe);
  while (population.sample.size() < sampled_founders) population.sample.push_back(species->founder(random));
  return population;
}

Population run_population(const std::filesystem::path& run, Overrides overrides) {
  const RunReader reader(run);
  std::vector<Individual> survivors = reader.status().survivors;
  if (survivors.empty()) refuse("{}: it has no survivors yet; let it run, and try again", run.string());
  std::ranges::stable_sort(survivors, std::greater(), &Individual::score);
  Population population{fmt::format("the {} survivors of {}", survivors.size(), run.string()),
                        with_overrides(reader.experiment().recipe, overrides)};
  for (const Individual& survivor : survivors) {
    population.genomes.push_back(survivor.genome);
    if (population.sample.size() < sampled_survivors) population.sample.push_back(survivor.genome);
  }
  return population;
}

Census take_census(const Population& population, std::size_t flips, std::uint64_t seed,
                   const Progress& progress) {
  const Lexicon& lexicon = population.recipe.lexicon;
  Census census = expectations(lexicon);
  census.name = population.name;
  census.unit = make_species(population.recipe)->unit();
  for (const Bits& genome : population.genomes) {
    for (const Bits& word : split(genome).words) {
      const Meaning meaning = lexicon.read(word);
      ++census.words;
      ++(word.size() > longest_counted_word ? census.longer : census.lengths[word.size()]).count;
      ++(meaning.silent() ? census.verbs.back() : census.verbs[meaning.verb]).second.count;
    }
  }
  const auto observe = [&](Frequency& row) { row.observed = row.count / std::max<double>(census.words, 1); };
  std::ranges::for_each(census.lengths, observe);
  observe(census.longer);
  for (auto& [name, row] : census.verbs) observe(row);
  census.flips = flips;
  census.codes = study_flips(population.recipe, population.sample, flips, seed, progress);
  return census;
}

}  // namespace fibra
