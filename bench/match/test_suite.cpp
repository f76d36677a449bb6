#include "bench/match/test_suite.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bench/match/referee.hpp"
#include "bench/match/start_up.hpp"
#include "bench/match/transcript.hpp"
#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/test_record.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/thread.hpp"

namespace misere {

std::string_view built_in_test_suite();

namespace match {
namespace {

Result<TestRecord> test_record_of(std::string_view line, Rules rules) {
  const Result<pgn::WrittenPosition> position = pgn::read_position(line, rules);
  if (!position) return position.error();
  if (Status same = pgn::check_rules_of_position(position->game.rules(), rules); !same)
    return same.error();
  if (position->game.outcome()) return Error{"the game is over already"};
  Result<TestRecord> record = TestRecord::of(*position);
  if (record && record->best.empty() && record->avoided.empty())
    return Error{
        "a test position needs its best moves as 'bm MOVE;', or its bad ones as 'am MOVE;'"};
  return record;
}

Result<std::vector<TestRecord>> read_test_suite(const Arguments& arguments, Rules rules) {
  const std::string source(*arguments.value("suite"));
  if (source == "wins" && rules != Rules())
    return Error{"the built-in suite is for antichess; misere suite makes one for other rules"};
  Result<TextFile> file =
      source == "wins" ? TextFile::of(built_in_test_suite()) : open_text(source, arguments);
  if (!file) return file.error();
  std::vector<TestRecord> records;
  for (std::string line; file->read_line(line);) {
    if (pgn::is_blank_or_comment(line) || (records.empty() && pgn::is_title(line))) continue;
    const std::string place = fmt::format("line {}", file->line_number());
    if (const Status read = assign(records.emplace_back(TestRecord{new_game(rules), {}}),
                                   test_record_of(line, rules));
        !read)
      return Error{
          fmt::format("{}, {}: {}", printable(file->name()), place, read.error().message())};
    if (records.back().id.empty()) records.back().id = place;
  }
  if (!file->status()) return file->status().error();
  if (records.empty()) return Error{quote(file->name()) + " holds no positions"};
  return records;
}

struct Answer {
  // When the engine turned to a right move for good, and what it said then.
  struct Finding {
    double seconds;
    client::Evaluation evaluation;
  };

  Move move{};
  std::optional<Finding> solution{};
  std::string fault{};  // in place of a move
};

// The first move of a line, which an XBoard engine may have marked.
std::optional<Move> leading_move(const GameRecord& game, const client::Evaluation& evaluation) {
  GameRecord next = game;
  if (!pgn::play_written_moves(next, evaluation.move) || next.moves().size() == game.moves().size())
    return std::nullopt;
  return next.moves().back();
}

// Puts positions to one running engine, and starts it again after a fault.
class Candidate {
 public:
  Candidate(const EngineConfig& config, const Host& host) : config_(config), host_(host) {}

  Answer answer(const TestRecord& record) {
    const Color side = record.game.side_to_move();
    try {
      if (running_) running_->begin_game(record.game, side);
    } catch (const client::Forfeit&) {
      running_.reset();  // between two positions, which costs neither
    }
    if (!running_) running_ = start_up(config_, record.game, side, host_);
    Answer answer;
    try {
      answer = think(record);
      running_->end_game("*");
      if (config_.restarts.value_or(!running_->is_reusable())) running_.reset();
    } catch (const client::Forfeit& forfeit) {
      running_.reset();
      if (!answer.move) answer.fault = forfeit.reason;
    }
    return answer;
  }

 private:
  Answer think(const TestRecord& record) {
    const GameRecord& game = record.game;
    const GameClock clock(config_);
    Answer answer;
    running_->prepare(game);
    const Clock::time_point start = Clock::now();
    const auto consider = [&](Move move, const client::Evaluation& evaluation) {
      if (!record.is_solved_by(move)) {
        answer.solution.reset();
      } else if (!answer.solution) {
        answer.solution = {seconds_since(start), evaluation};
      }
    };
    const auto hear = [&](const client::Evaluation& evaluation) {
      if (const std::optional<Move> move = leading_move(game, evaluation))
        consider(*move, evaluation);
    };
    running_->go(game, {clock.state(), clock.state()});
    const client::Reply reply = await_move(
        *running_, clock, start,
        [&](Clock::time_point deadline) { return running_->await_reply(deadline, hear); });
    answer.move = legal_move_of(reply, game);
    consider(answer.move, reply.evaluation);
    return answer;
  }

  const EngineConfig& config_;
  const Host& host_;
  std::unique_ptr<EngineClient> running_;
};

// Prints one engine's answers, and sums them up.
class Marks {
 public:
  Marks(std::string engine, bool as_json) : engine_(std::move(engine)), as_json_(as_json) {}

  void add(const TestRecord& record, const Answer& answer) {
    // Suites name their parts so: "hard.017".
    const std::size_t dot = record.id.rfind('.');
    const std::string part = dot == std::string::npos ? "" : record.id.substr(0, dot);
    const auto found = std::find_if(parts_.begin(), parts_.end(),
                                    [&part](const Total& each) { return each.name == part; });
    for (Total* total :
         {&all_, found == parts_.end() ? &parts_.emplace_back(Total{part}) : &*found}) {
      ++total->positions;
      total->solved += answer.solution ? 1 : 0;
      total->seconds += answer.solution ? answer.solution->seconds : 0;
    }
    print_line(as_json_ ? json_text(json_of(record, answer)) : text_of(record, answer));
  }

