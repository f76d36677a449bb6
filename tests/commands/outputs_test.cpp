#include <fmt/format.h>

#include <csignal>
#include <thread>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/storage/record.hpp"
#include "engine/tablebase/generation.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

namespace fs = std::filesystem;

// What becomes of a file that is there.
enum class Earlier { kBackedUp, kAddedTo, kReadAndAddedTo, kReadAndSaved };

struct WritingFlag {
  std::string name;
  std::string command;  // which ends with the flag
  std::string input;    // a file that it reads
  std::string result;   // a part of what it prints; empty if the file is all of its result
  std::string start;    // of what it writes
  Earlier earlier = Earlier::kBackedUp;

  std::string to(const std::string& path) const { return command + ' ' + path; }
  friend std::ostream& operator<<(std::ostream& out, const WritingFlag& flag) {
    return out << flag.name;
  }
};

const std::string kSolve = "misere solve --moves d2d4 --hash 16 --option EvalFile=in.nnue";
const std::string kShorten = "misere proof shorten in.proof --hash 4 --seconds 0";
const std::string kAnalyse = "misere analyse in.pgn --nodes 500 --hash 1";
const std::string kMatch =
    "misere-match --engine cmd=misere --engine cmd=misere --depth 1 --openings in.pgn --games 1";

const std::vector<WritingFlag> kWritingFlags = {
    {"SolveProof", kSolve + " --proof", "in.nnue", "Result: win", "MISERE-P"},
    {"SolvePgn", kSolve + " --pgn", "in.nnue", "Result: win", "[Event \"Black wins"},
    {"SolveRepertoire", kSolve + " --repertoire", "in.nnue", "Result: win", "[Event \"Black wins"},
    {"SolveCheckpoint", kSolve + " --checkpoint", "in.nnue", "Result: win", "MISERE-K",
     Earlier::kReadAndSaved},
    {"MergeOut", "misere proof merge in.proof --out", "in.proof", "Nodes: ", "MISERE-P"},
    {"MergePgn", "misere proof merge in.proof --pgn", "in.proof", "Nodes: ", "[Event "},
    {"ShortenOut", kShorten + " --out", "in.proof", "Nodes: ", "MISERE-P"},
    {"ShortenRepertoire", kShorten + " --repertoire", "in.proof", "Nodes: ", "[Event "},
    {"ExportOut", "misere proof export in.proof --out", "in.proof", "Nodes: ", "\xf2"},
    {"WorkOut", "misere project work in.job --hash 4 --out", "in.job", "Result: win", "MISERE-J"},
    {"BookOut", "misere book in.proof --nodes 1 --out", "in.proof", "positions", "MISERE-B"},
    {"TreeOut", "misere tree grow --nodes 10 --positions 3 --games in.pgn --out", "in.pgn", "",
     "MISERE-O", Earlier::kReadAndSaved},
    {"TreeMergeOut", "misere tree merge in.tree --out", "in.tree", "", "MISERE-O"},
    {"RepertoireOut", "misere repertoire --side white --lines 2 --nodes 10 --games in.pgn --out",
     "in.pgn", "", "[Event "},
    {"CostsOut", "misere-train costs in.samples --rounds 1 --labels 100 --out", "in.samples",
     "Round 1", "MISERE-E"},
    {"AnalyseHtml", kAnalyse + " --html", "in.pgn", "missed win", "<!DOCTYPE"},
    {"AnalysePuzzles", kAnalyse + " --puzzles", "in.pgn", "missed win", "1B6/"},
    {"MatchPgn", kMatch + " --pgn", "in.pgn", "Score", "[Event \"misere-match", Earlier::kAddedTo},
    {"MatchLog", kMatch + " --log", "in.pgn", "Score", "0.", Earlier::kAddedTo},
    {"MatchEpdout", kMatch + " --plies 0 --epdout", "in.pgn", "Score", "8/8/8/8/8/6B1/P7/8 b",
     Earlier::kAddedTo},
    {"PlayOut", "misere-train play --nodes 10 --samples 1 --network in.nnue --out", "in.nnue", "",
     "MISERE-S", Earlier::kReadAndAddedTo},
    {"PuzzlesHtml", "misere puzzles --from in.pgn --count 1 --seed 1 --html", "in.pgn",
     "Winning moves", "<!DOCTYPE"},
    {"TuneOut", "misere-train tune --nodes 10 --pairs 1 --network in.nnue --out", "in.nnue", "",
     "MISERE-U", Earlier::kReadAndAddedTo},
    {"SolvedOut", "misere-train solved in.job --out", "in.job", "", "MISERE-S"},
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

TEST_P(Outputs, AnotherFileIsKeptAndTheSameContentMakesNoBackup) {
  space_.put("out", "my notes\n");
  space_.put("out.bak", "older notes\n");
  const Finished done = space_.run(flag_.to("out"));
  if (flag_.earlier == Earlier::kAddedTo) {
    EXPECT_EQ(space_.run(flag_.to("out") + " --force").status, 0);
    EXPECT_THAT(space_.get("out"), AllOf(StartsWith("my notes\n"), HasSubstr('\n' + flag_.start)));
    EXPECT_THAT(space_.new_files(), ElementsAre("out", "out.bak"));
    return;
  }
  if (flag_.earlier == Earlier::kBackedUp) {
    EXPECT_THAT(done.lines,
                Contains("warning: 'out' held something else, which is kept as 'out.bak.2'"));
    EXPECT_EQ(done.status, 0);
    space_.put("out", "notes to lose\n");
  } else {
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr("'out' is not a")));
    fs::rename(space_.path_of("out"), space_.path_of("out.bak.2"));
  }
  ASSERT_EQ(space_.run(flag_.to("out") + " --force").status, 0);
  EXPECT_THAT(space_.run(flag_.to("out")).text(), Not(HasSubstr("warning")));
  EXPECT_EQ(space_.get("out.bak") + space_.get("out.bak.2"), "older notes\nmy notes\n");
  EXPECT_THAT(space_.get("out"), StartsWith(flag_.start));
  EXPECT_THAT(space_.new_files(), ElementsAre("out", "out.bak", "out.bak.2"));
}

