#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::client {
namespace {

std::string seconds_text(Milliseconds time) {
  return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

// As under XBoard, the engine leaves force mode at its first turn and then answers each move.
class XBoardClient final : public EngineClient {
 public:
  XBoardClient(const EngineConfig& config, Rules rules, const Host& host)
      : EngineClient(config, host) {
    connection_.send("xboard");
    connection_.send("protover 2");
    // An engine of protocol 1 says nothing, and `done=0` asks for more time.
    const Clock::time_point short_deadline = deadline_within(std::chrono::seconds(8));
    const Clock::time_point long_deadline = answer_deadline();
    while (features_["done"] != "1") {
      const auto line = features_["done"] == "0" ? connection_.receive(long_deadline)
                                                 : connection_.try_receive(short_deadline);
      if (!line) break;
      constexpr std::string_view kFeature = "feature ";
      if (trim(*line).starts_with(kFeature)) read_features(trim(*line).substr(kFeature.size()));
    }
    own_name_ = printable(features_["myname"]);
    choose_variant(rules);
    for (const auto& [name, value] : config.options) set_option(name, value);
  }

  void begin_game(const GameRecord& opening, Color side) override {
    side_ = side;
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
    // What it says until then belongs to the last game.
    synchronise([](Words /*words*/) {});
  }

  void prepare(const GameRecord& game) override {
    if (!is_playing_) send_moves(game);
    listen();
    synchronise([this](Words words) { overhear(words); });
  }

  void go(const GameRecord& game, const Clocks& clocks) override {
    const auto centiseconds = [&clocks](Color side) {
      return std::max<std::int64_t>(clocks[side].remaining.count() / 10, 0);
    };
    if ((config_.clock || config_.move_time) && features_["time"] != "0")
      connection_.send(fmt::format("time {}\notim {}", centiseconds(side_), centiseconds(~side_)));
    send_moves(game);
    if (!std::exchange(is_playing_, true)) connection_.send("go");
    ++moves_known_;
    lines_.clear();
    evaluation_ = {};
  }

  void stop() override { connection_.send("?"); }

  void end_game(std::string_view result) override {
    connection_.send(fmt::format("force\nresult {} {{game over}}", result));
    if (features_["ping"] == "1" || config_.restarts.value_or(true)) return;
    // It stays, though nothing tells when it has finished with this game.
    const Clock::time_point deadline = Clock::now() + Milliseconds(200);
    while (connection_.try_receive(deadline)) {
    }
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
      text = trim(text.substr(equals + 1));
      const bool is_quoted = text.starts_with('"');
      if (is_quoted) text.remove_prefix(1);
      const std::string value(text.substr(0, text.find(is_quoted ? '"' : ' ')));
      text.remove_prefix(std::min(value.size() + 1, text.size()));
      if (name == "option") options_.push_back(DeclaredOption::of_xboard(value));
      features_[name] = value;
      unanswered_.push_back((name == "san" && value == "1" ? "rejected " : "accepted ") + name);
    }
  }

  void choose_variant(Rules rules) {
    if (!unanswered_.empty()) connection_.send(join(unanswered_, "\n"));
    variant_ = config_.variant.empty() ? variant_info(rules.variant).name : config_.variant;
    const std::vector<std::string_view> offered = split(features_["variants"], ',');
    const auto offers = [&offered](std::string_view name) {
      return std::any_of(offered.begin(), offered.end(),
                         [name](std::string_view each) { return trim(each) == name; });
    };
    if (!config_.variant.empty() || offers("") || offers(variant_)) return;
    // Antichess is giveaway from a position without castling rights.
    if (rules.variant != Variant::kAntichess || !offers("giveaway")) refuse_variant(variant_);
    variant_ = "giveaway";
  }

  void set_option(const std::string& name, const std::string& value) {
    if ((name == "Hash" || name == "memory") && features_["memory"] == "1")
      return connection_.send("memory " + value);
    if ((name == "Threads" || name == "cores") && features_["smp"] == "1")
      return connection_.send("cores " + value);
    if (name.starts_with("egtpath ") && features_.contains("egt"))
      return connection_.send(name + ' ' + value);
    const DeclaredOption* option = declared(name);
    const bool is_check = option != nullptr && option->type == "check";
    if (!(is_check && (value == "0" || value == "1")) && !check_option(name, value)) return;
    const bool is_on = value == "1" || equal_ignoring_case(value, "true");
    const std::string sent = is_check ? std::string(is_on ? "1" : "0") : value;
    connection_.send("option " + declared(name)->name +
                     (declared(name)->type == "button" ? "" : '=' + sent));
  }

  void send_limits() {
    const bool is_timed = config_.move_time || config_.clock;
    // Without a clock it is the only limit, so an engine that hasn't refused it gets it.
    const bool counts_nodes =
        config_.nodes && (is_timed ? features_["nps"] == "1" : features_["nps"] != "0");
    if (config_.move_time) {
      connection_.send("st " + seconds_text(*config_.move_time));
    } else if (const auto& clock = config_.clock) {
      const std::int64_t seconds = clock->base.count() / 1000;
      connection_.send(fmt::format("level {} {}:{:02} {}", clock->moves, seconds / 60, seconds % 60,
                                   seconds_text(clock->increment)));
    } else if (!counts_nodes) {
      constexpr Milliseconds kDay = std::chrono::hours(24);
      connection_.send("st " + seconds_text(config_.timeout ? *config_.timeout / 2 : kDay));
    }
    if (config_.depth) connection_.send(fmt::format("sd {}", *config_.depth));
    if (counts_nodes) return connection_.send(fmt::format("st 1\nnps {}", *config_.nodes));
    if (!config_.nodes) return;
    const std::string problem = config_.name + " lacks the feature nps, which a node limit needs";
    if (!is_timed && !config_.depth) throw Abort{problem};
    host_.warn(problem);
  }

  void send_moves(const GameRecord& game) {
    for (; moves_known_ < game.moves().size(); ++moves_known_) {
      connection_.send((features_["usermove"] == "1" ? "usermove " : "") +
                       move_text(game.moves()[moves_known_]));
    }
  }

  void synchronise(const std::function<void(Words)>& read) {
    if (features_["ping"] != "1") return;
    const std::string number = std::to_string(++pings_);
    connection_.send("ping " + number);
    for (const Clock::time_point deadline = answer_deadline();;) {
      const std::string line = connection_.receive(deadline);
      const std::vector<std::string_view> words = split_words(line);
      if (join(words) == "pong " + number) return;
      if (!words.empty()) read(words);
    }
  }

  std::optional<Reply> read_thinking(Words words) override {
    if (words[0] == "1/2-1/2") return drawing_move();
    if (std::optional<Reply> reply = move_in(words)) return reply;
    overhear(words);
    if (const std::optional<Evaluation> evaluation = Evaluation::of_thinking(words))
      lines_[std::string(words[4])] = evaluation_ = *evaluation;
    return std::nullopt;
  }

  // The referee ends a game that is over, so any result but its own loss is false.
  void overhear(Words words) override {
    const std::string_view word = words[0];
    if (word == "resign" || word == (side_ == kWhite ? "0-1" : "1-0"))
      throw Forfeit{Forfeit::Kind::kResignation, "resigns"};
    if (word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*") throw false_claim();
    if (word.starts_with("Illegal")) throw Forfeit{Forfeit::Kind::kIllegal, "refuses a legal move"};
  }

  // "move e2e4", or the older "1. ... e2e4".
  std::optional<Reply> move_in(Words words) const {
    const bool is_numbered = words.size() > 2 && words[0][0] >= '0' && words[0][0] <= '9' &&
                             words[0].ends_with('.') && words[1] == "...";
    if (!is_numbered && words[0] != "move") return std::nullopt;
    Reply reply{join(words.subspan(is_numbered ? 2 : 1)), evaluation_};
    // Under MultiPV the last line of a depth is the worst.
    const auto own = lines_.find(reply.move);
    if (config_.reads_multipv && own != lines_.end() && own->second.depth >= evaluation_.depth)
      reply.evaluation = own->second;
    return reply;
  }

  // A draw may be claimed just before the move that brings it.
  Reply drawing_move() {
    const Clock::time_point deadline = deadline_within(std::chrono::seconds(2));
    while (const std::optional<std::string> line = connection_.try_receive(deadline)) {
      const std::vector<std::string_view> words = split_words(*line);
      std::optional<Reply> reply = words.empty() ? std::nullopt : move_in(words);
      if (!reply) continue;
      reply->claims_draw = true;
      return *reply;
    }
    throw false_claim();
  }

  std::map<std::string, std::string> features_;
  std::vector<std::string> unanswered_;
  std::string variant_;
  std::size_t moves_known_ = 0;
  bool is_playing_ = false;
  Color side_ = kWhite;
  std::map<std::string, Evaluation> lines_;  // by their first move
  int pings_ = 0;
};

}  // namespace

std::unique_ptr<EngineClient> EngineClient::start_xboard(const EngineConfig& config, Rules rules,
                                                         const Host& host) {
  return std::make_unique<XBoardClient>(config, rules, host);
}

}  // namespace misere::client