  void print_totals() const {
    const bool has_parts = parts_.size() > 1 && 2 * std::ssize(parts_) <= all_.positions;
    Json object = {{"engine", engine_},
                   {"solved", all_.solved},
                   {"total", all_.positions},
                   {"seconds", all_.seconds}};
    for (const Total& part : has_parts ? parts_ : std::vector<Total>()) {
      object["parts"].push_back(
          {{"name", part.name}, {"solved", part.solved}, {"total", part.positions}});
      if (!as_json_)
        print_line(fmt::format("{}: {} of {}", part.name.empty() ? "others" : printable(part.name),
                               part.solved, part.positions));
    }
    print_line(as_json_ ? json_text(object)
                        : fmt::format("{} solved {} of {}, and took {:.3f} s to find those",
                                      engine_, all_.solved, all_.positions, all_.seconds));
  }

 private:
  struct Total {
    std::string name{};
    int solved = 0;
    int positions = 0;
    double seconds = 0;
  };

  Json json_of(const TestRecord& record, const Answer& answer) const {
    const auto& found = answer.solution;
    const auto if_given = [](std::int64_t number) { return number > 0 ? Json(number) : Json(); };
    Json object = {{"engine", engine_},
                   {"id", record.id},
                   {"ok", found.has_value()},
                   {"move", answer.move ? Json(move_text(answer.move)) : Json()},
                   {"seconds", found ? Json(found->seconds) : Json()},
                   {"depth", if_given(found ? found->evaluation.depth : 0)},
                   {"nodes", if_given(found ? found->evaluation.nodes : 0)}};
    if (!answer.fault.empty()) object["error"] = answer.fault;
    return object;
  }

  static std::string text_of(const TestRecord& record, const Answer& answer) {
    const auto san = [&record](const std::vector<Move>& moves) {
      std::vector<std::string> texts;
      texts.reserve(moves.size());
      for (const Move move : moves) texts.push_back(to_san(record.game.position(), move));
      return join(texts);
    };
    const std::string id = printable(record.id);
    if (!answer.move) return fmt::format("FAILED  {}: the engine {}", id, answer.fault);
    if (!answer.solution) {
      return fmt::format("FAILED  {}: {}{}{}", id, san({answer.move}),
                         record.best.empty() ? "" : "; bm " + san(record.best),
                         record.avoided.empty() ? "" : "; am " + san(record.avoided));
    }
    const auto& [seconds, evaluation] = *answer.solution;
    return fmt::format("ok      {}: {} after {:.3f} s{}{}", id, san({answer.move}), seconds,
                       evaluation.depth > 0 ? fmt::format(", depth {}", evaluation.depth) : "",
                       evaluation.nodes > 0 ? fmt::format(", {} nodes", evaluation.nodes) : "");
  }

  std::string engine_;
  bool as_json_;
  Total all_;
  std::vector<Total> parts_;
};

// The answers are printed in the suite's order. After an interruption, the totals are of those.
Status examine(const EngineConfig& engine, const std::vector<TestRecord>& records,
               const Config& config, Transcript& transcript) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> is_aborted = false;
  std::mutex mutex;  // for everything below
  Marks marks(engine.name, config.prints_json);
  std::vector<std::optional<Answer>> answers(records.size());
  std::size_t printed = 0;
  std::string failure;
  run_in_parallel(config.concurrency, [&](int table) {
    const Host host =
        transcript.host(table, [&is_aborted] { return is_aborted || is_interrupted(); });
    Candidate candidate(engine, host);
    try {
      for (std::size_t at = next++; at < records.size(); at = next++) {
        Answer answer = candidate.answer(records[at]);
        const std::lock_guard lock(mutex);
        answers[at] = std::move(answer);
        for (; printed < records.size() && answers[printed]; ++printed)
          marks.add(records[printed], *answers[printed]);
      }
    } catch (const client::Abort& abort) {
      const std::lock_guard lock(mutex);
      if (failure.empty()) failure = abort.reason;
      is_aborted = true;
    }
  });
  if (!failure.empty()) return Error{failure};
  marks.print_totals();
  return {};
}

}  // namespace

Result<ExitStatus> run_test_suite(const Arguments& arguments, const Config& config) {
  for (const char* flag :
       {"tournament", "games", "rounds", "openings", "plies", "order", "start", "draw", "resign",
        "maxmoves", "tb", "sprt", "pgn", "epdout", "fen", "moves", "wait"}) {
    if (arguments.has(flag)) return Error{fmt::format("--suite can't be used with --{}", flag)};
  }
  const Result<std::vector<TestRecord>> records = read_test_suite(arguments, config.settings.rules);
  if (!records) return records.error();
  catch_interruptions(true);
  Transcript transcript(config);
  Status status = transcript.open_files(arguments);
  for (const EngineConfig& engine : config.engines) {
    if (status && !is_interrupted()) status = examine(engine, *records, config, transcript);
  }
  if (status) status = finish_all({transcript.log_file()});
  if (!status) return status.error();
  if (is_interrupted()) print_error("Stopped before the end");
  return is_interrupted() ? kCheckFailed : kDone;
}

}  // namespace match
}  // namespace misere
