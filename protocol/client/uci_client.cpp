#include <fmt/format.h>

#include <algorithm>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::client {
namespace {

// Takes the depth and the score of the best line.
void read_info(const std::vector<std::string_view>& words, std::optional<Evaluation>& evaluation) {
  const auto end = std::find(words.begin(), words.end(), "string");
  const auto has = [&](std::string_view key) { return std::find(words.begin(), end, key) != end; };
  const auto number_after = [&](std::string_view key) {
    const auto found = std::find(words.begin(), end, key);
    return parse_integer("", end - found > 1 ? found[1] : "", -1'000'000, 1'000'000);
  };
  const auto rank = number_after("multipv");
  const auto depth = number_after("depth");
  if (!depth || (rank && *rank > 1)) return;
  if (evaluation) evaluation->depth = *depth;
  if (const auto score = number_after(has("mate") ? "mate" : "cp"))
    evaluation = {*score, has("mate"), *depth};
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
    for (const std::string& line : lines) {
      constexpr std::string_view kName = "id name ";
      if (line.starts_with(kName)) own_name_ = printable(line.substr(kName.size()));
    }
    if (config.ponders && !declaration("Ponder").empty())
      connection_.send("setoption name Ponder value true");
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
    if (is_pondering_ && game.moves().back() == expected_) {
      is_pondering_ = false;
      connection_.send("ponderhit");
    } else {
      stop_pondering(deadline);
      send_position(game);
      connection_.send("go" + limits_text(clocks, game.side_to_move()));
    }
    return read_reply(deadline);
  }

  void ponder(const GameRecord& game, const std::array<ClockState, 2>& clocks) override {
    if (!config_.ponders || !legal_moves(game.position()).contains(expected_)) return;
    GameRecord next = game;
    next.play(expected_);
    if (next.outcome()) return;
    send_position(next);
    connection_.send("go ponder" + limits_text(clocks, next.side_to_move()));
    is_pondering_ = true;
  }

  void end_game(std::string_view /*result*/) override { stop_pondering(greeting_deadline()); }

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
  Reply read_reply(Clock::time_point deadline) {
    Reply reply;
    while (true) {
      const std::string line = connection_.receive(deadline);
      const std::vector<std::string_view> words = split_words(line);
      if (!words.empty() && words[0] == "bestmove") {
        reply.move = words.size() > 1 ? words[1] : "(none)";
        expected_ = words.size() > 3 && words[2] == "ponder" ? spelt_move(words[3]) : Move{};
        return reply;
      }
      read_info(words, reply.evaluation);
    }
  }

  void stop_pondering(Clock::time_point deadline) {
    if (!std::exchange(is_pondering_, false)) return;
    connection_.send("stop");
    read_reply(deadline);
  }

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

  std::string limits_text(const std::array<ClockState, 2>& clocks, Color side) const {
    std::string command;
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

  Move expected_{};
  bool is_pondering_ = false;
};

}  // namespace

std::unique_ptr<EngineClient> EngineClient::start_uci(const EngineConfig& config, Rules rules,
                                                      const Host& host) {
  return std::make_unique<UciClient>(config, rules, host);
}

}  // namespace misere::client
