#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::client {
namespace {

std::string seconds_text(Milliseconds time) {
  return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

// Nothing unless the line is "DEPTH SCORE TIME NODES ...".
std::optional<Evaluation> evaluation_in(const std::vector<std::string_view>& words) {
  constexpr std::int64_t kMate = 100'000;
  if (words.size() < 4) return {};
  const auto depth = parse_integer("", words[0], 0, 1000);
  const auto score = parse_integer("", words[1], -100 * kMate, 100 * kMate);
  if (!depth || !score) return {};
  if (std::abs(*score) <= kMate) return Evaluation{*score, false, *depth};
  return Evaluation{*score < 0 ? *score + kMate : *score - kMate, true, *depth};
}

// As under XBoard, the engine leaves force mode at its first turn and then answers each move.
class XBoardClient final : public EngineClient {
 public:
  XBoardClient(const EngineConfig& config, Rules rules, const Host& host)
      : EngineClient(config, host) {
    connection_.send("xboard");
    connection_.send("protover 2");
    // An engine of protocol 1 says nothing, and `done=0` asks for more time.
    const Clock::time_point short_deadline =
        std::min(greeting_deadline(), Clock::now() + std::chrono::seconds(2));
    const Clock::time_point long_deadline = answer_deadline();
    while (features_["done"] != "1") {
      const auto line = features_["done"] == "0" ? connection_.receive(long_deadline)
                                                 : connection_.try_receive(short_deadline);
      if (!line) break;
      if (trim(*line).starts_with("feature "))
        read_features(trim(*line).substr(line->find(' ') + 1));
    }
    own_name_ = printable(features_["myname"]);
    choose_variant(rules);
    for (const auto& [name, value] : config.options) set_option(name, value);
  }

  void begin_game(const GameRecord& opening) override {
    connection_.send(fmt::format("new\nvariant {}\nforce\n{}\npost\ncomputer", variant_,
                                 config_.ponders ? "hard" : "easy"));
    const std::string fen = to_fen(opening.setup_at(0));
    if (fen != variant_info(opening.rules().variant).start_fen ||
        variant_ != variant_info(opening.rules().variant).name) {
      if (features_["setboard"] != "1") throw Abort{config_.name + " can't set up a position"};
      connection_.send("setboard " + fen);
    }
    send_limits();
    moves_known_ = 0;
    is_playing_ = false;
    if (features_["ping"] != "1") return;
    connection_.send(fmt::format("ping {}", ++pings_));
    const Clock::time_point deadline = answer_deadline();
    while (trim(connection_.receive(deadline)) != fmt::format("pong {}", pings_)) {
    }
  }

  Reply think(const GameRecord& game, const std::array<ClockState, 2>& clocks,
              Clock::time_point deadline) override {
    const Color side = game.side_to_move();
    if (config_.clock && features_["time"] != "0") {
      connection_.send(fmt::format("time {}\notim {}", clocks[side].milliseconds() / 10,
                                   clocks[~side].milliseconds() / 10));
    }
    for (; moves_known_ < game.moves().size(); ++moves_known_) {
      connection_.send((features_["usermove"] == "1" ? "usermove " : "") +
                       move_text(game.moves()[moves_known_]));
    }
    if (!std::exchange(is_playing_, true)) connection_.send("go");
    ++moves_known_;
    return read_reply(side, deadline);
  }

  void end_game(std::string_view result) override {
    connection_.send(fmt::format("result {} {{game over}}", result));
  }

  // Without ping, what it still says about one game can't be told from the next.
  bool is_reusable() const override {
    const auto is = [this](const std::string& name, std::string_view value) {
      return features_.contains(name) && features_.at(name) == value;
    };
    return is("ping", "1") && !is("reuse", "0");
  }

 private:
  void read_features(std::string_view text) {
    while (true) {
      const std::size_t equals = text.find('=');
      if (equals == std::string_view::npos) return;
      const std::string name(trim(text.substr(0, equals)));
      const bool is_quoted = text.substr(equals + 1).starts_with('"');
      text.remove_prefix(equals + (is_quoted ? 2 : 1));
      const std::string value(text.substr(0, text.find(is_quoted ? '"' : ' ')));
      text.remove_prefix(std::min(value.size() + 1, text.size()));
      if (name == "option") options_.insert(value.substr(0, value.find(" -")));
      features_[name] = value;
      unanswered_.push_back((name == "san" && value == "1" ? "rejected " : "accepted ") + name);
    }
  }

  void choose_variant(Rules rules) {
    if (!unanswered_.empty()) connection_.send(join(unanswered_, "\n"));
    variant_ = config_.variant.empty() ? variant_info(rules.variant).name : config_.variant;
    const std::vector<std::string_view> offered = split(features_["variants"], ',');
    const auto offers = [&offered](std::string_view name) {
      return std::count(offered.begin(), offered.end(), name) > 0;
    };
    if (!config_.variant.empty() || offers("") || offers(variant_)) return;
    // Antichess is giveaway from a position without castling rights.
    if (rules.variant != Variant::kAntichess || !offers("giveaway")) refuse_variant(variant_);
    variant_ = "giveaway";
  }

  void set_option(const std::string& name, const std::string& value) {
    if (name == "Hash" && features_["memory"] == "1") {
      connection_.send("memory " + value);
    } else if (name == "Threads" && features_["smp"] == "1") {
      connection_.send("cores " + value);
    } else if (options_.contains(name)) {
      const bool is_boolean = value == "true" || value == "false";
      connection_.send(
          fmt::format("option {}={}", name, is_boolean ? (value == "true" ? "1" : "0") : value));
    } else {
      lack_option(name, value);
    }
  }

  void send_limits() {
    if (const auto& clock = config_.clock) {
      const std::int64_t seconds = clock->base.count() / 1000;
      connection_.send(fmt::format("level {} {}:{:02} {}", clock->moves, seconds / 60, seconds % 60,
                                   seconds_text(clock->increment)));
    } else if (config_.move_time) {
      connection_.send("st " + seconds_text(*config_.move_time));
    } else if (config_.nodes) {
      connection_.send(fmt::format("nps {}\nst 1", *config_.nodes));
    } else {
      connection_.send("st " + seconds_text(config_.timeout / 2));
    }
    if (config_.depth) connection_.send(fmt::format("sd {}", *config_.depth));
  }

  Reply read_reply(Color side, Clock::time_point deadline) {
    std::optional<Evaluation> last;
    std::map<std::string, Evaluation> by_first_move;  // under MultiPV the last line is the worst
    while (true) {
      const std::string line = connection_.receive(deadline);
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty()) continue;
      if (words[0] == "move" && words.size() > 1) {
        const auto own = by_first_move.find(std::string(words[1]));
        return {std::string(words[1]), own != by_first_move.end() ? own->second : last};
      }
      if (words[0] == "resign" || words[0] == (side == kWhite ? "0-1" : "1-0")) return {};
      if (words[0] == "1-0" || words[0] == "0-1" || words[0] == "1/2-1/2")
        throw Forfeit{Forfeit::Kind::kIllegal, "claims a false result"};
      if (line.starts_with("Illegal move"))
        throw Forfeit{Forfeit::Kind::kIllegal, "refuses a legal move"};
      if (const std::optional<Evaluation> evaluation = evaluation_in(words)) {
        last = evaluation;
        if (words.size() > 4) by_first_move[std::string(words[4])] = *evaluation;
      }
    }
  }

  std::map<std::string, std::string> features_;
  std::vector<std::string> unanswered_;
  std::set<std::string> options_;
  std::string variant_;
  std::size_t moves_known_ = 0;
  bool is_playing_ = false;
  int pings_ = 0;
};

}  // namespace

std::unique_ptr<EngineClient> EngineClient::start_xboard(const EngineConfig& config, Rules rules,
                                                         const Host& host) {
  return std::make_unique<XBoardClient>(config, rules, host);
}

}  // namespace misere::client
