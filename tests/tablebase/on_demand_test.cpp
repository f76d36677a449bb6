#include <atomic>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/thread.hpp"
#include "engine/session/review.hpp"
#include "engine/tablebase/generation.hpp"
#include "engine/tablebase/made_tables.hpp"
#include "engine/tablebase/verification.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

using Making = MadeTables::Outcome;

// Black loses in 35 plies.
const std::string kLongRookWin = "8/8/8/8/8/3k4/8/1R6 b";
// Its tables take half a minute.
const std::string kFourPawns = "8/p6p/8/8/8/8/2P1P3/8 w";

bool without_end() { return true; }

LosingPosition position_in(const GameRecord& game) {
  return std::get<LosingPosition>(game.position());
}
LosingPosition antichess_position(const std::string& fen) {
  return position_in(game_of("antichess", fen));
}

GameRecord random_ending(const std::string& men, Rules rules, Random& random) {
  while (true) {
    misere::Setup setup{.side_to_move = random.below(2) == 0 ? kWhite : kBlack};
    for (const char man : men) setup.letters[random.below(kSquareCount)] = man;
    const Result<GameRecord> game = GameRecord::start(setup, rules);
    if (game && popcount(position_in(*game).board().occupied()) == static_cast<int>(men.size()))
      return *game;
  }
}

// Every move of every position of a random game.
void expect_the_disks_values(const Tablebase& made, const Tablebase& disk, GameRecord game,
                             Random& random) {
  for (int ply = 0; ply < 12 && !game.outcome(); ++ply, game.play(random_move(game, random))) {
    const LosingPosition position = position_in(game);
    ASSERT_EQ(made.made()->make(position, without_end), Making::kMade) << fen_of(game);
    ASSERT_EQ(made.best_move(position)->value, disk.best_move(position)->value) << fen_of(game);
    for (const Move move : legal_moves(position)) {
      ASSERT_EQ(*made.value_of_move(position, move), *disk.value_of_move(position, move))
          << fen_of(game) << ' ' << move_text(move);
    }
  }
}

TEST(MadeTables, AgreeWithThoseOnDiskWhateverThePawnsDo) {
  Random random(1);
  for (const std::string variant : {"antichess", "suicide"}) {
    const auto disk = TestTables(MISERE_SANITIZED ? "--men 2 --variant " + variant
                                                  : "--men 3 --variant " + variant);
    const auto files = disk.open();
    const Strings endings =
        MISERE_SANITIZED ? Strings{"Pp", "Kp", "Rn"} : Strings{"Pp",  "PPp", "Ppp", "BPp", "Kpp",
                                                               "Pnp", "NNp", "Prk", "QRb", "Kkk"};
    for (const std::string& men : endings) {
      // New tables for each game, so that none is there by luck.
      for (int round = 0; round < 3; ++round)
        expect_the_disks_values(*Tablebase::in_memory(), *files,
                                random_ending(men, settings_of(variant).rules, random), random);
    }
    for (const char* fen :
         {"8/8/8/8/1p6/8/P7/8 w", "8/8/8/8/Pp6/8/8/8 b - a3", "8/8/8/p7/P7/8/8/8 w"})
      expect_the_disks_values(*Tablebase::in_memory(), *files, game_of(variant, fen), random);
  }
}

TEST(MadeTables, AreOnlyThoseThatThePositionCanReach) {
  const auto work_of = [](const std::string& fen) {
    return MadeTables::whole_work(antichess_position(fen), UINT64_MAX, without_end).value();
  };
  EXPECT_LT(work_of("8/P7/8/8/8/8/8/K1N4k w"), work_of("8/8/8/8/8/8/P7/K1N4k w"));
  // Neither blocked pawns nor a capture lead to a table of four pieces.
  const std::uint64_t four_pieces = work_of("7n/8/8/8/8/8/8/K1N4k w");
  EXPECT_LT(work_of("8/8/8/p7/P7/8/8/K6k w"), four_pieces);
  EXPECT_LT(work_of("8/8/8/8/8/8/n7/K1N4k w"), four_pieces / 10);
}

