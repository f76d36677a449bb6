#include "engine/core/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Lines play_lines(Strings flags, const std::string& input) {
  flags.insert(flags.begin(), {"misere", "play", "--lang", "en", "--seconds", "0.01"});
  const Finished done = run(flags, input);
  EXPECT_EQ(done.status, 0) << done.text();
  return done.lines;
}

TEST(PgnCommand, PrintsTheGoodGamesAndReportsTheRest) {
  const Finished done = run({"misere", "pgn", "-", "--json", "--variant", "suicide"},
                            "1. e3 b5 2. a3 *\n[Variant \"Atomic\"]\n1. e4 *\r\n\r\n1. g3 1-0");
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(
      done.lines,
      ::testing::UnorderedElementsAre(
          HasSubstr("error: game 1, line 1, move 2.a3"), HasSubstr("skipped 1 of 3 games"),
          R"({"variant":"suicide","moves":["g2g3"],"fen":"rnbqkbnr/pppppppp/8/8/8/6P1/PPPPPP1P/RNBQKBNR b - - 0 1","result":"1-0"})"));
}

TEST(PgnCommand, ConvertsEncodingAndNotation) {
  const Finished done =
      run({"misere", "pgn", "-", "--write-notation", "hu", "--encoding", "ISO-8859-2"},
          "[White \"Er\xf5s\"]\n1. Nf3");
  EXPECT_THAT(done.lines, AllOf(Contains("[White \"Erős\"]"), Contains("1. Hf3 *")));
}

std::string record_path(const std::string& name) {
  return source_path("tests/data/records/" + name).string();
}

TEST(PgnCommand, ReadsRecordsAsPeopleHaveThem) {
  const auto read = [](const std::string& name, const std::string& flags) {
    return run_line("misere pgn " + record_path(name) + ' ' + flags);
  };
  EXPECT_THAT(read("joined.pgn", "--json").lines,
              ElementsAre(HasSubstr(R"(["e2e3","b7b5","f1b5","c8b7"])"),
                          HasSubstr(R"(["g2g3","g7g6"])"), HasSubstr(R"(["c2c4","c7c5","g2g3"])")));
  EXPECT_THAT(join(split_words(read("signs.pgn", "").text())),
              EndsWith("1. e3 $14 b5 $146 ( 1... -- 2. a4 ) 2. Bxb5 $36 Bb7 $15 ( 2... -- 3. Bxd7 "
                       ") 3. Bxd7 $18 Bxg2 $40 *"));
  EXPECT_THAT(read("variant-names.pgn", "--json").lines,
              ElementsAre(HasSubstr("suicide"), HasSubstr("giveaway"), HasSubstr("antichess"),
                          AllOf(HasSubstr("antichess"), HasSubstr("bbqnnrkr"))));
  EXPECT_THAT(read("windows-1252.pgn", "--encoding windows-1252").text(),
              AllOf(HasSubstr("Irène"), HasSubstr("Nuñez"), HasSubstr("“très fort”"),
                    Not(HasSubstr("warning"))));
  const Finished ambiguous = read("windows-1252.pgn", "");
  EXPECT_THAT(ambiguous.lines,
              ElementsAre(AllOf(HasSubstr("line 1"), HasSubstr("--encoding windows-1252"))));
  EXPECT_EQ(ambiguous.status, 2);
}

