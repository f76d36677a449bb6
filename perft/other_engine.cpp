#include "perft/other_engine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"

namespace misere {
namespace {

constexpr Milliseconds kPatienceAtStart{10'000};
constexpr std::size_t kMostAnswerBytes = 16 << 20;
constexpr std::string_view kTotal = "Nodes searched:";

bool changes_rules(const Option& option, const Settings& settings) {
  Settings only_this;
  return option.set && option.set(only_this, option.get(settings)) && only_this.rules != Rules{};
}

}  // namespace

Result<OtherEngine> OtherEngine::start(const std::string& program, const Settings& settings,
                                       Milliseconds patience) {
  auto process = ChildProcess::start({{program}});
  if (!process) return process.error();
  OtherEngine engine(program, *std::move(process), patience);
  if (const Status set = engine.set_rules(settings); !set) return set.error();
  return engine;
}

Status OtherEngine::set_rules(const Settings& settings) {
  const auto lines = ask("uci\n", "uciok", std::min(patience_, kPatienceAtStart));
  if (!lines) return lines.error();
  std::string commands;
  for (const Option& option : all_options()) {
    // An engine without UCI_Variant is taken to play antichess.
    const bool needed = changes_rules(option, settings);
    if (!needed && option.name != "UCI_Variant") continue;
    const std::string value = option.get(settings);
    const auto declared = std::find_if(lines->begin(), lines->end(), [&](const std::string& line) {
      return line.starts_with(fmt::format("option name {} ", option.name));
    });
    if (declared == lines->end() && !needed) continue;
    if (declared == lines->end() ||
        (option.type == Option::Type::kCombo &&
         (*declared + ' ').find(' ' + value + ' ') == std::string::npos)) {
      return Error{fmt::format("{} doesn't offer {}={}", quote(program_), option.name, value)};
    }
    commands += fmt::format("setoption name {} value {}\n", option.name, value);
  }
  const auto ready = ask(commands + "isready\n", "readyok", patience_);
  return ready ? Status() : ready.error();
}

Result<PerftCounts> OtherEngine::perft(const GameRecord& game, int depth) {
  // With the moves, so that a fault in playing one shows too.
  const auto lines =
      ask(fmt::format("position fen {}{}{}\ngo perft {}\n", to_fen(game.setup_at(0)),
                      game.moves().empty() ? "" : " moves ", moves_text(game.moves()), depth),
          kTotal, patience_);
  if (!lines) return lines.error();
  PerftCounts counts;
  const Status total = assign(
      counts.leaves,
      parse_unsigned(quote(program_) + "'s total", trim(lines->back().substr(kTotal.size()))));
  if (!total) return total.error();
  for (std::string line : *lines) {
    std::replace(line.begin(), line.end(), ':', ' ');
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() != 2 || !spelt_move(words[0])) continue;
    if (const auto leaves = parse_unsigned("", words[1])) {
      counts.branches.push_back({to_lower(words[0]), *leaves});
    }
  }
  std::sort(counts.branches.begin(), counts.branches.end());
  return counts;
}

Result<std::vector<std::string>> OtherEngine::ask(const std::string& commands,
                                                  std::string_view last, Milliseconds patience) {
  const auto failure = [&](std::string_view what) {
    return Error{fmt::format("{} {} without saying '{}'", quote(program_), what, last)};
  };
  const Clock::time_point deadline = Clock::now() + patience;
  process_->write(commands, deadline);  // if this fails, so does the reading
  std::vector<std::string> lines;
  for (std::size_t bytes = 0; bytes < kMostAnswerBytes; bytes += lines.back().size() + 16) {
    std::string line;
    const ChildProcess::Read read = process_->read_line(line, deadline);
    if (read == ChildProcess::Read::kClosed) return failure("ended");
    if (read == ChildProcess::Read::kTimeout || Clock::now() > deadline) {
      return failure(fmt::format("let {} s pass", patience.count() / 1000));
    }
    lines.emplace_back(trim(line));
    if (lines.back().starts_with(last)) return lines;
    if (last == kTotal && line.starts_with("bestmove")) return failure("played a move");
  }
  return failure("flooded its output");
}

}  // namespace misere