TEST(MadeTables, GoOnFromWhereTheyWereStopped) {
  const LosingPosition position = antichess_position("8/8/8/8/8/P7/8/7k b");
  const auto tables = Tablebase::in_memory();
  int calls = 0;
  for (int steps = 0;
       tables->made()->make(position, [&] { return ++steps % 2 == 1; }) == Making::kStopped;)
    ++calls;
  EXPECT_GT(calls, 100);
  EXPECT_EQ(tables->made()->work_done(), MadeTables::whole_work(position, UINT64_MAX, without_end));
  EXPECT_EQ(tables->wdl(position), -TableValue::kWin);
}

TEST(MadeTables, ServeThreadsThatMakeAndProbeAtOnce) {
  const TestTables disk("--men 2");
  const auto files = disk.open();
  const auto tables = Tablebase::in_memory(1);
  std::atomic<int> agreed = 0;
  run_in_parallel(3, [&](int thread) {
    Random random(thread);
    for (const char* men : {"Kp", "Pn", "Rb", "Pq"}) {
      const LosingPosition position = position_in(random_ending(men, {}, random));
      EXPECT_EQ(tables->made()->make(position, without_end), Making::kMade);
      agreed += tables->best_move(position)->value == files->best_move(position)->value ? 1 : 0;
    }
  });
  EXPECT_EQ(agreed, 12);
}

TEST(MadeTables, AreRefusedIfTheyDontFit) {
  const auto tables = Tablebase::in_memory(2);
  const LosingPosition position = antichess_position("7n/8/8/8/8/8/8/K1N4k w");
  EXPECT_EQ(tables->made()->make(position, without_end), Making::kTooLarge);
  EXPECT_FALSE(tables->best_move(position));
  EXPECT_FALSE(tables->has_endings());
}

#if !MISERE_SANITIZED
TEST(MadeTables, OfFourMenAgreeWithTheDiskInLessMemoryThanTheyFill) {
  constexpr std::uint64_t kMegabytes = 26;
  const TestTables disk("--material BNPvK --material QRvKN");
  const auto files = disk.open();
  const auto tables = Tablebase::in_memory(kMegabytes);
  Random random(2);
  // The longest win of all, which the 50-move rule spoils.
  const GameRecord longest = game_of("antichess", "8/8/8/8/8/5P2/1B6/2N3k1 w");
  std::uint64_t most = 0;
  const auto note_memory = [&] {
    most = std::max(most, tables->made()->bytes());
    return true;
  };
  expect_the_disks_values(*tables, *files, game_of("antichess", "1k6/8/2n5/8/8/8/7R/5Q2 w"),
                          random);
  for (const char* fen :
       {"1k6/8/2n5/8/8/8/7R/5R2 w", "1k6/8/2n5/8/8/8/7R/5K2 w", "1k6/8/2n5/8/8/8/7R/5N2 w"})
    ASSERT_EQ(tables->made()->make(antichess_position(fen), note_memory), Making::kMade);
  ASSERT_EQ(tables->made()->make(position_in(longest), note_memory), Making::kMade);
  EXPECT_EQ(tables->wdl(position_in(longest)), TableValue::kCursedWin);
  EXPECT_FALSE(tables->wdl(antichess_position("1k6/8/2n5/8/8/8/7R/5Q2 w")));
  EXPECT_LE(most, kMegabytes << 20);
  for (int round = 0; round < 100; ++round)
    expect_the_disks_values(*tables, *files, longest, random);
}

TEST(Tables, OneOfFiveMenIsMadeAndSound) {
  // Not by the program, whose time limit a busy machine could reach.
  const TemporaryDirectory tables;
  const std::vector<Material> wanted = Material::parse("QQQQvQ")->with_all_successors();
  const std::atomic<bool> never = false;
  ASSERT_TRUE(TableGeneration::plan(tables.path(), Variant::kAntichess, wanted, 1)->run(never));
  const Result<std::uint64_t> positions =
      verify_table({*Material::parse("QQQQvQ"), Variant::kAntichess}, tables.path(), 2);
  ASSERT_EQ(error_of(positions), "no error");
  EXPECT_GT(*positions, 9'000'000);
}