// The flag's own output as users leave it, or something else.
std::string earlier_content(std::string text, Random& random) {
  const auto place = [&] { return static_cast<std::size_t>(random.next() % (text.size() + 1)); };
  const Strings notes = {"{ my note }", "\n% overview\n", "*", "\n\n[Event \"", "Ir\xe8ne", "\r\n"};
  for (int edits = 1 + random.below(2); edits > 0; --edits) {
    switch (random.below(6)) {
      case 0: text.resize(place()); break;
      case 1: text.insert(place(), notes[random.next() % notes.size()]); break;
      case 2: text += notes[random.next() % notes.size()]; break;
      case 3: text = join(split(text, '\n'), "\r\n"); break;
      case 4: text += text.substr(0, place()); break;
      default:
        text.resize(static_cast<std::size_t>(random.below(300)));
        for (char& byte : text) byte = static_cast<char>(random.next());
    }
  }
  return text;
}

TEST_P(Outputs, EveryEarlierByteIsFoundAfterAnyRun) {
  const Clock::time_point start = Clock::now();
  ASSERT_EQ(space_.run(flag_.to("own")).status, 0);
  const auto whole_run = static_cast<std::uint64_t>(1e6 * seconds_since(start)) + 1;
  const std::string own = space_.get("own");
  Random random(checksum(flag_.name));
  for (int round = 0; round < (flag_.name == "CostsOut" ? 4 : 12); ++round) {
    const std::string name = fmt::format("out{}", round);
    const std::string earlier = earlier_content(own, random);
    space_.put(name, earlier);
    const int signal = std::array{0, SIGINT, 0, SIGKILL}[static_cast<std::size_t>(round % 4)];
    Program program(space_.shell("exec " + flag_.to(name)));
    const std::chrono::microseconds delay(random.next() % whole_run);
    if (signal != 0) {
      std::this_thread::sleep_for(delay);
      kill(program.id(), signal);
    }
    program.wait();
    const auto is_kept = [&] {
      // A checkpoint that is still whole is the run's own to save.
      if (flag_.earlier == Earlier::kReadAndSaved && earlier == own) return true;
      const bool has_backup = fs::exists(space_.path_of(name + ".bak"));
      if (flag_.earlier == Earlier::kBackedUp)
        return earlier.empty() || space_.get(has_backup ? name + ".bak" : name) == earlier;
      return !has_backup && space_.get(name).starts_with(earlier);
    };
    ASSERT_TRUE(is_kept()) << "round " << round;
    if (signal == 0) continue;
    space_.run(flag_.to(name));
    ASSERT_TRUE(is_kept()) << "the run after round " << round;
  }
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

TEST(OutputFiles, TheProofsAndTablesOfADirectoryAreInputs) {
  const Workspace space;
  ASSERT_EQ(
      space.run("mkdir d; cp in.proof d/x.proof; misere tb generate --material KvN --dir d").status,
      0);
  const std::string table = space.get("d/KvN.antichess.mtb");
  for (const std::string& command :
       Strings{kSolve + " --option ProofPath=d --force --proof d/x.proof",
               kSolve + " --option TablebasePath=d --pgn d/KvN.antichess.mtb",
               "echo solve --proof d/x.proof | misere --option ProofPath=d --moves d2d4",
               "misere proof merge d --out d/x.proof", "misere book d --out d/x.proof",
               kMatch + " --tb d --log d/KvN.antichess.mtb",
               kMatch + " --each option.ProofPath=d --pgn d/x.proof",
               "misere tb verify --dir d >> d/KvN.antichess.mtb"}) {
    EXPECT_THAT(space.run(command).text(), HasSubstr("which this command reads")) << command;
  }
  EXPECT_TRUE(space.get("d/x.proof") == space.get("in.proof") &&
              space.get("d/KvN.antichess.mtb") == table);
  // A folder of proofs can grow, and hold the checkpoint.
  for (const char* proof : {"d/y.proof", "d/z.proof"})
    EXPECT_EQ(space.run(kSolve + " --option ProofPath=d --checkpoint d/c --proof " + proof).status,
              0);
}

TEST(OutputFiles, AnEarlierCollectionOutlastsARunThatFindsNoPuzzle) {
  const Workspace space;
  ASSERT_EQ(space.run(kAnalyse + " --puzzles p").status, 0);
  const std::string collection = space.get("p");
  space.put("in.pgn", "1. e3 *");
  EXPECT_EQ(space.run(kAnalyse + " --puzzles p").status, 0);
  EXPECT_EQ(space.get("p.bak"), collection);
}

TEST(OutputFiles, SamplesAndPairsGoOnBehindARecordThatIsCut) {
  const Workspace space;
  for (const auto& [command, result] :
       Refusals{{"misere-train play --nodes 10 --samples 1 --json --out out", "\"samples\":"},
                {"misere-train tune --nodes 10 --pairs 1 --json --out out", "\"pairs\":1"}}) {
    fs::remove(space.path_of("out"));
    const std::string report = space.run(command).text();
    ASSERT_THAT(report, HasSubstr(result));
    const std::string whole = space.get("out");
    for (const std::size_t size :
         {std::size_t{3}, kRecordHeaderSize - 1, kRecordHeaderSize, whole.size() - 1}) {
      space.put("out", whole.substr(0, size));
      EXPECT_EQ(space.run(command).text(), report);
      EXPECT_EQ(space.run(command).text(), report);
      EXPECT_TRUE(space.get("out") == whole.substr(0, size) + whole) << size;
    }
  }
}

TEST(OutputFiles, PlaySavesOverItsOwnFileOnlyWhileThatIsUnchanged) {
  const Workspace space;
  Program play(space.shell("misere play --side both --lang en"));
  play.ask("save g", "Saved");
  space.put("g", space.get("g") + "{ my note }\n");
  play.send("e3\nsave g");
  EXPECT_THAT(play.finish().text(), HasSubstr("exists already"));
  EXPECT_THAT(space.get("g"), EndsWith("{ my note }\n"));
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
  const std::string damaged = space.get("KvN.antichess.mtb") + "my notes";
  for (const char* flags : {". --force", "."}) {
    space.put("KvN.antichess.mtb", damaged);
    EXPECT_EQ(space.run(tables + flags).status, 0);
  }
  EXPECT_EQ(space.get("KvN.antichess.mtb.bak.2"), damaged);
  EXPECT_THAT(space.new_files(), SizeIs(3));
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

TEST(Interruptions, SolveSavesItsCheckpoint) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const Workspace space;
    const std::string command = "misere solve --hash 16 --proof p --checkpoint c";
    EXPECT_THAT(space.interrupt(command, signal, ".c.misere-lock").text(),
                AllOf(HasSubstr("Result: unknown"), HasSubstr("goes on from 'c'")));
    EXPECT_THAT(space.new_files(), ElementsAre("c"));
    EXPECT_EQ(space.run(command + " --seconds 0").status, 0);
  }
}

