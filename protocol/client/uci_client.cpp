#include <fmt/format.h>

#include <algorithm>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::client {
namespace {

// Empty unless the line has a score and a depth.
std::string score_in(const std::vector<std::string_view>& words) {
  const auto number_after = [&words](std::string_view key) {
    const auto found = std::find(words.begin(), words.end(), key);
    return parse_integer("", words.end() - found > 1 ? found[1] : "", -1'000'000, 1'000'000);
  };
  const auto depth = number_after("depth");
  if (!depth) return {};
  if (const auto mate = number_after("mate")) return reported_score(*mate, true, *depth);
  const auto points = number_after("cp");
  return points ? reported_score(*points, false, *depth) : "";
}

class UciClient final : public EngineClient {
 public:
  UciClient(const EngineConfig& config, Rules rules, const Host& host)
      : EngineClient(config, host) {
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
      const std::string declared = declaration(name);
      const bool lacks_choice = declared.find(" type combo ") != std::string::npos &&
                                declared.find(' ' + value + ' ') == std::string::npos;
      if (declared.empty() || (config.needs_options && lacks_choice)) lack_option(name, value);
      if (!declared.empty())
        connection_.send(fmt::format("setoption name {} value {}", name, value));
    }
    // An engine without the option is taken to play this game and no other. A name of its own
    // isn't checked, since an option above may have added it.
    const std::string variants = declaration("UCI_Variant");
    const std::string variant =
        config.variant.empty() ? std::string(variant_info(rules.variant).name) : config.variant;
    if (variants.empty() && config.needs_options && rules.variant != Rules().variant)
      refuse_variant(variant);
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
    send_position(game);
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

  PerftCounts perft(const GameRecord& game, int depth) override {
    constexpr std::string_view kTotal = "Nodes searched:";
    send_position(game);
    connection_.send(fmt::format("go perft {}", depth));
    PerftCounts counts;
    for (const Clock::time_point deadline = answer_deadline();;) {
      std::string line(trim(connection_.receive(deadline)));
      if (line.starts_with("bestmove")) throw Forfeit{Forfeit::Kind::kIllegal, "played a move"};
      if (line.starts_with(kTotal)) {
        const Status read = assign(counts.leaves, parse_unsigned(config_.name + "'s total",
                                                                 trim(line.substr(kTotal.size()))));
        if (!read) throw Abort{read.error().message};
        std::sort(counts.branches.begin(), counts.branches.end());
        return counts;
      }
      std::replace(line.begin(), line.end(), ':', ' ');
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() != 2 || !spelt_move(words[0])) continue;
      if (const auto leaves = parse_unsigned("", words[1]))
        counts.branches.push_back({to_lower(words[0]), *leaves});
    }
  }

 private:
  void send_position(const GameRecord& game) {
    connection_.send(fmt::format("position fen {}{}{}", to_fen(game.setup_at(0)),
                                 game.moves().empty() ? "" : " moves ", moves_text(game.moves())));
  }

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

std::unique_ptr<EngineClient> EngineClient::start_uci(const EngineConfig& config, Rules rules,
                                                      const Host& host) {
  return std::make_unique<UciClient>(config, rules, host);
}

}  // namespace misere::client