TEST(PlayingOnDemand, WinsTheEndingThatTheBookLeavesToIt) {
  const auto engine =
      session_of("antichess", "", read_file(source_path("tests/data/book-ending.txt")));
  EXPECT_TRUE(is_certain_win(engine->search({.nodes = 100'000}).score));
  // The defence has the same tables.
  while (!engine->game().outcome())
    engine->game().play(engine->search({.depth = 15, .nodes = 100'000}).best);
  EXPECT_EQ(result_of(engine->game()), "1-0");
}

TEST(SolvingOnDemand, DecidesADrawOfFourMen) {
  const GameRecord game = game_of("antichess", "k6k/8/8/8/8/8/8/K6K w");
  const auto tables = Tablebase::in_memory();
  EXPECT_EQ(solved(game, {.nets_and_tables = {.tablebase = tables}}).verdict, Verdict::kDrawn);
  EXPECT_EQ(tables->wdl(position_in(game)), 0);
}
#endif

TEST(SolvingOnDemand, SpellsOutALongWinAndMakesNothingForAShortOne) {
  const auto tables = Tablebase::in_memory();
  const SolveOptions options{.nets_and_tables = {.tablebase = tables}};
  EXPECT_EQ(solved(game_of("antichess", "8/8/8/8/8/8/7r/KNN5 b"), options).verdict, Verdict::kWon);
  EXPECT_EQ(tables->made()->work_done(), 0);
  const Solution solution = solved(game_of("antichess", kLongRookWin), options);
  EXPECT_EQ(solution.verdict, Verdict::kLost);
  EXPECT_GT(tables->made()->work_done(), 0);
}

TEST(SolvingOnDemand, UsesTheBookForAProof) {
  const auto session = session_of("antichess", "", "d2d4");
  const Solution solution = solved(
      session->game(), {.time = Milliseconds(0), .nets_and_tables = session->nets_and_tables()});
  EXPECT_EQ(solution.verdict, Verdict::kWon);
  EXPECT_TRUE(solution.proof);
}

TEST(PlayingOnDemand, TwoThreadsComeToKnowTheirEndingWhilePondering) {
  Program engine;
  engine.send(
      "setoption name Threads value 2\nposition fen 8/8/8/8/8/P7/8/7k b\ngo ponder wtime 1 btime "
      "1000000");
  while (std::atoi(word_after(engine.read_until("info depth").back(), "cp").c_str()) >
         -tablebase_win_in(100)) {
  }
  EXPECT_THAT(engine.ask("stop", "bestmove"), StartsWith("bestmove h1"));
}

TEST(PlayingOnDemand, AStopEndsTheMakingOfTables) {
  const auto session = session_of("antichess", kFourPawns);
  const MadeTables& made = *session->nets_and_tables().tablebase->made();
  session->start({.infinite = true});
  while (made.work_done() == 0) std::this_thread::yield();
  session->stop();
  EXPECT_FALSE(made.knows(position_in(session->game())));
}

TEST(PlayingOnDemand, ASearchByNodesOrDepthIgnoresWhatWasMadeBefore) {
  // Too small for the pawn's tables; before the tables; and large enough for them.
  for (const auto& [fen, limits] :
       {std::pair<std::string, Limits>{"8/8/8/8/8/P7/8/7k b", {.nodes = 50}},
        {"8/8/8/8/8/3k4/8/Rn6 w", {.depth = 1}},
        {"6nn/8/8/8/8/3k4/8/Rn6 w", {.depth = 6}},
        {kLongRookWin, {.nodes = 500}}}) {
    const auto fresh = session_of("antichess", fen);
    const auto used = session_of("antichess", fen);
    for (const std::string& earlier :
         {kLongRookWin, std::string("8/8/8/8/8/P7/8/7k b"), std::string("7n/8/8/8/8/8/8/R7 w")})
      ASSERT_EQ(
          used->nets_and_tables().tablebase->made()->make(antichess_position(earlier), without_end),
          Making::kMade);
    const SearchResult first = fresh->search(limits);
    const SearchResult second = used->search(limits);
    EXPECT_EQ(std::tie(first.best, first.score, first.nodes),
              std::tie(second.best, second.score, second.nodes))
        << fen;
  }
}

TEST(PlayingOnDemand, ABookWinIsAnnouncedOnlyUnderLimitsThatWinIt) {
  const auto score_under = [](const std::string& go, const std::string& option = "Hash=1") {
    const Lines lines =
        run_line("misere --option " + option, "position startpos moves e2e3 a7a6\ngo " + go + '\n')
            .lines;
    return word_after(starting_with(lines, "info depth").back(), "score");
  };
  for (const char* go : {"movetime 100", "nodes 100000", "wtime 1000 winc 100", "wtime 60000",
                         "wtime 200 movestogo 2"})
    EXPECT_EQ(score_under(go), "mate") << go;
  for (const char* go : {"movetime 99", "nodes 1000", "depth 3", "wtime 400 winc 4"})
    EXPECT_EQ(score_under(go), "cp") << go;
  for (const char* option : {"TablebasePath=none", "TablebaseCache=4"})
    EXPECT_EQ(score_under("movetime 100", option), "cp") << option;
}

// A rook's win in which each side has gone there and back twice, but for the last ply. The move
// that would repeat is the tables' best if it is the winner's.
std::pair<GameRecord, Move> one_move_from_repetition(const Tablebase& tables, Color last,
                                                     Random& random) {
  while (true) {
    GameRecord game = random_ending("Rk", {}, random);
    if (game.side_to_move() == last) continue;
    std::vector<Move> moves;
    const auto goes_on = [&](Move move) {
      const LosingPosition position = position_in(game);
      if (!legal_moves(position).contains(move) || position.is_capture(move) ||
          tables.wdl(position) != (game.side_to_move() == kWhite ? 2 : -2))
        return false;
      game.play(move);
      moves.push_back(move);
      return true;
    };
    bool is_sound = true;
    while (is_sound && moves.size() < 2) is_sound = goes_on(random_move(game, random));
    const auto back = [&moves] { return Move(moves.end()[-2].to(), moves.end()[-2].from()); };
    while (is_sound && moves.size() < 8) is_sound = goes_on(back());
    if (!is_sound) continue;
    game.undo();
    if (last == kBlack || tables.best_move(position_in(game))->move == moves.back())
      return {game, moves.back()};
  }
}

TEST(PlayingByTables, TheLoserTakesAThirdRepetitionAndTheWinnerAvoidsIt) {
  const auto session = session_of("antichess");
  const Tablebase& tables = *session->nets_and_tables().tablebase;
  ASSERT_EQ(tables.made()->make(antichess_position(kLongRookWin), without_end), Making::kMade);
  Random random(4);
  int wins = 0;
  for (int round = 0; round < (MISERE_SANITIZED ? 3 : 30); ++round) {
    Move repeating;
    std::tie(session->game(), repeating) = one_move_from_repetition(tables, kBlack, random);
    const SearchResult saved = session->search({.depth = 2});
    EXPECT_EQ(saved.score, kDraw);
    EXPECT_EQ(solved(session->game(), {.nets_and_tables = session->nets_and_tables()}).verdict,
              Verdict::kDrawn);
    while (!session->game().outcome()) session->game().play(session->search({.depth = 2}).best);
    EXPECT_EQ(result_of(session->game()), "1/2-1/2");

    std::tie(session->game(), repeating) = one_move_from_repetition(tables, kWhite, random);
    const SearchResult avoided = session->search({.depth = 2});
    if (!is_certain_win(avoided.score)) continue;
    EXPECT_NE(avoided.best, repeating);
    while (!session->game().outcome()) session->game().play(session->search({.depth = 2}).best);
    EXPECT_EQ(result_of(session->game()), "1-0");
    ++wins;
  }
  EXPECT_GT(wins, MISERE_SANITIZED ? 0 : 15);
}

TEST(TableCommands, GenerateAloneMakesFourMenInTheDefaultFolder) {
  const TemporaryDirectory data;
  Program generator(
      {"/usr/bin/env", "XDG_DATA_HOME=" + data.path(), program_path("misere"), "tb", "generate"});
  EXPECT_THAT(generator.read_until("Tables").back(), HasSubstr("714 of 714"));
  EXPECT_TRUE(std::filesystem::is_directory(data.path_of("misere/tables")));
  kill(generator.id(), SIGKILL);
  generator.wait();
  EXPECT_THAT(
      run_line("/usr/bin/env -u HOME -u XDG_DATA_HOME " + program_path("misere") + " tb generate")
          .text(),
      HasSubstr("--dir"));
}

TEST(TableCommands, ProbeNeedsNoFileAndGivesTheLineToTheEnd) {
  const std::string text = run({"misere", "tb", "probe", "--fen", kLongRookWin}).text();
  EXPECT_THAT(text, AllOf(StartsWith("Black loses: Kd4"), HasSubstr("Line: 1...Kd4 2.R"),
                          HasSubstr(" 18.R"), EndsWith("#")));
  EXPECT_THAT(run({"misere", "tb", "probe", "--fen", "7n/8/8/8/8/8/8/K1N4k w", "--option",
                   "TablebaseCache=2"})
                  .text(),
              HasSubstr("TablebaseCache is too small"));
}

TEST(TableCommands, PuzzlesWithAMaterialListEveryWinningMove) {
  const TestTables disk("--material KvR");
  const auto tables = disk.open();
  const Finished made =
      run_line("misere puzzles --material KvR --count 4 --level 5 --seed 1 --json");
  ASSERT_THAT(made.lines, SizeIs(4));
  for (const std::string& line : made.lines) {
    const auto exercise = nlohmann::json::parse(line);
    EXPECT_EQ(exercise["level"], 5);
    GameRecord game = game_of("antichess", exercise["fen"]);
    const auto winning = exercise["winning"].get<Strings>();
    for (const Move move : legal_moves(game.position())) {
      EXPECT_EQ(std::count(winning.begin(), winning.end(), move_text(move)) > 0,
                tables->value_of_move(position_in(game), move)->wdl == TableValue::kWin);
    }
    const Color mover = game.side_to_move();
    game = game_of("antichess", exercise["fen"], join(exercise["line"].get<Strings>()));
    EXPECT_EQ(result_of(game), mover == kWhite ? "1-0" : "0-1");
  }
  for (const auto& [flags, cause] : Refusals{{"KvZ", "'KvZ'"},
                                             {"KvR --variant rabbit", "not for rabbit"},
                                             {"KvR --option TablebasePath=none", "turns them off"},
                                             {"KKKvRR", "tb generate"},
                                             {"KvP --option Promotion=file", "house rules"}})
    EXPECT_THAT(run_line("misere puzzles --material " + flags).text(), HasSubstr(cause));
}

TEST(TableCommands, PuzzlesToHoldListEveryDrawingMoveAndRefuteAnother) {
  const TestTables disk("--material KNvK");
  const auto tables = disk.open();
  const std::string command = "misere puzzles --material KNvK --hold --count 3 --level 2 --seed 1";
  const Finished made = run_line(command + " --json");
  ASSERT_THAT(made.lines, SizeIs(3));
  for (const std::string& line : made.lines) {
    const auto exercise = nlohmann::json::parse(line);
    const auto after = [&exercise](const char* key) {
      return game_of("antichess", exercise["fen"], join(exercise[key].get<Strings>()));
    };
    const GameRecord game = game_of("antichess", exercise["fen"]);
    const auto holding = exercise["holding"].get<Strings>();
    EXPECT_THAT(exercise["winning"], IsEmpty());
    EXPECT_LT(2 * holding.size(), legal_moves(game.position()).size());
    for (const Move move : legal_moves(game.position())) {
      EXPECT_EQ(tables->value_of_move(position_in(game), move)->wdl,
                std::count(holding.begin(), holding.end(), move_text(move)) > 0 ? 0 : -2);
    }
    EXPECT_EQ(tables->wdl(position_in(after("line"))), 0);
    EXPECT_EQ(after("mistake").outcome().value().winner, ~game.side_to_move());
  }
  EXPECT_THAT(run_line(command).text(), AllOf(HasSubstr("to move and draw"),
                                              HasSubstr("Drawing moves: "), HasSubstr("loses:")));
  EXPECT_THAT(run_line("misere puzzles --hold").text(), HasSubstr("needs --material"));
}

TEST(PlayingByTables, AnalysisSeesAWinThrownAwayByRepetition) {
  const auto session = session_of("antichess");
  const Tablebase& tables = *session->nets_and_tables().tablebase;
  ASSERT_EQ(tables.made()->make(antichess_position(kLongRookWin), without_end), Making::kMade);
  Random random(5);
  auto [game, repeating] = one_move_from_repetition(tables, kBlack, random);
  game.play(repeating);
  const std::vector<ReviewedMove> moves = review(*session, game, {{.nodes = 2000}});
  EXPECT_EQ(moves.back().best_proven, Verdict::kDrawn);
  EXPECT_EQ(moves.end()[-2].proven, Verdict::kDrawn);
  EXPECT_EQ(moves.front().best_proven, Verdict::kWon);
}

TEST(TablebasePath, TrainingFindsTheDefaultFolderToo) {
  const TemporaryDirectory data;
  const std::string folder = data.path_of("misere/tables");
  ASSERT_EQ(run_line("misere tb generate --men 3 --dir " + folder).status, 0);
  const auto samples_with = [&data](const std::string& flags) {
    const TemporaryDirectory out;
    EXPECT_EQ(run_line("/usr/bin/env XDG_DATA_HOME=" + data.path() + ' ' +
                       program_path("misere-train") + " play --samples 4000 --nodes 10 --seed 1" +
                       " --threads 1 --out " + out.path_of("games") + flags)
                  .status,
              0);
    return read_file(out.path_of("games"));
  };
  const std::string by_default = samples_with("");
  EXPECT_TRUE(by_default == samples_with(" --tables " + folder));
  EXPECT_FALSE(by_default == samples_with(" --tables none"));
}

TEST(TablebasePath, IsTheDefaultFolderIfEmptyAndCanTurnTablesOff) {
  const TemporaryDirectory data;
  const auto with_data = [&data](const std::string& line, const std::string& input = "") {
    return run_line("/usr/bin/env XDG_DATA_HOME=" + data.path() + ' ' + program_path("misere") +
                        ' ' + line,
                    input)
        .text();
  };
  const std::string search = "position fen " + kLongRookWin + "\ngo nodes 1\n";
  const auto knows_it = HasSubstr("cp " + std::to_string(-tablebase_win_in(35)));
  EXPECT_THAT(with_data("", search + "go depth 3\n"), knows_it);
  EXPECT_TRUE(std::filesystem::is_empty(data.path()));
  EXPECT_THAT(with_data("", search), Not(knows_it));
  with_data("tb generate --men 2");
  EXPECT_TRUE(std::filesystem::exists(data.path_of("misere/tables/KvR.antichess.mtb")));
  EXPECT_THAT(with_data("tb verify"), HasSubstr("21 of 21"));
  EXPECT_THAT(with_data("", search), knows_it);
  EXPECT_THAT(with_data("--option TablebasePath=none", search + "go depth 3\n"), Not(knows_it));
}

}  // namespace
}  // namespace misere::test
