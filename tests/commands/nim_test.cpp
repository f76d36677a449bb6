#include "engine/core/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Finished run_nim(const std::string& words, const std::string& input = "",
                 const std::string& locale = "C") {
  Strings command = {"/usr/bin/env", "LC_ALL=" + locale, program_path("misere"), "nim"};
  for (const std::string_view word : split_words(words)) command.emplace_back(word);
  return run(command, input);
}

TEST(NimCommand, GivesTheSameJsonOnTheCommandLineAndUnderBothProtocols) {
  for (const auto& [words, answer] : std::vector<std::pair<std::string, std::string>>{
           {"heaps 2-3-4",
            R"("wins":true,"best":[2,3,1],"winning":[[2,3,1]],"winning_count":1,"value":5})"},
           {"take 0 --misere", R"("wins":true,"best":null,"winning":[],)"},
           {"21 21", R"("wins":true,"best":null,)"},
           {"21 17 --players 3",
            R"("best":[20],"winning":[[20]],"winning_count":1,"value":null,"convention":"Li")"},
           {"100 --target 30 --max 4", R"("wins":false,"best":[1],)"},
           {"grundy 2 8 1", R"("winning":[[2,7,1,1]],)"},
           {"circle 4 --misere", R"("winning":["___.",".___","_.__","__._"],)"},
           {"candy 3 5 7", R"("value":null,"candies":[5,10]})"}}) {
    const Finished done = run_nim(words + " --json");
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(answer)));
    for (std::string protocol : {"", "xboard\n"}) {
      EXPECT_EQ(run({"misere"}, protocol.append("nim ").append(words).append(" --json\n")).lines,
                done.lines);
    }
  }
}

TEST(NimCommand, BadNumbersAndLimitsNameTheCause) {
  for (const auto& [words, cause] :
       Refusals{{"", "name a Nim game"},
                {"chess", "no Nim game 'chess'"},
                {"heaps 3 -5", "'-5' is negative"},
                {"heaps 2.5", "'2.5' is not a whole number"},
                {"heaps 3,,5", "a number is missing"},
                {"heaps 1,000", "one number or several"},
                {"take 18446744073709551616", "limit of 18446744073709551615"},
                {"take", "needs one number"},
                {"take 5 --max 0", "--max must be"},
                {"21 22", "past the target 21"},
                {"21 --players 11", "from 2 to 10"},
                {"candy 3 --misere", "--misere doesn't apply"},
                {"grundy", "heaps are missing"},
                {"grundy 2097153", "limit of 2097152"},
                {"grundy 64 64 --misere", "limit is 127"},
                {"circle 30001", "limit is 30000"},
                {"circle 18446744073709551615 --misere", "limit is 64"},
                {"circle ..x", "counters (.) and gaps (_)"},
                {"candy 999 999 999", "limit is 200000000"},
                {"candy 18446744073709551615 18446744073709551615", "limit is"},
                {"heaps --lang de", "en or hu"},
                {"heaps --play --first nobody", "me or engine"}}) {
    const Finished done = run_nim(words);
    EXPECT_EQ(done.status, 2) << words;
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
  }
}

TEST(NimCommand, ManyHeapsComeFromStandardInputAndTheListIsCut) {
  std::string heaps;
  for (int heap = 0; heap < 20'001; ++heap) heaps += "1\r\n";
  const Finished done = run_nim("heaps - --json", heaps);
  EXPECT_TRUE(done.lines.back().ends_with(R"("winning_count":20001,"value":1})"));
  EXPECT_LT(done.text().size(), 3'000'000);
}

TEST(NimCommand, SpeaksTheLocalesLanguageUnlessTold) {
  EXPECT_THAT(run_nim("heaps 1", "", "hu_HU.UTF-8").lines, Contains("A soron lévő játékos nyer."));
  EXPECT_THAT(run_nim("heaps 1 --lang en", "", "hu_HU.UTF-8").lines,
              Contains("The player to move wins."));
  EXPECT_THAT(run_nim("heaps x --lang hu").text(), HasSubstr("nem egész szám"));
}

TEST(NimPlay, EveryGameIsPlayedToItsEndInBothLanguages) {
  for (const char* game : {"take 9 --misere", "heaps", "21 --players 4", "100", "grundy 11",
                           "circle 9 --misere", "candy 3 5"}) {
    EXPECT_THAT(run_nim(std::string(game) + " --play --people 0 --level 15").lines,
                Contains(EndsWith(" wins.")));
    EXPECT_THAT(run_nim(std::string(game) + " --play --people 0 --lang hu").lines,
                Contains(StartsWith("Győztes: ")));
  }
}

TEST(NimPlay, UndoGoesBackToThePersonsMove) {
  const Lines lines = run_nim("take 10 --play --first engine", "undo\n1\nVISSZA\n3\n").lines;
  EXPECT_THAT(lines, Contains(HasSubstr("there is no move to take back")));
  EXPECT_THAT(starting_with(lines, "Computer"),
              ElementsAre("Computer: take 2", "Computer: take 3", "Computer: take 1"));
  EXPECT_EQ(lines.back(), "The input ended before the game did.");
}

TEST(NimPlay, PeopleTakeTurnsAndKeepTheirCandies) {
  const Lines lines = run_nim("candy 2 3 --play --people 2", "2 3\nnonsense\n2\n").lines;
  EXPECT_THAT(lines,
              AllOf(Contains("Candies: Player 1 3, Player 2 2"), Contains("Player 2 wins.")));
}

TEST(NimInsideTheEngine, AGameGoesMoveByMoveAndSurvivesMistakes) {
  const Lines lines = run({"misere"},
                          "nim go --lang en\nnim new take 6 --json --lang en\nnim move 4\nnim new "
                          "take x --lang en\n"
                          "nim move 1\nnim go\nnim undo\n")
                          .lines;
  EXPECT_THAT(lines, ElementsAre(HasSubstr("error: nim: no game is going on"),
                                 HasSubstr(R"("position":[6])"),
                                 HasSubstr("error: nim: you can take 1 to 3"),
                                 HasSubstr("not a whole number"), HasSubstr(R"("position":[5])"),
                                 HasSubstr(R"("position":[4])"), HasSubstr(R"("position":[5])")));
}

TEST(NimInsideTheEngine, NeitherDisturbsASearchNorIsDisturbed) {
  Program engine;
  engine.send("position startpos moves e2e3 b7b5\ngo infinite\nnim heaps 1 --json");
  EXPECT_THAT(engine.read_until("{"), Not(Contains(StartsWith("bestmove"))));
  engine.send(MISERE_SANITIZED ? "nim grundy 3000 --json" : "nim grundy 100000 --json");
  engine.send("stop\nmoves");
  const Lines lines = engine.finish().lines;
  EXPECT_THAT(lines, AllOf(Contains(StartsWith("bestmove f1b5")), Contains("f1b5"),
                           Contains(HasSubstr(R"("wins":true)"))));
}

TEST(NimInsideTheEngine, ALongAnswerDoesNotBlockTheProtocol) {
  Program engine;
  engine.send("go infinite\nnim grundy 2097152 --json\nisready\nquit");
  const Finished done = engine.wait();
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, AllOf(Contains("readyok"), Not(Contains(StartsWith("{")))));
}

}  // namespace
}  // namespace misere::test
