#include "lab/subject/subject.hpp"

#include "tests/support/support.hpp"

namespace fibra {
namespace {

TEST(Subject, ANameThatIsNoCreatureIsToldWhatItIs) {
  const auto answer = [](const char* name) {
    return refusal([&] { static_cast<void>(find_subject(name)); });
  };
  EXPECT_THAT(answer("maze"), HasSubstr("`fibra view maze` shows it"));
  EXPECT_THAT(answer("walk"), HasSubstr("`fibra evolve walk` breeds one"));
  EXPECT_THAT(answer("jumpr"), HasSubstr("did you mean 'jumper'?"));
  EXPECT_THAT(answer("slim"), HasSubstr("did you mean 'slime'?"));
  EXPECT_EQ(answer("gone/best.json"), "gone/best.json: there is no such file or run folder");
}

}  // namespace
}  // namespace fibra