// Its games come through a pipe, so that the test says how far a run gets.
void stop_analyse_after(const Workspace& space, const std::string& command,
                        const std::string& games, int signal) {
  Program program(space.shell("exec " + command));
  program.send_raw(games + std::string(1 << 16, '\n'));
  while (!fs::exists(space.path_of(".p.misere-part"))) std::this_thread::sleep_for(Milliseconds(5));
  kill(program.id(), signal);
  const Finished done = program.finish();
  EXPECT_EQ(done.status, 128 + signal);
  if (signal != SIGKILL) {
    EXPECT_THAT(done.text(), HasSubstr("The same command goes on"));
  }
}

TEST(Interruptions, AnalyseGoesOnByTheSameCommandAndEndsWithWholeOutputs) {
  const std::string command = "misere analyse - --nodes 2000 --hash 1 --html h --puzzles p ";
  const Workspace straight;
  const std::string games = straight.get("in.pgn") + "\n1. g3 1-0\n\n1. e3 b5 0-1\n";
  straight.put("in.all", games);
  for (const auto& [signal, redirection] : {std::pair(SIGINT, "> out"),
                                            {SIGTERM, ">> out"},
                                            {SIGKILL, "> out"},
                                            {SIGINT, "--json >> out"}}) {
    fs::remove(straight.path_of("out"));
    ASSERT_EQ(straight.run(command + redirection + " < in.all").status, 0);
    const Workspace space;
    space.put("in.all", games);
    stop_analyse_after(space, command + redirection, games, signal);
    if (signal != SIGKILL) {
      EXPECT_THAT(space.get("h"), AllOf(HasSubstr("Rg8"), EndsWith("</html>\n")));
    }
    EXPECT_THAT(space.run(command + redirection + " < in.all").lines,
                ElementsAre(StartsWith("Going on after the ")));
    EXPECT_THAT(space.new_files(), ElementsAre("h", "out", "p"));
    for (const char* file : {"h", "out", "p"})
      EXPECT_EQ(space.get(file), straight.get(file)) << redirection;
  }
}

