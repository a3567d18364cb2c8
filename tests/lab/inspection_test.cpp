#include <nlohmann/json.hpp>
#include <set>

#include "base/statistics.hpp"
#include "evolution/run.hpp"
#include "genome/variation.hpp"
#include "lab/inspector/json.hpp"
#include "lab/inspector/listing.hpp"
#include "lab/inspector/text.hpp"
#include "tests/evolution/toy.hpp"
#include "tests/lab/browser.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using ::testing::ElementsAre;
using Kind = WordPair::Kind;
using Texts = std::vector<std::string>;

Subject toy(const std::string& instructions) { return assemble(toy_heading + instructions, "sum"); }

std::vector<Kind> kinds_of(const std::vector<WordPair>& pairs) {
  std::vector<Kind> kinds(pairs.size());
  std::ranges::transform(pairs, kinds.begin(), &WordPair::kind);
  return kinds;
}

std::string evolved(const Scratch& scratch, Document document, const Texts& settings, int generations) {
  apply_overrides(document, settings);
  create_run(scratch / "run", resolve_experiment(document));
  continue_run(scratch / "run", {.generation = generations}, never_stop);
  return scratch / "run";
}

TEST(Reading, EveryPartNamesItsWordAndIdleWordsCanBeDeleted) {
  const Recipe recipe = load_experiment("walk", Texts{"body.max_bars=15"}).recipe;
  const auto form = [](const Tensegrity& creature) {
    std::vector<float> brain{creature.brain().tempo};
    for (const Muscle& muscle : creature.brain().muscles)
      brain.insert(brain.end(), {muscle.cosine, muscle.sine, muscle.active() ? 1.0F : 0.0F});
    return std::pair(creature.body().structure, brain);
  };
  Random random(3);
  int skipped = 0;
  for (int genome = 0; genome < 12; ++genome) {
    const Reading reading(recipe, random_bits(400, random));
    for (const Part& part : reading.explanation.parts)
      EXPECT_TRUE(part.word == from_egg || reading.acts(part.word)) << part.name;
    const auto whole = form(Tensegrity(recipe, reading.genome));
    for (std::size_t word = 0; word < reading.size(); ++word) {
      if (reading.acts(word)) continue;
      skipped += reading.meanings[word].silent() ? 0 : 1;
      EXPECT_TRUE(form(Tensegrity(recipe, without_words(reading.sentence, word))) == whole)
          << reading.genome.text() << " word " << word;
    }
  }
  EXPECT_GT(skipped, 50);
}

TEST(Reading, IsColouredOnlyOnRequestAndKeepsItsColumns) {
  const Inspection inspection = inspect(find_subject("001010010101010011100110101101"), {});
  const std::string plain = to_text(inspection, {});
  EXPECT_THAT(plain, HasSubstr("[00]101[00]1010101[00]111[00]110101101\n"));
  std::string coloured = to_text(inspection, {.colour = true});
  EXPECT_NE(coloured, plain);
  for (std::size_t at = 0; (at = coloured.find('\x1b')) != std::string::npos;)
    coloured.erase(at, coloured.find('m', at) + 1 - at);
  EXPECT_EQ(coloured, plain);
}

TEST(Alignment, FindsANudgeALossAndAGainAmongTheSameWords) {
  const Subject before =
      toy("add slot 0 amount 1\nadd slot 1 amount 2\nadd slot 2 amount 3\nsilent 1\nadd slot 0 amount 4");
  const Subject after = toy("add slot 0 amount 1\nadd slot 2 amount 5\nsilent 1\nadd slot 0 amount 4\nmute");
  const Contrast contrast = inspect(before, {.against = after}).against.value();
  EXPECT_THAT(kinds_of(contrast.words),
              ElementsAre(Kind::Same, Kind::Removed, Kind::Changed, Kind::Same, Kind::Same, Kind::Added));
  EXPECT_EQ(contrast.parts.back().kind, PartChange::Kind::Removed);
  EXPECT_NEAR(contrast.before.score / contrast.after.score, 1, 0.005);
}

