#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/pgn/reader.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(Messages, EachNeedsBothLanguagesWithTheSameDetails) {
  EXPECT_THROW(Message("a move", ""), std::logic_error);
  EXPECT_THROW(Message("line {0}: {1}", "{0}. sor"), std::logic_error);
  // So that the compiler makes that check of every one.
  int messages = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("engine/messages"))) {
    const std::string text = read_file(file.path());
    for (auto at = text.find("Message k"); at != std::string::npos;
         at = text.find("Message k", at + 1), ++messages)
      EXPECT_THAT(text.substr(0, at), EndsWith("\ninline constexpr ")) << file.path();
  }
  EXPECT_GT(messages, 500);
}

TEST(Messages, APhraseIsPutIntoWordsWithItsDetailsAndLeavesAUsersTextAlone) {
  const Phrase phrase = say::kInLine.with(3, say::kBadSide.with("{0} bad FEN: it is empty"));
  EXPECT_EQ(phrase.in(Language::kEnglish),
            "line 3: the side to move must be w or b, not {0} bad FEN: it is empty");
  EXPECT_EQ(phrase.in(Language::kHungarian),
            "3. sor: a lépő fél w vagy b lehet, nem {0} bad FEN: it is empty");
}

TEST(Messages, NoFaultOfARecordHasEnglishWordsInHungarian) {
  const auto has_english = ::testing::ContainsRegex(
      "(^| )(the|not|must|line|game|move|never|none|bad|past|and|on|of)( |$)");
  for (const std::string& text : Strings{"1. e3 b5 2. a3",
                                         "1. e3+",
                                         "1. e3 )",
                                         "1. e3 { open",
                                         "1. e3 (",
                                         "( 1. e3 )",
                                         "1. e3 --",
                                         "[White]",
                                         "[White x]",
                                         "[Stuck \"x\"]",
                                         "[Variant \"x\"]",
                                         "[Result \"0-0\"]",
                                         "[Result \"0-1\"] 1. e3 1-0",
                                         "[FEN \"8/8\"]",
                                         "[FEN \"8/8/8/8/8/8/8/8\"]",
                                         "[FEN \"8/8/8/8/8/8/8/R7 w Z\"]",
                                         "[FEN \"8/8/8/8/8/8/8/R7 w - - x\"]",
                                         "[FEN \"8/8/8/8/8/8/8/R7 w\"] 1. Ra2 Ra3",
                                         "[FEN \"8/8/8/8/8/8/8/R7 b\"] 1-0",
                                         "8/8/8/8/8/8/8/R7 w; id \"x",
                                         "8/8/8/8/8/8/8/R7 w; variant losers",
                                         "8/8/8/8/8/8/8/R7 w; variant pawnwar",
                                         "startpos moves e5",
                                         "1. e3 " + std::string(300, 'x'),
                                         "1. e3 " + join(Strings(100'001, "{a}"))}) {
    const pgn::Entry entry = *pgn::Reader(pgn::lines_of(text), {}).next();
    const Phrase fault = entry.game ? entry.warnings.at(0) : entry.game.error().phrase;
    EXPECT_THAT(fault.in(Language::kEnglish), has_english);
    EXPECT_THAT(fault.in(Language::kHungarian), Not(has_english));
  }
}

}  // namespace
}  // namespace misere::test
