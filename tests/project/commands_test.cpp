#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/project/database.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

class ProjectCommands : public testing::Test {
 protected:
  // The last line.
  nlohmann::json answer(const std::string& command) const {
    const Finished done = space.run("misere " + command + " --json");
    EXPECT_EQ(done.status, 0) << done.text();
    return nlohmann::json::parse(done.lines.back());
  }

  void expect_refusal(const std::string& command, const std::string& cause, int status = 2) const {
    const Finished done = space.run("misere " + command);
    EXPECT_EQ(done.status, status) << command;
    EXPECT_THAT(done.text(), HasSubstr(cause));
  }

  Workspace space;
};

TEST_F(ProjectCommands, AKilledRunGoesOnWithoutItsFlags) {
  EXPECT_EQ(
      answer("solve --project p --variant suicide --moves g2g3 --hash 16 --seconds 0")["result"],
      "unknown");
  Program killed({"misere", "solve", "--project", space.path_of("p"), "--hash", "16",
                  "--checkpoint-seconds", "0.05"});
  while (answer("project status p")["nodes"] < 1000) std::this_thread::sleep_for(Milliseconds(20));
  expect_refusal("solve --project p --seconds 0", "another run");
  EXPECT_EQ(space.run("misere project prefer p --moves h6").status, 0);
  kill(killed.id(), SIGKILL);
  killed.wait();
  EXPECT_GT(answer("solve --project p --hash 16 --seconds 0")["resumed_nodes"], 1000);

  const nlohmann::json status = answer("project status p");
  EXPECT_EQ(status["result"], "unknown");
  ASSERT_EQ(status["moves"].size(), 20);
  double of_moves = 0;
  for (const nlohmann::json& move : status["moves"]) {
    of_moves += move["nodes"].get<double>();
    EXPECT_EQ(move["steering"] == "preferred", move["move"] == "h7h6");
  }
  EXPECT_NEAR(of_moves / status["nodes"].get<double>(), 1, 0.2);
  EXPECT_EQ(answer("project status p --moves '1. g3 a6'"), answer("project status p --moves a7a6"));
  EXPECT_GT(answer("explore --project p")["moves"][0]["nodes"], 0);

  expect_refusal("solve --project p --moves a2a3", "has the root");
  expect_refusal("solve --project p --variant antichess", "is for suicide");
  expect_refusal("project status p --moves e2e4", "must start with g2g3");
  expect_refusal("project exclude p", "must end with a move");
  expect_refusal("verify p", "has no proof of a win yet", 1);
}

TEST_F(ProjectCommands, JobsGoOutAndComeBack) {
  const std::string options = " --option OwnBook=false";
  answer("solve --project p --moves d2d4 --hash 16 --seconds 0" + options);
  EXPECT_EQ(answer("project jobs p --count 2 --out j" + options)["file"], "j/2.job");
  EXPECT_EQ(answer("project work j/1.job --hash 16 --out r" + options)["result"], "win");
  expect_refusal("project collect p j/1.job", "is not a job's result", 1);
  expect_refusal("project collect p lost", "lost");
  EXPECT_EQ(answer("project status p" + options)["result"], "unknown");
  EXPECT_EQ(answer("project collect p r" + options)["new"], true);
  EXPECT_EQ(answer("project collect p r")["new"], false);
  const nlohmann::json status = answer("project status p" + options);
  EXPECT_EQ(status["result"], "win");
  EXPECT_EQ(status["moves"][0]["result"], "win");
  const std::string move = status["moves"][0]["move"];
  const nlohmann::json after = answer("project status p --moves " + move + options);
  EXPECT_FALSE(after["moves"].empty());
  for (const nlohmann::json& defence : after["moves"]) EXPECT_EQ(defence["result"], "loss");
  EXPECT_EQ(answer("verify p --moves d2d4 --threads 2")["winner"], "black");
  const double size = status["moves"][0]["size"];
  EXPECT_NEAR(answer("explore --moves d2d4 --option ProofPath=p" + options)["moves"][0]["size"],
              size, size / 100);

  EXPECT_EQ(answer("solve --project p --proof whole --hash 16")["result"], "win");
  EXPECT_EQ(space.run("misere-check whole").status, 0);
  ASSERT_EQ(space.run("for part in p/parts/*; do truncate -s -1 $part; done").status, 0);
  expect_refusal("verify p", "cut short", 1);
}

