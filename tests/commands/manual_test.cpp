#include "engine/core/text.hpp"
#include "engine/session/options.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// A `console` block is "$ COMMAND" and then what it prints. What follows a "> " prompt is typed.
void expect_true_transcript(const Lines& block) {
  std::string input;
  for (const std::string& line : block) {
    const std::size_t prompt = line.find("> ");
    if (prompt != std::string::npos && line[prompt - 1] != '-')
      input += line.substr(prompt + 2) + '\n';
  }
  const std::string command =
      "PATH='" + program_path("") + "':$PATH; export LC_ALL=C; " + block.front().substr(2);
  const Finished done = run({"/bin/bash", "-o", "pipefail", "-c", command}, input);
  EXPECT_EQ(done.status, 0) << block.front();
  EXPECT_EQ(trim(done.text()), trim(join(Lines(block.begin() + 1, block.end()), "\n")))
      << block.front();
}

TEST(Manual, EveryTranscriptIsTrue) {
  int transcripts = 0;
  std::vector<std::filesystem::path> pages = {source_path("README.md")};
  for (const auto& page : std::filesystem::directory_iterator(source_path("docs")))
    pages.push_back(page.path());
  for (const std::filesystem::path& page : pages) {
    if (page.extension() != ".md") continue;
    const std::string text = read_file(page);
    std::optional<Lines> block;
    for (const std::string_view line : split(text, '\n')) {
      if (block && line == "```") {
        expect_true_transcript(*std::exchange(block, std::nullopt));
        ++transcripts;
      }
      if (block) block->emplace_back(line);
      if (line == "```console") block.emplace();
    }
  }
  EXPECT_GE(transcripts, 5);
}

TEST(Manual, DescribesEveryOption) {
  const std::string page = read_file(source_path("docs/commands.md"));
  for (const Option& option : all_options())
    EXPECT_THAT(page, HasSubstr("| `" + std::string(option.name) + "` |"));
}

TEST(CommandLine, EveryProgramHasHelpWithExamplesAndAVersion) {
  for (Strings command : {Strings{"misere"},
                          {"misere", "bench"},
                          {"misere", "demo"},
                          {"misere", "play"},
                          {"misere", "pgn"},
                          {"misere", "analyse"},
                          {"misere", "explore"},
                          {"misere", "repertoire"},
                          {"misere", "tree", "grow"},
                          {"misere", "tree", "merge"},
                          {"misere", "nim"},
                          {"misere", "puzzles"},
                          {"misere", "openings"},
                          {"misere", "suite"},
                          {"misere-train", "tune"},
                          {"misere", "solve"},
                          {"misere", "verify"},
                          {"misere", "proof", "shorten"},
                          {"misere", "proof", "merge"},
                          {"misere", "proof", "export"},
                          {"misere-train", "costs"},
                          {"misere-perft"},
                          {"misere-match"}}) {
    command.emplace_back("--help");
    const Finished help = run(command);
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.lines, Contains("Examples:"));
    command.back() = "--version";
    EXPECT_THAT(run(command).lines, ElementsAre(MatchesRegex("Misere [0-9.]+ .*")));
  }
}

}  // namespace
}  // namespace misere::test