TEST(PgnCommand, KeepsAllThatAnOrdinaryRecordSays) {
  for (const auto& [file, parts] : std::vector<std::pair<std::string, Strings>>{
           {"fen-line.txt", {"[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"]\n\n1. a3 b6 *"}},
           {"fen-moves.epd", {"[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"]\n\n1. a3 b6 *"}},
           {"variant-op.epd", {"[Variant \"Suicide\"]", "{ bm a2a3; }"}},
           {"url-fen.epd", {"[FEN \"8/8/8/8/8/3k4/8/1R6 b - - 0 1\"]"}},
           {"long-words.pgn",
            {"[%cal "
             "Ga7a5,Gb7b5,Gc7c5,Rd7d5,Rd7d6,Ge7e6,Rf7f5,Gg7g5,Rh7h5,Rg8f6,Yg8h6,Yb8c6,Rb8a6,Bb7b6,"
             "Re7e5]"}},
           {"comment-lines.pgn", {"{ Three replies to learn:\n- b6\n- c5\n- e6 }"}},
           {"comment-after-result.pgn", {"1. e3 e6 { Black lost on time } 1-0", "\n1. g3 *"}},
           {"fics-list.txt",
            {"[Date \"2024.03.09\"]", "[White \"PlayerA\"]\n[Black \"PlayerB\"]",
             "[BlackElo \"1650\"]", "[TimeControl \"180+0\"]", "[Variant \"Suicide\"]",
             "\n\n1. e3 { 0:00 }"}},
           {"tags.pgn",
            {"warning: game 1, line 2: the tag", R"([Site "D:\\games\\"])", "1. e3 e6 *"}},
           {"double-forfeit.pgn", {"PGN has no result '0-0'", "[White \"PlayerA\"]", "{ 0-0 } *"}},
           {"chess-tag.pgn",
            {"skipped 1 of 1 games", "'From Position'", "change their Variant tag"}}}) {
    const Finished done = run({"misere", "pgn", record_path(file)});
    EXPECT_EQ(done.status, 0) << file;
    for (const std::string& part : parts) EXPECT_THAT(done.text(), HasSubstr(part));
  }
  EXPECT_THAT(run({"misere", "pgn", record_path("moveless-games.pgn"), "--json"}).lines,
              ElementsAre(HasSubstr("8/1p6/"), HasSubstr("/3k4/"), HasSubstr("/7P/")));
}

TEST(PgnCommand, NamesAFileThatIsNoRecord) {
  const std::string json = read_file(record_path("lichess.ndjson"));
  for (const std::string& text :
       Strings{json + json, '[' + json + ']', "{\n  \"id\": \"a\"\n}\n"}) {
    const Finished done = run_line("misere pgn -", text);
    EXPECT_THAT(done.lines,
                ElementsAre(EndsWith("this is JSON, not a game record; export the games as PGN")));
    EXPECT_EQ(done.status, 2);
  }
}

TEST(PgnCommand, TakesSeveralFiles) {
  const TemporaryFile open_ended("1. g3");
  const TemporaryFile empty("");
  const std::string files =
      join(Strings{open_ended.path(), empty.path(), record_path("joined.pgn")});
  EXPECT_THAT(starting_with(run_line("misere pgn --json " + files).lines, "{"), SizeIs(4));
  const Lines reviews =
      starting_with(run_line("misere analyse --nodes 9 --hash 1 --json " + files).lines, "{");
  ASSERT_THAT(reviews, SizeIs(4));
  EXPECT_THAT(reviews.back(), AllOf(StartsWith("{\"game\":4,"), HasSubstr("\"games\":4")));
  EXPECT_THAT(run_line("misere pgn " + files + " /no/such").lines,
              ElementsAre(HasSubstr("'/no/such'")));
}

TEST(Encoding, EveryReaderOfTextTakesIt) {
  const std::string path = record_path("joined.pgn");
  for (const std::string& command :
       Strings{"misere pgn " + path, "misere analyse " + path, "misere nim heaps -", "misere play",
               "misere tb probe --dir " + source_path("tests/data/formats/v1-tables").string(),
               "misere-perft --suite " + path,
               "misere-match --engine cmd=a --engine cmd=b --depth 1 --openings " + path}) {
    Program reader({"/bin/sh", "-c",
                    "echo load " + path + " | " + program_path(command) + " --encoding klingon"});
    EXPECT_THAT(reader.finish().text(), HasSubstr("the encoding 'klingon' is unknown")) << command;
  }
}

TEST(PgnCommand, NoGamesIsBadInput) {
  EXPECT_EQ(run({"misere", "pgn", "-"}, "just words\n").status, 2);
  EXPECT_EQ(run({"misere", "pgn", "/no/such"}).status, 2);
}

TEST(PgnCommand, SpeaksHungarianOnlyWhenAsked) {
  const std::string record = "1. e3 b5 2. a3 *";
  EXPECT_THAT(run_line("misere pgn - --lang hu", record).lines,
              ElementsAre("standard input: hiba: 1. játszma, 1. sor, 2.a3: ütni kötelező: Bxb5; a "
                          "szabályos lépések: Bxb5"));
  EXPECT_THAT(
      run({"/usr/bin/env", "LC_ALL=hu_HU", program_path("misere"), "pgn", "-"}, record).text(),
      HasSubstr("a capture is compulsory"));
}

TEST(MovesFlag, TakesAnyNotation) {
  const auto after = [](const std::string& moves) {
    return run({"misere", "--moves", moves}, "d\n").text();
  };
  const std::string expected = after("e2e3 b7b5 f1b5 g8f6");
  for (const char* moves :
       {"1. e3 b5 2. Bxb5 Nf6", "1.e3! 1...b5 2.Fxb5 Hf6 *", "e3 b7b5 Bf1xb5 Nf6"})
    EXPECT_EQ(after(moves), expected) << moves;
  EXPECT_THAT(after("1. e3 b5 2. a3"),
              HasSubstr("'a3' (number 3 in the list): a capture is compulsory: Bxb5"));
}

TEST(Play, TakesAnyNotationAndExplainsRefusals) {
  const Lines lines =
      play_lines({"--side", "both"}, "e2-e3\nB7B5\na3\nmoves\nFxb5\nnf6\nundo\nhint\n");
  EXPECT_THAT(lines, AllOf(Contains("That doesn't work: a capture is compulsory: Bxb5."),
                           Contains("Bxb5"), Contains("6  . . . . . n . ."),
                           Contains(StartsWith("Try ")), Not(Contains(HasSubstr("\x1b")))));
  EXPECT_EQ(lines.back(), "The input ended before the game did.");
}

TEST(Play, EndsAGameInHungarian) {
  EXPECT_THAT(play_lines({"--lang", "hu", "--fen", "1B6/8/8/8/8/8/P7/6r1 b", "--side", "black"},
                         "Ba8\nBg3\nkilepes\n"),
              AllOf(Contains(StartsWith("Ez így nem jó")), Contains("Gép: Fxg3#"),
                    Contains("Sötét nyert: minden bábuja elfogyott."), Contains("Viszlát!")));
}

TEST(Play, TakesTheWordsThatAChildWouldType) {
  EXPECT_THAT(play_lines({"--side", "both"}, "e3\nMégse\nsegíts\nmit léphetek\nelég\n"),
              AllOf(Contains("The move is taken back."), Contains(StartsWith("Try ")),
                    Contains(StartsWith("Na3 Nc3")), Contains("Goodbye!")));
}

TEST(Play, SavesAndLoadsButOverwritesNoOtherFile) {
  const TemporaryFile other("precious");
  const std::string path = other.path() + ".pgn";
  EXPECT_THAT(play_lines({"--pawns", "2", "--side", "both"},
                         "save " + other.path() + "\nsave " + path + "\na4\nsave " + path + '\n'),
              Contains(HasSubstr("exists already")));
  EXPECT_EQ(read_file(other.path()), "precious");
  EXPECT_THAT(
      play_lines({"--side", "both"}, "load " + other.path() + "\nload " + path + "\nmoves\n"),
      AllOf(Contains(HasSubstr("holds no game")), Contains("a5 a6 b5 b6")));
  std::filesystem::remove(path);
}

TEST(Play, HandicapsMustFitTheGame) {
  EXPECT_THAT(play_lines({"--hounds", "2"}, ""), Contains("8  . h . h . . . ."));
  EXPECT_THAT(run({"misere", "play", "--variant", "rabbit", "--pawns", "3"}).text(),
              HasSubstr("only for pawnwar"));
}

}  // namespace
}  // namespace misere::test
