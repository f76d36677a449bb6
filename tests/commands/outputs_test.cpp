#include <fmt/format.h>

#include <csignal>
#include <set>
#include <thread>

#include "engine/core/text.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/tablebase/generation.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

namespace fs = std::filesystem;

// A directory to run shell commands in. `in.pgn` has a missed win, and `in.samples` a few samples.
class Workspace {
 public:
  Workspace() {
    put("in.pgn", "[FEN \"1B6/8/8/8/8/8/P7/6r1 b\"]\n\n1... Rg8 *\n");
    fs::copy_file(source_path("tests/data/formats/v1.samples"), path_of("in.samples"));
    fs::copy_file(source_path("tests/data/formats/v1.nnue"), path_of("in.nnue"));
  }

  std::string path_of(const std::string& file) const { return directory_.path_of(file); }
  void put(const std::string& file, const std::string& content) const {
    ASSERT_TRUE(replace_file(path_of(file), content));
  }
  std::string get(const std::string& file) const { return read_file(path_of(file)); }

  Strings shell(const std::string& command) const {
    return {
        "/bin/sh", "-c",
        fmt::format("cd '{}'; PATH='{}':$PATH; {}", directory_.path(), program_path(""), command)};
  }
  Finished run(const std::string& command) const { return test::run(shell(command)); }

  // All but the inputs, with hidden ones.
  std::set<std::string> new_files() const {
    std::set<std::string> names;
    for (const auto& file : fs::recursive_directory_iterator(directory_.path())) {
      const std::string name = file.path().lexically_relative(directory_.path()).string();
      if (!name.starts_with("in.")) names.insert(name);
    }
    return names;
  }

 private:
  TemporaryDirectory directory_;
};

struct WritingFlag {
  std::string name;
  std::string command;  // which ends with the flag
  std::string input;    // a file that it reads
  std::string result;   // a part of what it prints; empty if the file is all of its result
  std::string start;    // of what it writes
  bool is_read_first = false;

  std::string to(const std::string& path) const { return command + ' ' + path; }
  friend std::ostream& operator<<(std::ostream& out, const WritingFlag& flag) {
    return out << flag.name;
  }
};

const std::string kSolve = "misere solve --moves d2d4 --hash 16 --option EvalFile=in.nnue";
const std::string kAnalyse = "misere analyse in.pgn --nodes 500 --hash 1";
const std::string kMatch =
    "misere-match --engine cmd=misere --engine cmd=misere --depth 1 --openings in.pgn --games 1";

const std::vector<WritingFlag> kWritingFlags = {
    {"SolveProof", kSolve + " --proof", "in.nnue", "Result: win", "MISERE-P"},
    {"SolvePgn", kSolve + " --pgn", "in.nnue", "Result: win", "[Event \"Black wins"},
    {"SolveRepertoire", kSolve + " --repertoire", "in.nnue", "Result: win", "[Event \"Black wins"},
    {"SolveCheckpoint", kSolve + " --checkpoint", "in.nnue", "Result: win", "MISERE-K", true},
    {"AnalyseHtml", kAnalyse + " --html", "in.pgn", "missed win", "<!DOCTYPE"},
    {"AnalysePuzzles", kAnalyse + " --puzzles", "in.pgn", "missed win", "1B6/"},
    {"MatchPgn", kMatch + " --pgn", "in.pgn", "Score", "[Event \"misere-match"},
    {"MatchLog", kMatch + " --log", "in.pgn", "Score", "0."},
    {"PlayOut", "misere-train play --nodes 10 --samples 1 --network in.nnue --out", "in.nnue", "",
     "MISERE-S", true},
    {"PuzzlesHtml", "misere puzzles --from in.pgn --count 1 --html", "in.pgn", "Winning moves",
     "<!DOCTYPE"},
    {"TuneOut", "misere-train tune --nodes 10 --pairs 1 --network in.nnue --out", "in.nnue", "",
     "MISERE-U", true},
    {"TrainOut", "misere-train train in.samples --width 16 --epochs 1 --out", "in.samples",
     "Epoch 1", "MISERE-N"}};

class Outputs : public testing::TestWithParam<WritingFlag> {
 protected:
  const WritingFlag& flag_ = GetParam();
  Workspace space_;
};

TEST_P(Outputs, AnInputIsRefusedByAnyPath) {
  const std::string before = space_.get(flag_.input);
  fs::create_symlink(flag_.input, space_.path_of("in.soft"));
  fs::create_hard_link(space_.path_of(flag_.input), space_.path_of("in.hard"));
  space_.put("in.piped", before);
  for (const std::string& path : Strings{"./" + flag_.input, "in.soft", "in.hard",
                                         "in.piped < in.piped", "out >> " + flag_.input}) {
    const Finished done = space_.run(flag_.to(path));
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr("which this command reads"))) << path;
    EXPECT_EQ(done.status, 2);
  }
  EXPECT_TRUE(space_.get(flag_.input) == before && space_.get("in.piped") == before);
  EXPECT_THAT(space_.new_files(), IsEmpty());
}