TEST(Interruptions, AnalyseKeepsAStoppedRunsFileThatTheUserHasChanged) {
  const Workspace space;
  const std::string command = "misere analyse - --nodes 2000 --hash 1 --puzzles p";
  stop_analyse_after(space, command, space.get("in.pgn") + "\n1. g3 1-0\n\n1. e3 *\n", SIGINT);
  space.put("p", space.get("p") + "# mine\n");
  EXPECT_EQ(space.run(command + " < in.pgn").status, 0);
  EXPECT_THAT(space.get("p.bak"), EndsWith("# mine\n"));
}

TEST(Interruptions, AnEarlierWorksheetOutlastsAStoppedOne) {
  const Workspace space;
  ASSERT_EQ(space.run("misere puzzles --nim heaps --html h").status, 0);
  const std::string sheet = space.get("h");
  Program puzzles(space.shell("exec misere puzzles --count 10000 --html h"));
  puzzles.read_until("1. ");
  kill(puzzles.id(), SIGINT);
  puzzles.wait();
  EXPECT_EQ(space.get("h.bak"), sheet);
}

TEST(Interruptions, TablesAndSamplesKeepWhatIsWhole) {
  const Workspace space;
  EXPECT_THAT(
      space.interrupt("misere tb generate --men 4 --dir .", SIGTERM, "KvK.antichess.mtb").text(),
      HasSubstr("the same command makes the rest"));
  EXPECT_THAT(space.new_files(), Each(EndsWith(".mtb")));
  EXPECT_THAT(space.interrupt("misere-train play --nodes 10 --out s", SIGINT, "s").text(),
              HasSubstr("The same command goes on"));
  EXPECT_THAT(space.new_files(), Each(AnyOf(EndsWith(".mtb"), "s")));
}

}  // namespace
}  // namespace misere::test
