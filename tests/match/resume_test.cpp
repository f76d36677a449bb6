#include <filesystem>
#include <fstream>

#include "engine/core/text.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// A folder to run matches in, whose `bin` is on PATH.
class MatchFiles : public testing::Test {
 protected:
  MatchFiles() { put("engine", engine_saying("first")); }

  // It plays one move, and forfeits with the word.
  static std::string engine_saying(const std::string& word) {
    return "#!/bin/sh\n" +
           scripted_engine("case $start in *moves*) echo bestmove " + word +
                               ";; *) echo info depth 1 score cp 5; echo bestmove g1f3;; esac",
                           "position) start=$rest;;");
  }

  void put(const std::string& name, const std::string& content) const {
    const std::filesystem::path path = folder_.path_of(name);
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << content;
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }

  std::string get(const std::string& name) const { return read_file(folder_.path_of(name)); }

  Finished run_here(const Strings& flags) const {
    Strings words = {"/usr/bin/env", "-C", folder_.path(),
                     "PATH=" + folder_.path_of("bin") + ":/usr/bin:/bin",
                     program_path("misere-match")};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words);
  }

  Finished play(int games, const std::string& engine = "cmd=./engine", Strings flags = {}) const {
    flags.insert(flags.end(), {"--engine=" + engine, "--engine=cmd=./engine,name=Őz \"€\" 🐇",
                               "--depth=1", "--pgn=games", "--games=" + std::to_string(games)});
    return run_here(flags);
  }

  static std::size_t played(const Finished& done) {
    return starting_with(done.lines, "Game").size();
  }

  TemporaryDirectory folder_;
};

TEST_F(MatchFiles, AProgramInTheFolderComesBeforeOneOnThePath) {
  put("bin/mine", engine_saying("path"));
  EXPECT_THAT(play(2, "cmd=mine").text(), HasSubstr("'path'"));
  put("mine", engine_saying("here"));
  put("sub/mine", engine_saying("sub"));
  EXPECT_THAT(play(2, "cmd=mine").text(), HasSubstr("'here'"));
  EXPECT_THAT(play(2, "cmd=mine --flag").text(), HasSubstr("'here'"));
  EXPECT_THAT(play(2, "cmd=mine,dir=sub").text(), HasSubstr("'sub'"));
  std::filesystem::permissions(folder_.path_of("mine"), std::filesystem::perms::owner_read);
  EXPECT_THAT(play(3, "cmd=mine").text(), HasSubstr("can't start 'mine': Permission denied"));
}

TEST_F(MatchFiles, AChangedFileStartsANewMatch) {
  for (const auto& [engine, file] :
       Refusals{{"cmd=./new", "new"},
                {"cmd=found", "bin/found"},
                {"cmd=./new,dir=sub", "sub/new"},
                {"cmd=/bin/sh,arg=script", "script"},
                {"cmd=env,arg=wrapped", "bin/wrapped"},
                {"cmd=sh,arg=-c,arg=exec './my script' -v", "my script"},
                {"cmd=./engine --net=a.nnue", "a.nnue"},
                {"cmd=./engine,option.EvalFile=b c.nnue", "b c.nnue"},
                {"cmd=../engine,dir=sub,option.Books=x:d.bin", "sub/d.bin"},
                {"cmd=sub/new,option.EvalFile=beside.nnue", "sub/beside.nnue"},
                {"cmd=./engine,initstr=setoption name Net value e f", "e f"}}) {
    SCOPED_TRACE(engine);
    put("games", "");
    put(file, engine_saying("one"));
    ASSERT_EQ(played(play(2, engine)), 2);
    put(file, engine_saying("one"));
    EXPECT_EQ(played(play(3, engine)), 1);
    const std::string before = get("games");
    put(file, engine_saying("two"));
    const Finished rebuilt = play(1, engine);
    EXPECT_EQ(played(rebuilt), 1);
    EXPECT_THAT(rebuilt.text(), HasSubstr(file + "' has changed, so this is a new match"));
    EXPECT_THAT(get("games"), StartsWith(before));
    EXPECT_THAT(play(1, engine).text(),
                AllOf(StartsWith("Resuming after the 1 games"), Not(HasSubstr("new match"))));
    put(file, engine_saying("one"));
    EXPECT_THAT(play(3, engine).text(), StartsWith("Resuming after the 3 games"));
  }
}

TEST_F(MatchFiles, AProgramThatIsRebuiltDuringTheMatchStopsIt) {
  put("new", "#!/bin/sh\n" + scripted_engine("echo >> new; exit"));
  const Finished done = play(2, "cmd=./new");
  EXPECT_EQ(played(done), 1);
  EXPECT_THAT(done.lines.back(), HasSubstr("new' has changed during the match"));
  EXPECT_EQ(done.status, 2);
}

TEST_F(MatchFiles, GamesWithoutFingerprintsAreTakenUpOnceAndWithAWarning) {
  play(2);
  const std::string record = get("games");
  std::string released;
  for (const std::string_view line : split(record, '\n')) {
    if (!line.starts_with("[Engines ")) released.append(line).append("\n");
  }
  put("games", released);
  for (const int games : {3, 4}) {
    const Finished done = play(games);
    EXPECT_EQ(played(done), 1);
    EXPECT_THAT(done.text(), HasSubstr("2 of the games in 'games' don't record their engines"));
  }
  put("engine", engine_saying("second"));
  EXPECT_THAT(play(1).text(), HasSubstr("this is a new match"));
  EXPECT_EQ(played(play(4)), 3);

  // An engine that is newer than the games can't have played them.
  put("games", released);
  std::filesystem::last_write_time(
      folder_.path_of("games"),
      std::filesystem::last_write_time(folder_.path_of("engine")) - std::chrono::hours(1));
  EXPECT_THAT(play(1).text(), HasSubstr("engine' has changed, so this is a new match"));
  EXPECT_EQ(played(play(2)), 1);
  EXPECT_THAT(get("games"), StartsWith(released));
}