TEST_P(Outputs, AnotherFileIsKeptAndItsOwnIsNot) {
  space_.put("out", "my notes\n");
  space_.put("out.bak", "older notes\n");
  const Finished done = space_.run(flag_.to("out"));
  if (flag_.is_read_first) {
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr("'out' is not a")));
    fs::rename(space_.path_of("out"), space_.path_of("out.bak.2"));
    ASSERT_EQ(space_.run(flag_.to("out")).status, 0);
  } else {
    EXPECT_THAT(done.lines,
                Contains("warning: 'out' held something else, which is kept as 'out.bak.2'"));
    EXPECT_EQ(done.status, 0);
  }
  EXPECT_THAT(space_.run(flag_.to("out")).text(), Not(HasSubstr("warning")));
  EXPECT_EQ(space_.get("out.bak") + space_.get("out.bak.2"), "older notes\nmy notes\n");
  EXPECT_THAT(space_.get("out"), StartsWith(flag_.start));
  EXPECT_THAT(space_.new_files(), ElementsAre("out", "out.bak", "out.bak.2"));
}

TEST_P(Outputs, APathThatCannotBeWrittenIsRefusedBeforeTheWork) {
  const auto other_run = *FileLock::acquire(space_.path_of("in.use"));
  fs::create_symlink("in.use", space_.path_of("in.link"));
  for (const auto& [path, cause] : Refusals{{"''", "needs the name of a file"},
                                            {"no/such", "can't write 'no/such'"},
                                            {".", "can't write '.'"},
                                            {"in.use", "another run is writing it"},
                                            {"in.link", "another run is writing it"}}) {
    const Finished done = space_.run(flag_.to(path));
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(done.status, 2);
  }
  EXPECT_THAT(space_.new_files(), ElementsAre(".in.use.misere-lock"));
}

TEST_P(Outputs, ALateFailureStillGivesTheResult) {
  const Finished done = space_.run(flag_.to("/dev/full"));
  EXPECT_THAT(done.text(), AllOf(HasSubstr(flag_.result), EndsWith("No space left on device")));
  EXPECT_EQ(done.status, 2);
}

TEST_P(Outputs, ItFollowsALinkKeepsTheModeAndRemovesOnlyItsOwnLitter) {
  constexpr auto kMode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::others_write;
  fs::create_symlink("out", space_.path_of("in.link"));
  ASSERT_EQ(space_.run(flag_.to("in.link")).status, 0);
  fs::permissions(space_.path_of("out"), kMode);
  for (const char* name : {"out.notes.part", "out.1f.part", ".out.misere-lock"})
    space_.put(name, "");
  ASSERT_EQ(space_.run(flag_.to("in.link")).status, 0);
  EXPECT_TRUE(fs::is_symlink(space_.path_of("in.link")));
  EXPECT_EQ(fs::status(space_.path_of("out")).permissions(), kMode);
  EXPECT_THAT(space_.new_files(), ElementsAre("out", "out.1f.part", "out.notes.part"));
}

TEST_P(Outputs, ItWritesThroughAPipe) {
  EXPECT_EQ(space_.run("mkfifo pipe; cat pipe > out & " + flag_.to("pipe") + " && wait").status, 0);
  EXPECT_THAT(space_.get("out"), StartsWith(flag_.start));
  EXPECT_TRUE(fs::is_fifo(space_.path_of("pipe")));
}

INSTANTIATE_TEST_SUITE_P(EveryFlag, Outputs, testing::ValuesIn(kWritingFlags),
                         testing::PrintToStringParamName());

TEST(OutputFiles, OneThatFailsCostsNoOther) {
  const Workspace space;
  EXPECT_EQ(space.run(kSolve + " --checkpoint /dev/full --proof /dev/full --pgn a").status, 2);
  EXPECT_EQ(space.run(kAnalyse + " --html /dev/full --puzzles b").status, 2);
  EXPECT_EQ(space.run(kAnalyse + " --html c > /dev/full").status, 2);
  EXPECT_EQ(space.run(kMatch + " --log /dev/full --pgn d").status, 2);
  EXPECT_THAT(space.run(kSolve + " --proof e --pgn ./e").text(), HasSubstr("two different files"));
  EXPECT_THAT(space.new_files(), ElementsAre("a", "b", "c", "d"));
}

TEST(OutputFiles, StandardOutputMayBeNamedButNotBeAnInput) {
  const Workspace space;
  EXPECT_EQ(space.run(kSolve + " --pgn /dev/stdout > out").status, 0);
  EXPECT_THAT(space.get("out"), AllOf(StartsWith("[Event"), HasSubstr("\nResult: win")));
  const std::string games = space.get("in.pgn");
  for (const char* command : {"misere pgn in.pgn >> in.pgn", "misere pgn - < in.pgn >> in.pgn"})
    EXPECT_THAT(space.run(command).text(), HasSubstr("which this command reads"));
  EXPECT_EQ(space.get("in.pgn"), games);
}

