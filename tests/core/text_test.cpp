#include "engine/core/text.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(Text, EveryKindOfBlankSeparatesWords) {
  EXPECT_THAT(split_words("\xef\xbb\xbfgo \t depth\xc2\xa0"
                          "3\r\n"),
              ElementsAre("go", "depth", "3"));
  EXPECT_THAT(split_words(" \t"), IsEmpty());
}

TEST(Text, QuotedTextStaysOneShortValidLine) {
  EXPECT_EQ(quote("a\nbestmove\x1b[2J\xff nyúl"), "'a?bestmove?[2J? nyúl'");
  EXPECT_LT(quote(std::string(100'000, 'x')).size(), 250);
}

TEST(Text, IntegersMustBeWholeAndInRange) {
  EXPECT_EQ(*parse_integer("n", "-5", -5, 5), -5);
  for (const char* text : {"", "6", "1.5", "1e1", "0x1", "2 ", "99999999999999999999"}) {
    EXPECT_EQ(error_of(parse_integer("n", text, -5, 5)),
              "n must be a whole number from -5 to 5, not " + quote(text));
  }
}

TEST(Text, SecondsBecomeMilliseconds) {
  EXPECT_EQ(*parse_seconds("t", "12"), 12'000);
  EXPECT_EQ(*parse_seconds("t", "0.02"), 20);
  EXPECT_EQ(*parse_seconds("t", ".12345"), 123);
  for (const char* text : {"", ".", "-1", "1.2.3", "1s", "99999999999"}) {
    EXPECT_THAT(error_of(parse_seconds("t", text)), HasSubstr("number of seconds")) << text;
  }
}

TEST(Unicode, CharactersHaveOneToFourBytesAndOnlySomeArePrintable) {
  for (const std::string text : {"a", "ő", "♞", "\U0001F407"})
    EXPECT_EQ(first_character_size(text + "ő"), text.size());
  EXPECT_EQ(printable("a\x7f\u0085\u00a0\u2028\xff♞"), "a??\u00a0??♞");
}

TEST(Unicode, CutOverlongAndSurrogateFormsAreNotUtf8) {
  for (const char* text : {"\xc5", "\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80", "\x80", "\xe2\x99z",
                           "\xf4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(text));
  }
}

}  // namespace
}  // namespace misere::test
