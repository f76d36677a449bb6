#include <fmt/format.h>

#include <algorithm>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::client {
namespace {

class UciClient final : public EngineClient {
 public:
  UciClient(const EngineConfig& config, Rules rules, const Host& host)
      : EngineClient(config, host) {
    connection_.send("uci");
    for (const std::string& line : read_until("uciok", deadline_within(std::chrono::seconds(35)))) {
      constexpr std::string_view kName = "id name ";
      if (line.starts_with(kName)) own_name_ = printable(line.substr(kName.size()));
      if (line.starts_with("option "))
        options_.push_back(DeclaredOption::of_uci(split_words(line)));
    }
    if (config.debugs) connection_.send("debug on");
    if (declared("Ponder") != nullptr) {
      ponders_ = config.ponders;
      set_option("Ponder", ponders_ ? "true" : "false");
    } else if (config.ponders) {
      host.warn(config.name + " has no option 'Ponder', so it doesn't ponder");
    }
    for (const auto& [name, value] : config.options) {
      if (check_option(name, value)) set_option(name, value);
    }
    choose_variant(rules);
  }

  void begin_game(const GameRecord& /*opening*/, Color /*side*/) override {
    connection_.send("ucinewgame");
    synchronise();
  }

  void prepare(const GameRecord& game) override {
    listen();
    if (is_pondering_ && game.moves().back() == pondered_) return;
    abandon_search();
    send_position(game);
    synchronise();
  }

  void go(const GameRecord& game, const Clocks& clocks) override {
    evaluation_ = {};
    is_searching_ = true;
    connection_.send(std::exchange(is_pondering_, false)
                         ? "ponderhit"
                         : "go" + limits_text(clocks, game.side_to_move()));
  }

  void stop() override { connection_.send("stop"); }

  void ponder(const GameRecord& game, const Clocks& clocks) override {
    if (!ponders_ || expected_.empty()) return;
    const Result<Move> move = engine_move(game.position(), expected_);
    if (!move) return;
    GameRecord next = game;
    next.play(*move);
    if (next.outcome()) return;
    send_position(next);
    synchronise();
    connection_.send("go ponder" + limits_text(clocks, next.side_to_move()));
    pondered_ = *move;
    is_pondering_ = is_searching_ = true;
  }

  void end_game(std::string_view /*result*/) override { abandon_search(); }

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
        if (!read) throw Abort{read.error().message()};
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
  std::optional<Reply> read_thinking(Words words) override {
    evaluation_.add_info(words);
    if (words[0] != "bestmove") return std::nullopt;
    is_searching_ = false;
    expected_ = words.size() > 3 && words[2] == "ponder" ? words[3] : "";
    return Reply{std::string(words.size() > 1 ? words[1] : "(none)"), evaluation_};
  }

  // A move ends the pondering, even if it comes unasked, and is never played.
  void overhear(Words words) override {
    if (words[0] == "bestmove") is_pondering_ = is_searching_ = false;
  }

  void set_option(const std::string& name, const std::string& value) {
    const bool is_button = declared(name)->type == "button";
    connection_.send("setoption name " + name + (is_button ? "" : " value " + value));
  }

  // An engine without the option is taken to play this game and no other. A name of its own isn't
  // checked, since another option may have added it.
  void choose_variant(Rules rules) {
    const DeclaredOption* option = declared("UCI_Variant");
    const std::string variant =
        config_.variant.empty() ? std::string(variant_info(rules.variant).name) : config_.variant;
    if (option == nullptr) {
      if (config_.needs_options && rules.variant != Rules().variant) refuse_variant(variant);
      return;
    }
    if (config_.variant.empty() && !option->takes(variant)) refuse_variant(variant);
    set_option("UCI_Variant", variant);
  }

  void synchronise() {
    connection_.send("isready");
    read_until("readyok", answer_deadline());
  }

  void abandon_search() {
    listen();
    is_pondering_ = false;
    if (!is_searching_) return;
    stop();
    if (!await_reply(answer_deadline())) throw Forfeit{Forfeit::Kind::kHang, "hangs"};
  }

  void send_position(const GameRecord& game) { connection_.send(position_command(game)); }

  std::vector<std::string> read_until(std::string_view last, Clock::time_point deadline) {
    std::vector<std::string> lines;
    do {
      lines.push_back(join(split_words(connection_.receive(deadline))));
    } while (lines.back() != last);
    return lines;
  }

  std::string limits_text(const Clocks& clocks, Color side) const {
    std::string command;
    const auto add_positive = [&command](std::string_view key, std::int64_t value) {
      if (value > 0) command += fmt::format(" {} {}", key, value);
    };
    if (config_.move_time) {
      command += fmt::format(" movetime {}", clocks[side].remaining.count());
    } else if (config_.clock) {
      command += fmt::format(" wtime {} btime {}", clocks[kWhite].remaining.count(),
                             clocks[kBlack].remaining.count());
      add_positive("winc", clocks[kWhite].increment.count());
      add_positive("binc", clocks[kBlack].increment.count());
      add_positive("movestogo", clocks[side].moves_to_go);
    }
    if (config_.depth) command += fmt::format(" depth {}", *config_.depth);
    if (config_.nodes) command += fmt::format(" nodes {}", *config_.nodes);
    return command;
  }

  bool ponders_ = false;
  std::string expected_;  // as the reply to its last move
  Move pondered_{};
  bool is_searching_ = false;  // it owes a move
  bool is_pondering_ = false;
};

}  // namespace

std::string position_command(const GameRecord& game) {
  return fmt::format("position fen {}{}{}", to_fen(game.setup_at(0)),
                     game.moves().empty() ? "" : " moves ", moves_text(game.moves()));
}

std::unique_ptr<EngineClient> EngineClient::start_uci(const EngineConfig& config, Rules rules,
                                                      const Host& host) {
  return std::make_unique<UciClient>(config, rules, host);
}

}  // namespace misere::client