// The longest sizes are past the band's width.
TEST(Alignment, PairsEveryWordOnceAndInOrder) {
  const Lexicon lexicon = toy("").recipe.lexicon;
  Random random(4);
  const auto tokens = [&](int count) {
    std::vector<Token> made;
    while (made.size() < count) made.emplace_back(lexicon, random_meaning(lexicon, random.below(2), random));
    return made;
  };
  for (const auto& [first, second] : {std::pair(0, 0), {0, 3}, {3, 0}, {1, 50}, {40, 41}, {3000, 50'000}}) {
    int before = 0;
    int after = 0;
    for (const WordPair& pair : align(tokens(first), tokens(second))) {
      ASSERT_EQ(pair.before, pair.kind == Kind::Added ? no_word : before++);
      ASSERT_EQ(pair.after, pair.kind == Kind::Removed ? no_word : after++);
    }
    EXPECT_EQ(std::pair(before, after), std::pair(first, second));
  }
  std::vector<Token> longer = tokens(15'000);
  const std::vector<Token> middle(longer.begin() + 100, longer.end() - 100);
  EXPECT_EQ(std::ranges::count(align(longer, middle), Kind::Same, &WordPair::kind), middle.size());
}

TEST(Flip, ChangesAtMostThreeWordsAndRefusesABitPastTheEnd) {
  Random random(5);
  Subject subject = toy("");
  subject.genome = random_bits(300, random);
  for (std::size_t bit = 0; bit < 300; ++bit) {
    const std::vector<Kind> kinds = kinds_of(inspect(subject, {.flip = bit}).flipped->words);
    const auto count = [&](Kind kind) { return std::ranges::count(kinds, kind); };
    EXPECT_THAT(count(Kind::Changed) + std::max(count(Kind::Removed), count(Kind::Added)),
                ::testing::AnyOf(1, 2, 3))
        << bit;
  }
  EXPECT_THAT(refusal([&] { static_cast<void>(inspect(subject, {.flip = 300})); }),
              HasSubstr("has 300 bits"));
}

TEST(Knockout, FindsEachWordsWorthAndItsErrorOnTheHeldOutTrials) {
  const Inspection inspection =
      inspect(toy("add slot 0 amount 2\nsilent 1\nmute\nadd slot 0 amount 7"), {.knockout = true});
  std::vector<double> factors;
  for (const std::uint64_t seed : held_out_seeds()) factors.push_back(toy_factor(seed));
  const std::vector<WordWorth>& words = inspection.knockout->words;
  const std::array worths{2.0, 0.0, -7.0, 0.0};
  for (std::size_t i = 0; i < worths.size(); ++i) {
    // Amounts are written to within 0.005.
    EXPECT_NEAR(words.at(i).worth.mean, worths.at(i) * mean(factors), 0.01);
    EXPECT_NEAR(words.at(i).worth.error, std::abs(worths.at(i)) * standard_error(factors), 1e-3);
    EXPECT_NEAR(words.at(i).score_without, (2 - worths.at(i)) * mean(factors), 0.01);
  }
}

// Either grow word leaves the same creature, and the limb with no room changes nothing.
TEST(Knockout, SharesTrialsOnlyBetweenCreaturesThatAreTheSame) {
  const Subject subject = assemble(
      "task.warmup = 0\ntask.duration = 0.5\nbody.max_bars = 6\n---\n"
      "grow part 1 way longer\ngrow part 1 way longer\nconnect cable 3 phase 0.2\n"
      "tune tempo 1.1\nbud face 0 kind prism\nclimb",
      "twins");
  const Inspection inspection = inspect(subject, {.knockout = true});
  for (std::size_t word = 0; word < inspection.reading.size(); ++word) {
    const Tensegrity without(subject.recipe, without_words(inspection.reading.sentence, word));
    EXPECT_EQ(inspection.knockout->words[word].score_without, judge(without, held_out_seeds()).score) << word;
  }
}

TEST(Minimise, KeepsJustTheWordsThatTheScoreNeeds) {
  const Inspection inspection =
      inspect(toy("silent - 1\nadd slot 0 amount 0.15\nadd slot 1 amount 0.15\nadd slot 2 amount 9\nmute"),
              {.minimise = true});
  // Either small word is under 2% of the score, but not both.
  ASSERT_EQ(inspection.reading.size(), 2);
  EXPECT_EQ(inspection.reading.instruction(1), "add slot 2 amount 9");
  EXPECT_EQ(inspection.minimised->words_before, 6);
}

TEST(Lineage, LeadsFromAFounderAndItsEditsReplayToTheChampion) {
  const Scratch scratch;
  const std::string run = evolved(scratch, toy_document(), {"seed=1", "variation.crossover=0"}, 60);
  const Subject best = find_subject(run);
  const Lineage lineage = trace_lineage(best, Edits::Every).value();
  ASSERT_GT(lineage.ancestors.size(), 17) << "more than one stretch";
  EXPECT_EQ(lineage.ancestors.front().individual.generation, 0);
  EXPECT_EQ(lineage.ancestors.back().individual.id, best.id);
  const auto spoken = [&](const Bits& genome) {
    const Reading reading(best.recipe, genome);
    std::multiset<std::string> instructions;
    for (std::size_t i = 0; i < reading.size(); ++i) instructions.insert(reading.instruction(i));
    instructions.erase("silent");
    return instructions;
  };
  std::multiset<std::string> words = spoken(lineage.ancestors.front().individual.genome);
  double score = lineage.ancestors.front().individual.score;
  for (const Ancestor& ancestor : lineage.ancestors) {
    score += ancestor.gain;
    for (const WordEdit& edit : ancestor.edits) {
      words.extract(edit.before);
      if (!edit.after.empty()) words.insert(edit.after);
    }
  }
  EXPECT_EQ(words, spoken(best.genome));
  EXPECT_NEAR(score, lineage.ancestors.back().individual.score, 1e-9);

  const auto terms = [&](std::size_t i) {
    return Reading(best.recipe, lineage.ancestors[i].individual.genome).explanation.parts.size();
  };
  const std::size_t arrival = lineage.parts.back().ancestor;
  ASSERT_GT(arrival, 0);
  EXPECT_LT(terms(arrival - 1), lineage.parts.size());
  EXPECT_GE(terms(arrival), lineage.parts.size());

  EXPECT_EQ(trace_lineage(find_subject(run + "/champions/best.json"), Edits::Every)->ancestors.size(),
            lineage.ancestors.size());
  std::filesystem::copy(run + "/champions/best.json", scratch / "alone.json");
  EXPECT_FALSE(trace_lineage(find_subject(scratch / "alone.json"), Edits::Every));
}

TEST(Lineage, FoldsOnlyManyEditsOfOneKindAndLosesNone) {
  const Scratch scratch;
  const Texts brief{"seed=1",
                    "body.max_bars=6",
                    "task.warmup=0",
                    "task.duration=0.5",
                    "search.children=2",
                    "screen.rounds=4",
                    "variation.body_share=0",
                    "selection.method=tournament"};
  const std::string run = evolved(scratch, load_document("walk"), brief, 3);
  const Subject youngest =
      find_subject(fmt::format("{}:{}", run, RunReader(run).status().survivors.back().id));
  const Lineage every = trace_lineage(youngest, Edits::Every).value();
  const Lineage folded = trace_lineage(youngest, Edits::Folded).value();
  for (std::size_t i = 0; i < every.ancestors.size(); ++i) {
    EXPECT_TRUE(every.ancestors[i].folded_edits.empty());
    std::size_t count = folded.ancestors[i].edits.size();
    for (const FoldedEdits& edits : folded.ancestors[i].folded_edits) count += edits.count;
    EXPECT_EQ(count, every.ancestors[i].edits.size());
  }
  EXPECT_THAT(to_text(folded), ::testing::ContainsRegex("~ [0-9]+ connect words"));
}

TEST(InspectorPage, LinksWordsAndBodyBothWaysAndPlaysTurnsAndGrows) {
  const Subject subject = find_subject("crawler", Texts{"task.warmup=0", "task.duration=1"});
  const Inspection inspection = inspect(subject, {.knockout = true});
  const nlohmann::json page = probe_page(inspector_page(inspection), "probe_body");
  const int bud = inspection.reading.explanation.parts.at(3).word;
  EXPECT_EQ(page.at("words"), inspection.reading.size());
  EXPECT_EQ(page.at("muscles"),
            std::ranges::count_if(grow_tensegrity(subject).brain().muscles, &Muscle::active));
  EXPECT_EQ(page.at("growth_steps"), 3);
  EXPECT_EQ(page.at("lit_at_first"), 0);
  EXPECT_GT(page.at("lit_by_bud"), 500);
  EXPECT_THAT(page.at("words_of_lit_bar").get<std::vector<int>>(), ::testing::Contains(bud));
  for (const char* effect : {"recoloured", "moved", "turned", "shrank"})
    EXPECT_EQ(page.at(effect), true) << effect;
}

TEST(InspectorPage, ShowsAFlatCreaturesTrialFromAbove) {
  EXPECT_EQ(probe_page(inspector_page(inspect(find_subject("vehicle-2"), {})), "probe_pictures"),
            nlohmann::json::array({true}));
}

TEST(InspectorPage, ServesASpeciesWithNoBodyAndShowsItsLineage) {
  const Scratch scratch;
  const Subject subject = find_subject(evolved(scratch, toy_document(), {"seed=1"}, 5));
  const Inspection inspection = inspect(subject, {});
  const nlohmann::json page = probe_page(inspector_page(inspection), "probe_parts");
  EXPECT_EQ(page.at("words_of_first_part"),
            nlohmann::json::array({inspection.reading.explanation.parts.at(0).word}));
  EXPECT_EQ(page.at("steps"), trace_lineage(subject, Edits::Every)->ancestors.size());
}

}  // namespace
}  // namespace fibra