TEST_F(MatchFiles, AGameThatIsCutAtAnyByteNeverCounts) {
  // The first ends with a forfeit in two-byte letters, and the second with 1/2-1/2.
  put("engine", engine_saying("őű"));
  for (const Strings& flags : {Strings{}, Strings{"--moves=e3 e6", "--maxmoves=1"}}) {
    put("games", "");
    play(1, "cmd=./engine", flags);
    const std::string whole = get("games");
    const std::size_t first = flags.empty() ? 1 : whole.find("\n\n");
    for (std::size_t size = first; size < whole.size(); size += MISERE_SANITIZED ? 23 : 1) {
      const std::string cut = whole.substr(0, size);
      SCOPED_TRACE(cut);
      put("games", cut);
      ASSERT_EQ(played(play(1, "cmd=./engine", flags)), size < trim(whole).size() ? 1 : 0);
      const std::string after = get("games");
      ASSERT_TRUE(after.starts_with(cut) && is_utf8(after));
      ASSERT_EQ(played(play(1, "cmd=./engine", flags)), 0);
      ASSERT_THAT(run({"misere", "pgn", folder_.path_of("games")}).text(),
                  HasSubstr(after.substr(after.rfind("[Event \"misere-match\"]\n[Site"), 200)));
    }
  }
}

TEST_F(MatchFiles, WhateverAFileHoldsIsOnlyAddedTo) {
  // What is there, and what closes it for a reader that takes a blank line for a game's end.
  for (const auto& [earlier, closing] :
       Refusals{{"[Event \"misere-match\"]\r\n\r\n1. e3 1-0 {seen}\r\n", "\n"},
                {"[Event \"misere-match\"]\r\n\r\n1. e3 *\r\n\r\n", ""},
                {"[Event \"misere-match\"]\r\n\r\n1. e3 b", "\n*\n\n"},
                {"[Event \"misere-match\"]\n\n1. e3 1-0\n\n% overview {", "\n\n"},
                {"[Event \"x\"]\n\n1. e3 { open\n\n", "} *\n\n"},
                {"[Event \"x\"]\n\n1. e3 ; { not open\n", "*\n\n"},
                {"[Event \"x\"]\n[FEN \"8/8/8/8/8/3k4/8/1R6 w\"]\n", "\n*\n\n"},
                {"[White \"a\\", "\\\"]\n\n*\n\n"},
                {"[White \"Jos\xe9\"]\r\r1. e3 1-0\r", "\n\n"},
                {"my notes {", "}\n\n"},
                {std::string("\x1f\x8b\0\0\0", 5), "\n\n"}}) {
    SCOPED_TRACE(earlier);
    put("games", earlier);
    put("log", earlier);
    EXPECT_EQ(play(1, "cmd=./engine", {"--log=log"}).status, 0);
    EXPECT_THAT(get("games"), StartsWith(earlier + closing + "[Event \"misere-match\"]\n"));
    EXPECT_THAT(get("log"), StartsWith(earlier));
    EXPECT_THAT(get("log").substr(earlier.size() - (earlier.ends_with('\n') ? 1 : 0)),
                MatchesRegex("\n[0-9.]+ \\[1\\] .*"));
    EXPECT_EQ(played(play(2)), 1);
  }
}

TEST_F(MatchFiles, OurGamesCountWithOtherLineEndsAndAUsersNotes) {
  play(2);
  const std::string record = get("games");
  for (const char* line_end : {"\r\n", "\r"}) {
    std::string edited = std::string(kByteOrderMark) + join(split(record, '\n'), line_end);
    edited.insert(edited.find("Nf3") + 3, " { Jos\xe9 says 0-1 } ( 1. e3 )");
    put("games", edited + "{ the end }");
    EXPECT_EQ(played(play(3)), 1);
  }
}

TEST_F(MatchFiles, Utf16IsRefusedBeforeAnyGame) {
  for (const std::string& text : {std::string("\xff\xfe[\0", 4), std::string("\xfe\xff\0[", 4),
                                  std::string("[\0E\0", 4), std::string("\0[\0E", 4)}) {
    for (const std::string name : {"games", "log"}) {
      put("games", "");
      put(name, text);
      const Finished done = play(1, "cmd=./engine", {"--log=log"});
      EXPECT_THAT(done.lines, ElementsAre(HasSubstr("'" + name + "' is in UTF-16")));
      EXPECT_EQ(done.status, 2);
      EXPECT_EQ(get(name), text);
      put(name, "");
    }
  }
}

TEST_F(MatchFiles, PgnoutTakesFastchesssForm) {
  const auto with = [this](const std::string& word) {
    return run_here({"-engine", "name=a", "-engine", "name=b", "-each", "cmd=./engine", "depth=1",
                     "-pgnout", word, "file=out.pgn"});
  };
  EXPECT_THAT(with("append=false").lines, ElementsAre(HasSubstr("not 'append=false'")));
  EXPECT_EQ(with("min=true").status, 0);
  EXPECT_THAT(get("out.pgn"), AllOf(HasSubstr("1. Nf3"), Not(HasSubstr("+0.05"))));
}

}  // namespace
}  // namespace misere::test
