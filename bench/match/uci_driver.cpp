#include <fmt/core.h>

#include <algorithm>

#include "bench/match/driver.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"

namespace misere::match {
namespace {

// Empty unless the line has a score and a depth.
std::string score_in(const std::vector<std::string_view>& words) {
  const auto number_after = [&words](std::string_view key) {
    const auto found = std::find(words.begin(), words.end(), key);
    return parse_integer("", words.end() - found > 1 ? found[1] : "", -1'000'000, 1'000'000);
  };
  const auto depth = number_after("depth");
  if (!depth) return {};
  if (const auto mate = number_after("mate"))
    return fmt::format("{}M{}/{}", *mate < 0 ? '-' : '+', std::abs(*mate), *depth);
  const auto points = number_after("cp");
  return points ? fmt::format("{:+.2f}/{}", static_cast<double>(*points) / 100, *depth) : "";
}

class UciDriver final : public Driver {
 public:
  UciDriver(const EngineConfig& config, Rules rules, const Surroundings& surroundings)
      : Driver(config, surroundings) {
    connection_.send("uci");
    const std::vector<std::string> lines = read_until("uciok", greeting_deadline());
    const auto declaration = [&lines](const std::string& name) {
      const auto found =
          std::find_if(lines.begin(), lines.end(),
                       [start = to_lower("option name " + name + " type")](
                           const std::string& line) { return to_lower(line).starts_with(start); });
      return found == lines.end() ? "" : *found + ' ';
    };
    for (const auto& [name, value] : config.options) {
      if (declaration(name).empty()) warn_of_option(name);
      if (!declaration(name).empty())
        connection_.send(fmt::format("setoption name {} value {}", name, value));
    }
    // An engine without the option is taken to play this game and no other. A name of its own
    // isn't checked, since an option above may have added it.
    const std::string variants = declaration("UCI_Variant");
    const std::string variant =
        config.variant.empty() ? std::string(variant_info(rules.variant).name) : config.variant;
    if (variants.empty()) return;
    if (config.variant.empty() && variants.find(' ' + variant + ' ') == std::string::npos)
      refuse_variant(variant);
    connection_.send("setoption name UCI_Variant value " + variant);
  }

  void begin_game(const GameRecord& /*opening*/) override {
    connection_.send("ucinewgame");
    connection_.send("isready");
    read_until("readyok", answer_deadline());
  }

  Reply think(const GameRecord& game, const std::array<ClockState, 2>& clocks,
              Clock::time_point deadline) override {
    connection_.send(fmt::format("position fen {}{}{}", to_fen(game.setup_at(0)),
                                 game.moves().empty() ? "" : " moves ", moves_text(game.moves())));
    connection_.send(go_command(clocks, game.side_to_move()));
    Reply reply;
    while (true) {
      const std::string line = connection_.receive(deadline);
      const std::vector<std::string_view> words = split_words(line);
      if (!words.empty() && words[0] == "bestmove") {
        reply.move = words.size() > 1 ? words[1] : "(none)";
        return reply;
      }
      if (std::string score = score_in(words); !score.empty()) reply.score = std::move(score);
    }
  }

 private:
  std::vector<std::string> read_until(std::string_view last, Clock::time_point deadline) {
    std::vector<std::string> lines;
    do {
      lines.push_back(join(split_words(connection_.receive(deadline))));
    } while (lines.back() != last);
    return lines;
  }

  std::string go_command(const std::array<ClockState, 2>& clocks, Color side) const {
    std::string command = "go";
    if (config_.clock) {
      command += fmt::format(" wtime {} btime {} winc {} binc {}", clocks[kWhite].milliseconds(),
                             clocks[kBlack].milliseconds(), clocks[kWhite].increment.count(),
                             clocks[kBlack].increment.count());
      if (clocks[side].moves_to_go > 0)
        command += fmt::format(" movestogo {}", clocks[side].moves_to_go);
    }
    if (config_.move_time) command += fmt::format(" movetime {}", config_.move_time->count());
    if (config_.depth) command += fmt::format(" depth {}", *config_.depth);
    if (config_.nodes) command += fmt::format(" nodes {}", *config_.nodes);
    return command;
  }
};

}  // namespace

std::unique_ptr<Driver> start_uci_engine(const EngineConfig& config, Rules rules,
                                         const Surroundings& surroundings) {
  return std::make_unique<UciDriver>(config, rules, surroundings);
}

}  // namespace misere::match