TEST(OutputFiles, TheEnginesSolveKeepsOtherFilesAndFreesItsOwn) {
  const Workspace space;
  Program engine(space.shell("misere"));
  engine.send("position startpos moves d2d4\nsolve --proof in.pgn\nsolve --proof in.pgn");
  EXPECT_THAT(starting_with(engine.finish().lines, "Result"), SizeIs(2));
  EXPECT_THAT(space.get("in.pgn.bak"), StartsWith("[FEN"));
}

TEST(OutputDirectories, AreLockedAndKeepOtherFiles) {
  const Workspace space;
  const std::string tables = "misere tb generate --material KvN --dir ";
  const std::string generation = "misere-train generation --dir ";
  for (const auto& [command, lock] :
       Refusals{{tables, "antichess tables"}, {generation, "best.nnue"}}) {
    const auto other_run = *FileLock::acquire(space.path_of(lock));
    EXPECT_THAT(space.run(command + '.').text(), HasSubstr("another run is writing it"));
    EXPECT_THAT(space.run(command + "in.pgn/sub").text(), HasSubstr("can't write"));
    EXPECT_EQ(space.run(command + "''").status, 2);
  }
  space.put("KvN.antichess.mtb", "my notes");
  space.put(".KvN.antichess.mtb.misere-part", "left by a kill");
  EXPECT_EQ(space.run(tables + '.').status, 0);
  EXPECT_EQ(space.get("KvN.antichess.mtb.bak"), "my notes");
  EXPECT_THAT(space.new_files(), ElementsAre("KvN.antichess.mtb", "KvN.antichess.mtb.bak"));
}

#if !MISERE_SANITIZED
TEST(OutputDirectories, TablesThatWouldNotFitTheAddressSpaceAreRefusedAtOnce) {
  const Workspace space;
  EXPECT_THAT(space.run("ulimit -v 300000; misere tb generate --material KBNvKR --dir t").lines,
              ElementsAre(HasSubstr("not enough memory")));
  EXPECT_THAT(space.new_files(), IsEmpty());
}
#endif

TEST(OutputDirectories, TablesThatWouldNotFitTheDiskAreRefusedAtOnce) {
  const TemporaryDirectory directory;
  // Each takes more than 20 MB.
  const std::vector<Material> wanted(free_disk_space(directory.path()).value() / 20'000'000 + 1,
                                     *Material::parse("KBNvKR"));
  EXPECT_THAT(
      error_of(TableGeneration::plan(directory.path_of("new"), Variant::kAntichess, wanted, 1)),
      HasSubstr("not enough disk"));
}

// Interrupts a command once a file is there.
Finished interrupted(const Workspace& space, const std::string& command, int signal,
                     const std::string& file) {
  Program program(space.shell("exec " + command));
  while (!fs::exists(space.path_of(file))) std::this_thread::sleep_for(Milliseconds(5));
  kill(program.id(), signal);
  Finished done = program.wait();
  EXPECT_EQ(done.status, 128 + signal) << done.text();
  return done;
}

TEST(Interruptions, SolveSavesItsCheckpoint) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const Workspace space;
    const std::string command = "misere solve --hash 16 --proof p --checkpoint c";
    EXPECT_THAT(interrupted(space, command, signal, ".c.misere-lock").text(),
                AllOf(HasSubstr("Result: unknown"), HasSubstr("goes on from 'c'")));
    EXPECT_THAT(space.new_files(), ElementsAre("c"));
    EXPECT_EQ(space.run(command + " --seconds 0").status, 0);
  }
}

TEST(Interruptions, AnalyseSavesTheFinishedGames) {
  const Workspace space;
  // The first game is soon proven, and the second never.
  space.put("in.two", "[FEN \"8/8/8/8/5n2/8/6K1/8 b\"]\nNxg2 *\n[Black \"Anna\"]\n1. e3 *\n");
  const Finished done =
      interrupted(space, "misere analyse in.two --seconds 1000 --html h", SIGINT, ".h.misere-part");
  EXPECT_THAT(done.text(), AllOf(HasSubstr("Nxg2"), HasSubstr("--first-game 2")));
  EXPECT_THAT(space.get("h"), AllOf(HasSubstr("Nxg2"), EndsWith("</html>\n")));
  EXPECT_THAT(space.new_files(), ElementsAre("h"));
  EXPECT_THAT(space.run("misere analyse in.two --nodes 9 --json --first-game 2").lines,
              ElementsAre(StartsWith(R"({"game":2,)")));
}

TEST(Interruptions, TablesAndSamplesKeepWhatIsWhole) {
  const Workspace space;
  EXPECT_THAT(
      interrupted(space, "misere tb generate --men 4 --dir .", SIGTERM, "KvK.antichess.mtb").text(),
      HasSubstr("the same command makes the rest"));
  EXPECT_THAT(space.new_files(), Each(EndsWith(".mtb")));
  EXPECT_THAT(interrupted(space, "misere-train play --nodes 10 --out s", SIGINT, "s").text(),
              HasSubstr("The same command goes on"));
  EXPECT_THAT(space.new_files(), Each(AnyOf(EndsWith(".mtb"), "s")));
}

}  // namespace
}  // namespace misere::test