TEST_F(ProjectCommands, ABranchIsTakenOut) {
  const std::string options = " --hash 16 --option OwnBook=false";
  answer("solve --project p --moves 'e2e3 b8a6'" + options);
  const std::string line = " --moves 'f1a6 b7a6'";
  const nlohmann::json whole = answer("project status p --option OwnBook=false" + line);
  ASSERT_EQ(space.run("misere project export p --out branch" + line).status, 0);
  const nlohmann::json part = answer("solve --project b --checkpoint branch" + options);
  EXPECT_EQ(part["result"], "win");
  EXPECT_EQ(part["resumed_nodes"], whole["nodes"]);
  EXPECT_LT(part["nodes"].get<double>(), whole["nodes"].get<double>() / 2);
  EXPECT_EQ(answer("verify b --moves 'e2e3 b8a6 f1a6 b7a6'")["winner"], "white");
  expect_refusal("project export p --out none --moves e3e5", "must start with e2e3 b8a6");
}

TEST_F(ProjectCommands, ACheckpointOfTheFirstVersionStartsOne) {
  const std::string old = read_file(source_path("tests/data/formats/v1.solver-checkpoint"));
  space.put("old", old);
  expect_refusal("solve --project p --checkpoint old --moves a2a3", "has the root");
  EXPECT_THAT(space.new_files(), ElementsAre("old"));
  const std::string command = "solve --project p --checkpoint old --hash 16 --option OwnBook=false";
  const nlohmann::json first = answer(command);
  EXPECT_EQ(first["result"], "win");
  EXPECT_GT(first["resumed_nodes"], 0);
  EXPECT_EQ(answer(command)["resumed_nodes"],
            first["resumed_nodes"].get<int>() + first["nodes"].get<int>());
  EXPECT_EQ(space.get("old"), old);
  EXPECT_EQ(answer("verify p --moves e2e4")["valid"], true);
}

TEST_F(ProjectCommands, LeaveOtherFilesAlone) {
  expect_refusal("project status none", "there is no project in 'none'");
  expect_refusal("solve --project p --variant rabbit", "a project is for antichess");
  EXPECT_THAT(space.new_files(), IsEmpty());
  ASSERT_EQ(space.run("mkdir text other later").status, 0);
  space.put("text/project.db", std::string(200, 'x'));
  expect_refusal("solve --project text", "not a database");
  EXPECT_EQ(space.get("text/project.db"), std::string(200, 'x'));
  ASSERT_TRUE(Database::open(space.path_of("other/project.db"), true)->run("CREATE TABLE t (c)"));
  expect_refusal("solve --project other", "is not a project's database");
  // A kill before the first save leaves an empty file.
  space.put("later/project.db", "");
  answer("solve --project later --hash 16 --seconds 0");
  ASSERT_TRUE(
      Database::open(space.path_of("later/project.db"), false)->run("PRAGMA user_version = 2"));
  expect_refusal("project status later", "has format version 2");
}

TEST_F(ProjectCommands, NoOutputReplacesAProjectsFiles) {
  answer("solve --project p --moves d2d4 --hash 16");
  ASSERT_EQ(space.run("ln -s p/project.db link").status, 0);
  for (const std::string command :
       {"project export p --out p/project.db", "project export p --out link",
        "solve --project p --proof p/project.db", "solve --moves d2d4 --pgn p/parts/*.part"})
    expect_refusal(command + " --force", "belongs to a project");
  EXPECT_EQ(answer("verify p")["valid"], true);
}

TEST_F(ProjectCommands, LogTheirProgressWhenRedirected) {
  EXPECT_THAT(space.run("misere solve --project p --hash 16 --seconds 3").text(),
              testing::ContainsRegex("[0-9] s  [0-9]+M nodes  White proof .* e2e3"));
}

TEST_F(ProjectCommands, AnOpenSearchGivesNoMoveThatItHasProvenToLose) {
  const std::string ours = source_path("engine/book/projects/e3-c5-Bb5").string();
  ASSERT_EQ(space.run("cp -r " + ours + " p").status, 0);
  const nlohmann::json move = answer("solve --project p --hash 64 --seconds 2")["move"];
  const nlohmann::json status = answer("project status p");
  int open = 0;
  for (const nlohmann::json& row : status["moves"])
    open += row["move"] == move && row["state"] == "open" ? 1 : 0;
  EXPECT_EQ(open, 1) << move;
}

TEST_F(ProjectCommands, OpenWhatWasReleased) {
  const std::string formats = source_path("tests/data/formats").string();
  ASSERT_EQ(
      space.run("cp -r " + formats + "/v1-project p && cp " + formats + "/v2.solver-checkpoint job")
          .status,
      0);
  const nlohmann::json status = answer("project status p --option OwnBook=false");
  EXPECT_EQ(status["result"], "unknown");
  EXPECT_GT(status["nodes"], 0);
  EXPECT_GT(status["parts"], 0);
  EXPECT_THAT(status.dump(), HasSubstr("excluded"));
  EXPECT_EQ(answer("project collect p " + formats + "/v1.result")["new"], true);
  EXPECT_EQ(answer("verify p")["valid"], true);
  EXPECT_GT(answer("solve --checkpoint job --moves d2d4 --hash 16 --seconds 0")["resumed_nodes"],
            0);
}

}  // namespace
}  // namespace misere::test
