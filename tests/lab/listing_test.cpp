#include "lab/inspector/listing.hpp"

#include "evolution/experiment.hpp"
#include "genome/variation.hpp"
#include "lab/inspector/instruction.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using Texts = std::vector<std::string>;

std::string listing_of(const Bits& genome, const Recipe& recipe) {
  return to_listing(inspect({"test", genome, recipe}, {}));
}

Bits bits_of(const std::string& listing) { return assemble(listing, "x.fibra").genome; }

std::string complaint(const std::string& listing) {
  return refusal([&] { static_cast<void>(bits_of(listing)); });
}

TEST(Listing, AssemblesToTheSameBits) {
  const Recipe recipe = load_experiment("walk", Texts{"body.max_bars=6"}).recipe;
  std::vector<Bits> genomes;
  for (const char* text : {"", "0", "00", "000", "1", "10", "100", "01", "11", "110"})
    genomes.push_back(Bits::parse(text));
  genomes.push_back(Bits::parse(std::string(500, '0')));
  genomes.push_back(Bits::parse(std::string(500, '1')));
  Random random(1);
  for (int i = 0; i < 200; ++i) genomes.push_back(random_bits(random.below(1000), random));
  for (const Bits& genome : genomes) EXPECT_EQ(bits_of(listing_of(genome, recipe)).text(), genome.text());
}

TEST(Listing, ATypedValueComesBackAsTyped) {
  const Lexicon lexicon = load_experiment("walk").recipe.lexicon;
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const std::string typed =
        instruction_text(lexicon, random_meaning(lexicon, i % lexicon.verbs().size(), random));
    EXPECT_EQ(instruction_text(lexicon, lexicon.read(split(bits_of(typed)).words.at(0))), typed);
  }
}

TEST(Listing, AnEditedValueWinsOverTheBitsOnItsLine) {
  EXPECT_EQ(bits_of("connect cable 11 phase 0.125 turns @111").text(), "11100");
  for (const std::string edited : {"connect cable 12 phase 0.125", "connect cable 11 phase 0.126", "climb"}) {
    EXPECT_EQ(bits_of(edited + " @111"), bits_of(edited));
  }
}

TEST(Listing, ReadsTheSameHoweverItIsTypedAndSaved) {
  const Scratch scratch;
  const Bits plain = bits_of("connect cable 3 phase 0.5\ngrow part 2 way longer\ntune tempo 1\n");
  const std::string untidy =
      "\xEF\xBB\xBF\r\n# a note\r\n\tCONNECT phase = .50 Turns, cable=3.0\r\n\r\nGrow part 2.0 way Longer # "
      "why\r\ntune tempo +1e0 hz";
  EXPECT_EQ(find_subject(scratch.write("creature.txt", untidy)).genome, plain);
  const std::string mixed = scratch.write("x.fibra", "body.span = 2\r---\rclimb\r\nclime");
  EXPECT_THAT(refusal([&] { static_cast<void>(find_subject(mixed)); }), HasSubstr("x.fibra:4: "));
}

TEST(Listing, ErrorsNameTheirLineAndTheFix) {
  EXPECT_THAT(complaint("climb\n\nconect cable 1"),
              HasSubstr("x.fibra:3: expected a verb, not 'conect'; use connect,"));
  EXPECT_THAT(complaint("preset = 'walk'\n---\nconnect cable 36 phase 0"),
              HasSubstr("x.fibra:3: cable must be a whole number from 0 to 35, not '36'"));
  EXPECT_THAT(complaint("\nphysics.gravty = 1\n---\n"), HasSubstr("x.fibra:2: unknown key"));
  EXPECT_THAT(complaint("connect cable 1 phase 90"), HasSubstr("from 0 to 1 turns, not '90'"));
  EXPECT_THAT(complaint("connect cable 1 phase nan"), HasSubstr("not 'nan'"));
  EXPECT_THAT(complaint("connect cable 1 phase 0,25"), HasSubstr("not '25'"));
  EXPECT_THAT(complaint("# a note\n"), HasSubstr("holds no instruction"));
  EXPECT_THAT(complaint("connect cable 1"), HasSubstr("connect needs its phase"));
  EXPECT_THAT(complaint("connect cable 1 cable 2"), HasSubstr("given twice"));
  EXPECT_THAT(complaint("bud face 1 kind cube"), HasSubstr("prism or six-bar"));
  EXPECT_THAT(complaint("tune speed 1"), HasSubstr("expected a trait"));
  EXPECT_THAT(complaint("climb 2"), HasSubstr("the line's end"));
  EXPECT_THAT(complaint("climb @1001"), HasSubstr("is no word"));
  EXPECT_THAT(complaint("silent 1 01"), HasSubstr("it says 'climb'"));
  EXPECT_THAT(complaint("end bare\nclimb"), HasSubstr("x.fibra:2: nothing may follow"));
  EXPECT_THAT(complaint("@" + std::string(max_genome_bits, '1')), HasSubstr("past the limit"));
}

TEST(Listing, CarriesItsSettingsAndItsOwnLexicon) {
  const Scratch scratch;
  const Recipe recipe = load_experiment(scratch.write("own.toml", R"(preset = "darwin"
body.span = 0.5
lexicon = [{verb = "connect", prefix = "01"}, {verb = "bud", prefix = "11"}])"))
                            .recipe;
  const std::string listing = listing_of(Bits::parse("011 00 111 00 101"), recipe);
  EXPECT_THAT(listing,
              ::testing::ContainsRegex("\nconnect [^\n]*@011 [^\n]*\nbud [^\n]*@111 [^\n]*\nsilent 101\n"));
  const Subject subject = find_subject(scratch.write("own.fibra", listing));
  EXPECT_EQ(subject.recipe.settings, recipe.settings);
  EXPECT_EQ(subject.recipe.lexicon, recipe.lexicon);
}

TEST(Listing, TheWrittenExamplesUseEveryWordAndReallyWalk) {
  for (const char* name : {"crawler", "snake", "tripod"}) {
    const Subject subject = find_subject(name);
    const Reading reading(subject.recipe, subject.genome);
    for (std::size_t word = 0; word < reading.size(); ++word)
      EXPECT_TRUE(reading.acts(word)) << name << " word " << word;
    EXPECT_GT(judge(*reading.creature, consecutive_seeds(1, 4)).score, 0.3) << name;
  }
}

}  // namespace
}  // namespace fibra
